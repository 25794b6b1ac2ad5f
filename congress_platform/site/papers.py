"""The page that sets each published figure beside this run's."""

from dataclasses import dataclass

from congress_platform.site.blocks import Facts, Grid, Section, by_party
from congress_platform.site.charts import Chart, Point


@dataclass(frozen=True)
class Claim:
    what: str
    published: float
    key: str
    """Task, model, split and metric of our figure."""
    tolerance: float
    better: int = 0
    """1 if higher is better, -1 if lower, 0 if only agreement counts."""
    style: str = ".1%"

    def row(self, facts: Facts, is_simulated: bool) -> list[str]:
        ours = facts.value(*self.key.split())
        if is_simulated or ours is None:
            verdict = (
                "simulated: no comparison"
                if is_simulated
                else f"needs Congress {self.key.split()[2].partition(':')[0]}"
            )
        elif abs(ours - self.published) <= self.tolerance:
            verdict = "reproduced"
        else:
            verdict = (
                "better"
                if (ours - self.published) * self.better > 0
                else "worse"
                if self.better
                else "differs"
            )
        return [
            self.what,
            verdict,
            f"{self.published:{self.style}}",
            facts.figure(*self.key.split(), style=self.style),
        ]


YANO_ERRORS = {
    ("base_rate", "Majority class"): (11.8, 14.5, 12.6),
    ("yano_metadata", "Metadata"): (11.1, 13.9, 11.8),
    ("yano_categories", "With categories"): (10.9, 13.6, 11.7),
    ("yano_proxy", "With proxy votes"): (9.9, 12.7, 10.9),
    ("yano_words", "With words"): (8.9, 10.6, 9.8),
    ("yano_all", "All together"): (8.9, 10.9, 9.6),
    ("best", "Our model in use, against the paper's best"): (8.9, 10.6, 9.6),
}
YANO = [
    *(
        Claim(
            f"{label}: error, Congress {congress}",
            error / 100,
            f"survived_committee {model} {congress}:hr error",
            0 if model == "best" else 0.007,
            -1,
        )
        for (model, label), errors in YANO_ERRORS.items()
        for congress, error in zip((109, 110, 111), errors, strict=True)
    ),
    *(
        Claim(
            f"Weighted features with impact, {model}",
            share,
            f"yano_features yano_{model} 111:hr share_with_impact",
            0.1,
            style=".0%",
        )
        for model, share in (("metadata", 0.36), ("categories", 0.55), ("proxy", 0.58), ("words", 0.98))
    ),
]
HINDSIGHT = {
    "titles": "Error with titles",
    "proxy_as_written": "Chair's proxy vote",
    "proxy_sharp": "Drawn sharply",
    "proxy_sharp_with_own_congress": "And from its own Congress (a leak)",
    "introduced_text": "Introduced text",
    "last_text": "Last text (a leak)",
}
GINGERICH = [
    Claim("Chair graph: members", 531, "committee_graph chair 113:all nodes", 10, style=",.0f"),
    Claim("Chair graph: edges", 5031, "committee_graph chair 113:all edges", 100, style=",.0f"),
    Claim(
        "Co-membership graph: edges", 19468, "committee_graph comembership 113:all edges", 390, style=",.0f"
    ),
    Claim(
        "Factorisation, three Congresses", 0.95, "hidden_votes factors_logistic 111-113:15% accuracy", 0.01, 1
    ),
    Claim(
        "Each member's usual vote, three Congresses",
        0.77,
        "hidden_votes member_majority 111-113:15% accuracy",
        0.02,
    ),
    Claim(
        "Factorisation from sponsors only",
        0.47,
        "sponsors_only factors_logistic 113:passage accuracy",
        0.02,
        1,
    ),
    Claim("Out of committee: always no", 0.8417, "gingerich_out always_no 113:all accuracy", 0.02),
    Claim(
        "Out of committee: naive Bayes with voting rounds",
        0.8801,
        "gingerich_out naive_bayes_with_rounds 113:all accuracy",
        0.02,
        1,
    ),
    Claim(
        "Out of committee: naive Bayes without",
        0.7066,
        "gingerich_out naive_bayes_without_rounds 113:all accuracy",
        0.02,
        1,
    ),
    Claim("Enacted once out: always no", 0.8217, "gingerich_enacted always_no 113:all accuracy", 0.02),
    Claim(
        "Enacted once out: naive Bayes with voting rounds",
        0.986,
        "gingerich_enacted naive_bayes_with_rounds 113:all accuracy",
        0.02,
        1,
    ),
    Claim(
        "Enacted once out: naive Bayes without",
        0.8112,
        "gingerich_enacted naive_bayes_without_rounds 113:all accuracy",
        0.02,
        1,
    ),
]
KORNILOVA = [
    Claim(f"{label}, {years}", share, f"party_matters {model} {split} accuracy", 0.02, better)
    for model, label, better, shares in (
        ("party_matters", "Party Matters", 1, (0.86, 0.84, 0.72)),
        ("always_yea", "Always yea", 0, (0.68, 0.66, 0.61)),
    )
    for share, years, split in zip(
        shares,
        ("2005-12", "2013-14", "2015-16"),
        ("109-112:in_session", "113:forward", "114:forward"),
        strict=True,
    )
]
IRFAN = [
    Claim(
        "Edges at the paper's penalties",
        998,
        "influence paper_penalties 114:first_session edges",
        50,
        style=",.0f",
    ),
    Claim(
        "Edges at the selected penalties", 998, "influence selected 114:first_session edges", 50, style=",.0f"
    ),
    Claim(
        "Best-response error at the paper's penalties",
        0.16,
        "influence paper_penalties 114:second_session response_error",
        0.01,
        -1,
    ),
    Claim(
        "Best-response error at the selected penalties",
        0.16,
        "influence selected 114:second_session response_error",
        0.01,
        -1,
    ),
    Claim(
        "Mean Democratic ideal point",
        -1.49,
        "influence selected 114:first_session democratic_point",
        0.5,
        style=".2f",
    ),
    Claim(
        "Mean Republican ideal point",
        2.47,
        "influence selected 114:first_session republican_point",
        0.5,
        style=".2f",
    ),
    Claim(
        "Most influential senators",
        4,
        "influence selected 114:first_session influential_senators",
        1,
        style=".0f",
    ),
    Claim(
        "Most influential senators in the plain game",
        9,
        "influence plain_game 114:first_session influential_senators",
        1,
        style=".0f",
    ),
]


