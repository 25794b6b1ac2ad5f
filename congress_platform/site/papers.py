"""The page that sets each published figure beside this run's."""

from collections import Counter
from dataclasses import replace

from congress_platform.core.congresses import citation
from congress_platform.core.states import STATES
from congress_platform.site import claims, words
from congress_platform.site.blocks import Facts, Grid, Link, Section, by_party, named
from congress_platform.site.charts import Chart, Point

CITED = {
    "yano": "Tae Yano, Noah A. Smith and John D. Wilkerson. 2012. Textual Predictors of Bill Survival in Congressional "
    "Committees. NAACL-HLT.",
    "tauberer": "Joshua Tauberer. 2010. Numerical Methods for Determining Leadership and Ideology in Congress. "
    "Blog post.",
    "gingerich": "Travis Gingerich, Montana Scher and Neeral Dodhia. 2014. Identifying Factors in Congressional Bill "
    "Success. Stanford CS224W final report.",
    "kornilova": "Anastassia Kornilova, Daniel Argyle and Vlad Eidelman. 2018. Party Matters: Enhancing Legislative "
    "Embeddings with Author Attributes for Vote Prediction. ACL.",
    "irfan": "Mohammad T. Irfan and Tucker Gordon. 2018. The Power of Context in Networks: Ideal Point Models with "
    "Social Interactions. AAMAS.",
}
HINDSIGHT = {
    "titles": "With titles",
    "proxy_as_written": "Chair's proxy vote",
    "proxy_sharp": "Drawn sharply",
    "proxy_sharp_with_own_congress": "And from its own Congress (a leak)",
    "introduced_text": "Introduced text",
    "last_text": "Last text (a leak)",
}
SCORES = {
    "ideology": "Ideology",
    "binary_spectrum": "Its 2010 form",
    "bill_spectrum": "Its 2004 form",
    "ideal_point": "Ideal point",
}
MEASURES = {"accuracy": "Accuracy", "precision": "Precision", "recall": "Recall", "f1": "F1"}


def _models(facts: Facts, caption: str, task: str, ending: str, metrics: dict[str, str]) -> Grid:
    rows = [
        [
            words.model(model),
            words.cases(split),
            *(facts.figure(task, model, split, name, style=".1%") for name in metrics),
        ]
        for split in facts.listed(2, task, ending)
        for model in facts.listed(1, task, split)
    ]
    return Grid(
        ["Model", "Congress", *metrics.values()], [row for row in rows if any(row[2:])], 2, caption, True
    )


def _what_was_read(facts: Facts) -> str:
    shares = {
        words.cases(split[:3]): facts.value("yano_features", "yano_words", split, "share_read_with_body")
        for split in ("109:hr", "110:hr", "111:hr")
    }
    read = [
        f"in the {congress}, {f'{share:.0%} of bills with their text' if share else 'titles only'}"
        for congress, share in shares.items()
        if share is not None
    ]
    return f"The word models of this run read: {'; '.join(read)}." if read else ""


def _hindsight(facts: Facts) -> str:
    pairs = {
        "votes from the bill's own Congress": ("111:hr", "proxy_sharp", "proxy_sharp_with_own_congress"),
        "the bill's last text": ("111:folds", "introduced_text", "last_text"),
    }
    found = []
    for leak, (split, *models) in pairs.items():
        fair, leaked = (facts.value("yano_hindsight", model, split, "error") for model in models)
        if fair is not None and leaked is not None:
            found.append(f"{leak} takes the error from {fair:.1%} to {leaked:.1%}")
    return (
        "Facts from after introduction could explain gains that we do not see. "
        f"In the 111th, using {', and using '.join(found)}. Nothing shows that the paper used either."
    ) * bool(found)