def _models(facts: Facts, task: str, ending: str, metrics: list[str]) -> Grid:
    rows = [
        [
            model.replace("_", " "),
            split.replace("_", " "),
            *(facts.figure(task, model, split, metric, style=".1%") for metric in metrics),
        ]
        for split in facts.listed(2, task, ending)
        for model in facts.listed(1, task, split)
    ]
    return Grid(
        [
            task.replace("_", " ").capitalize(),
            "Congress: cases",
            *(name.replace("_", " ").capitalize() for name in metrics),
        ],
        rows,
        labels=2,
    )


def _factor_charts(facts: Facts) -> list[Chart]:
    hidden = [split for split in facts.listed(2, "hidden_votes") if "-" not in split]
    models = {
        "factors_logistic": "Factorisation",
        "party_majority": "Party's majority",
        "member_majority": "Member's usual vote",
    }
    withheld = {
        label: [
            Point(
                int(split.partition(":")[2][:-1]) / 100,
                facts.value("hidden_votes", model, split, "accuracy") or 0,
                facts.figure("hidden_votes", model, split, "accuracy", style=".1%"),
            )
            for split in hidden
        ]
        for model, label in models.items()
    }
    members = facts.rows(
        """select full_name, max(accuracy) filter (model = 'member_majority') as usual,
            max(accuracy) filter (model = 'factors_logistic') as fitted
        from factor_accuracy join legislators using (legislator_id) where rows >= 20
            and split = (select min(split) from factor_accuracy)
        group by legislator_id, full_name order by legislator_id"""
    )
    return [
        Chart(
            "Accuracy as votes are withheld", "Votes hidden", "Accuracy", withheld, lines=True, percent="xy"
        ),
        Chart(
            "Accuracy for each member",
            "By the member's usual vote",
            "By factorisation",
            {"Members": [Point(row["usual"], row["fitted"], row["full_name"]) for row in members]},
            percent="xy",
        ),
    ]


def _party_charts(facts: Facts) -> list[Chart]:
    rows = facts.rows(
        "from sponsor_scenarios join member_embeddings using (legislator_id) "
        "join legislators using (legislator_id) order by bill_id, legislator_id"
    )
    charts = [
        Chart(
            f"{bill_id} with other sponsors",
            "Chance of a yea if all are Republicans",
            "If all are Democrats",
            by_party(
                (row for row in rows if row["bill_id"] == bill_id),
                lambda row: Point(row["p_yea_if_republican"], row["p_yea_if_democratic"], row["full_name"]),
            ),
            percent="xy",
        )
        for bill_id in sorted({row["bill_id"] for row in rows})
    ]
    line = facts.rows(
        "select *, percent_rank() over (order by embedded_position) as share from member_embeddings "
        "join legislators using (legislator_id) order by share"
    )
    return [
        *charts,
        Chart(
            "Members' vectors in one dimension",
            "Position (standard deviations)",
            "Members further left",
            by_party(line, lambda row: Point(row["embedded_position"], row["share"], row["full_name"])),
            percent="y",
        ),
    ]


def sections(facts: Facts, is_simulated: bool) -> list[Section]:
    def claims(listed: list[Claim]) -> Grid:
        return Grid(
            ["Figure", "Verdict", "Published", "This run"],
            [claim.row(facts, is_simulated) for claim in listed],
            labels=2,
        )

    scores = {
        "ideology": "Ideology",
        "binary_spectrum": "2010 form",
        "bill_spectrum": "2004 form",
        "ideal_point": "Ideal point",
        "party": "Party alone",
    }
    classifiers = ["accuracy", "precision", "recall", "f1"]
    selections = (
        "select task, split, model as feature_added, round(value, 3) as accuracy from metrics "
        "where task like '%selection' order by all"
    )
    return [
        Section(
            "Yano, Smith and Wilkerson (2012): bill survival",
            "Reproduced means within 0.7 points. Categories are rule-labelled, as the paper's labels are not public. "
            "The second table shows why the gains from text may not reproduce: they appear here only with a "
            "bill's own Congress's votes, or its last text, which are not known at introduction.",
            grids=[
                claims(YANO),
                facts.comparison(
                    "yano_hindsight", facts.listed(2, "yano_hindsight"), "error", HINDSIGHT, ".1%"
                ),
            ],
        ),
        Section(
            "Tauberer (2010): ideology and leadership",
            "The post gives no figure to match, so each score is set against Voteview's DW-NOMINATE, as a correlation.",
            grids=[
                facts.comparison(
                    "dw_nominate",
                    [split for split in facts.listed(2, "dw_nominate") if "_" not in split],
                    "correlation",
                    scores,
                    ".2f",
                )
            ],
            needs="Voteview's members files",
        ),
        Section(
            "The same within parties",
            grids=[
                facts.comparison(
                    "dw_nominate",
                    facts.listed(2, "dw_nominate", "s"),
                    "correlation",
                    dict(list(scores.items())[:4]),
                    ".2f",
                )
            ],
            is_folded=True,
        ),
        Section(
            "Gingerich, Scher and Dodhia (2014): bill success",
            "Counting voting rounds reveals the outcome, so no forecast here uses them. "
            "The graphs use the last roster of the Congress, with "
            "subcommittees, and vice chairs as co-chairs; the paper does not say which titles it counted as a chair.",
            _factor_charts(facts),
            [claims(GINGERICH)],
        ),
        Section(
            "Its experiments in full",
            "Easy bills are rule-labelled trivial; hopeless ones have no majority member among their "
            "first signers; the rest are contested.",
            grids=[
                *(_models(facts, task, "", classifiers[:3]) for task in ("hidden_votes", "sponsors_only")),
                *(_models(facts, task, "", classifiers) for task in ("gingerich_out", "gingerich_enacted")),
                facts.grid(selections, labels=3),
            ],
            is_folded=True,
        ),
        Section(
            "Kornilova, Argyle and Eidelman (2018): Party Matters",
            "The model reads the titles as introduced, and the introduced summary where it was out "
            "before the vote; its word vectors are "
            "learned here. The paper does not report the party rule, which is hard to beat.",
            _party_charts(facts),
            [
                claims(KORNILOVA),
                facts.comparison(
                    "party_matters",
                    facts.listed(2, "party_matters"),
                    "accuracy",
                    {name: name.replace("_", " ").capitalize() for name in facts.listed(1, "party_matters")},
                    ".1%",
                ),
            ],
        ),
        Section(
            "Irfan and Gordon (2018): the influence game",
            "The loss is a reading of the paper's prose. For Keystone XL the paper found one "
            "equilibrium with 91 votes right, and a median of 50 in the "
            "plain game. Best-response error sees the other senators' votes, so it is no forecast; "
            "the forecasts are in the last two tables.",
            grids=[
                claims(IRFAN),
                facts.grid(
                    "select model, case_name as case, roll_call_id as roll_call, round(polarity, "
                    "2) as polarity, coalesce(equilibria::text, 'cut short') as equilibria, "
                    "median_right, search_steps from influence_cases "
                    "order by model desc, roll_call_id is null, polarity",
                    labels=3,
                ),
                *(
                    _models(facts, task, f"{row['congress']}:{split}", [metric])
                    for task, split, metric in (
                        ("influence", "second_session", "response_error"),
                        ("influence_forecast", "second_session", "accuracy"),
                        ("influence_forecast", "second_session_forecast", "accuracy"),
                    )
                    for row in facts.rows("select distinct congress from influence_cases")
                ),
            ],
        ),
    ]