def _impacts(facts: Facts, model: str, caption: str) -> Grid:
    names = dict(facts.database.sql("select legislator_id, full_name from legislators").fetchall())
    rows = facts.rows(
        """select feature, weight, impact, congress from feature_impacts
        where model = ? and congress = (select arg_min(congress, (abs(congress - 111), congress)) from feature_impacts
            where model = 'yano_all')
        order by abs(impact) desc, feature limit 12""",
        model,
    )
    listed = [
        [words.yano_feature(row["feature"], names, STATES), f"{row['weight']:+.2f}", f"{row['impact']:+.3f}"]
        for row in rows
    ]
    which = f", in the {words.cases(str(rows[0]['congress']))}" if rows else ""
    heads = ["Feature", "Weight", "Weight times share of bills"]
    return Grid(heads, listed, 1, f"The {len(rows)} features with most impact: {caption}{which}", True)


def _factor_charts(facts: Facts) -> list[Chart]:
    hidden = [split for split in facts.listed(2, "hidden_votes") if "-" not in split]
    withheld = {
        label: [
            Point(
                int(split.partition(":")[2][:-1]) / 100,
                facts.value("hidden_votes", model, split, "accuracy") or 0,
            )
            for split in hidden
        ]
        for model, label in named("factors_logistic", "party_majority", "member_majority").items()
    }
    members = facts.rows(
        """select full_name, max(accuracy) filter (model = 'member_majority') as usual,
            max(accuracy) filter (model = 'factors_logistic') as fitted
        from factor_accuracy join legislators using (legislator_id) where rows >= 20
            and split = (select min(split) from factor_accuracy)
        group by legislator_id, full_name order by legislator_id"""
    )
    each = {"Members": [Point(row["usual"], row["fitted"], row["full_name"]) for row in members]}
    return [
        Chart(
            "Accuracy as votes are withheld", "Votes hidden", "Accuracy", withheld, lines=True, percent="xy"
        ),
        Chart(
            "Accuracy for each member", "By the member's usual vote", "By factorisation", each, percent="xy"
        ),
    ]


def _party_charts(facts: Facts) -> list[Chart]:
    rows = facts.rows(
        "from sponsor_scenarios join member_embeddings using (legislator_id) "
        "join legislators using (legislator_id) order by bill_id, legislator_id"
    )
    charts = [
        Chart(
            f"{citation(bill_id, True)} with other sponsors",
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
        "join legislators using (legislator_id) order by share, legislator_id"
    )
    points = by_party(line, lambda row: Point(row["embedded_position"], row["share"], row["full_name"]))
    position = "Position (standard deviations)"
    return [
        *charts,
        Chart("Members' vectors in one dimension", position, "Members further left", points, percent="y"),
    ]


def _experiments(facts: Facts) -> list[Grid]:
    of_votes = dict(list(MEASURES.items())[:3])
    outcomes = {"gingerich_out": "Getting out of committee", "gingerich_enacted": "Becoming law once out"}
    selections = [
        [
            outcomes[row["task"].removesuffix("_selection")],
            words.cases(row["split"]),
            words.model(row["model"]),
            f"{row['value']:.1%}",
        ]
        for row in facts.rows("from metrics where task like '%selection' order by task, split, model")
    ]
    return [
        _models(facts, "Hidden votes", "hidden_votes", "", of_votes),
        _models(facts, "Votes from sponsors only", "sponsors_only", "", of_votes),
        *(_models(facts, caption, task, "", MEASURES) for task, caption in outcomes.items()),
        Grid(
            ["Outcome", "Congress", "Feature added", "Accuracy"],
            selections,
            3,
            "Adding features one by one",
            True,
        ),
    ]


def _equilibria(facts: Facts) -> list[Grid]:
    rows = facts.rows("from influence_cases order by model desc, roll_call_id is null, polarity, case_name")
    cases = [
        [
            words.model(row["model"]),
            words.capital(words.spoken(row["case_name"])),
            f"{row['polarity']:+.2f}",
            "cut short" if row["equilibria"] is None else row["equilibria"],
            row["median_right"],
        ]
        for row in rows
    ]
    return [
        Grid(["Game", "Bill", "Polarity", "Equilibria", "Median votes right"], cases, 2, "Equilibria", True),
        *(
            _models(facts, caption, task, f"{congress}:{split}", metric)
            for congress in sorted({row["congress"] for row in rows})
            for caption, task, split, metric in (
                ("Best-response error", "influence", "second_session", {"response_error": "Error"}),
                (
                    "Unseen votes, by their subjects",
                    "influence_forecast",
                    "second_session",
                    {"accuracy": "Accuracy"},
                ),
                (
                    "Unseen votes, forecast",
                    "influence_forecast",
                    "second_session_forecast",
                    {"accuracy": "Accuracy"},
                ),
            )
        ),
    ]


def sections(facts: Facts, is_simulated: bool) -> list[Section]:
    def verdicts(listed: list[claims.Claim]) -> Grid:
        rows = [claim.row(facts, is_simulated) for claim in listed]
        return Grid(
            ["Figure", "Verdict", "Why", "Published", "This run"], rows, 3, "Published figures beside ours"
        )

    papers = (claims.YANO, claims.GINGERICH, claims.KORNILOVA, claims.IRFAN)
    counts = Counter(claim.row(facts, is_simulated)[1] for listed in papers for claim in listed)
    nominate = facts.listed(2, "dw_nominate")
    return [
        Section(
            "",
            f"Of {counts.total()} published figures, this run reproduces {counts['reproduced']}. A figure that we "
            "tuned toward is not counted, however close it comes.",
            links=[Link("What the measures mean", "record.html")],
        ),
        Section(
            "Yano, Smith and Wilkerson (2012): bill survival",
            [
                CITED["yano"],
                f"An error is reproduced if it is within 0.7 points. {_what_was_read(facts)}",
                _hindsight(facts),
            ],
            grids=[
                verdicts(claims.YANO),
                facts.comparison(
                    "Error with and without hindsight",
                    "yano_hindsight",
                    facts.listed(2, "yano_hindsight"),
                    "error",
                    HINDSIGHT,
                    ".1%",
                ),
                _impacts(facts, "yano_metadata", "metadata alone"),
                _impacts(facts, "yano_all", "everything"),
            ],
        ),
        Section(
            "Tauberer (2010): ideology and leadership",
            [
                CITED["tauberer"],
                "It gives no figure to match, so each score is set against Voteview's DW-NOMINATE.",
            ],
            grids=[
                facts.comparison(
                    "Correlation with DW-NOMINATE",
                    "dw_nominate",
                    [split for split in nominate if "_" not in split],
                    "correlation",
                    SCORES | {"party": "Party alone"},
                    ".2f",
                ),
                replace(
                    facts.comparison(
                        "The same within parties",
                        "dw_nominate",
                        [split for split in nominate if "_" in split],
                        "correlation",
                        SCORES,
                        ".2f",
                    ),
                    is_folded=True,
                ),
            ],
        ),
        Section(
            "Gingerich, Scher and Dodhia (2014): bill success",
            [
                CITED["gingerich"],
                "Counting voting rounds reveals the outcome, so no forecast here uses them. Easy bills are "
                "rule-labelled trivial; hopeless ones have no majority member among their first signers; the rest "
                "are contested.",
            ],
            _factor_charts(facts),
            [verdicts(claims.GINGERICH), *_experiments(facts)],
        ),
        Section(
            "Kornilova, Argyle and Eidelman (2018): Party Matters",
            [
                CITED["kornilova"],
                "The model reads the titles as introduced, and the introduced summary where it was out before the "
                "vote. The paper does not report the party rule, so the second table adds it.",
            ],
            _party_charts(facts),
            [
                verdicts(claims.KORNILOVA),
                facts.comparison(
                    "Accuracy",
                    "party_matters",
                    facts.listed(2, "party_matters"),
                    "accuracy",
                    named(*facts.listed(1, "party_matters")),
                    ".1%",
                ),
            ],
        ),
        Section(
            "Irfan and Gordon (2018): the influence game",
            [
                CITED["irfan"],
                "For Keystone XL the paper found one equilibrium with 91 votes right, and a median of 50 in the plain "
                "game; ours are under Equilibria, and we know of no reason for a gap but our reading of its loss. "
                "The error of a best response sees the other senators' votes, so it is no forecast.",
            ],
            grids=[verdicts(claims.IRFAN), *_equilibria(facts)],
        ),
    ]
