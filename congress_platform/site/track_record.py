"""The page on how the forecasts have done."""

from congress_platform.core.congresses import FIRST_REPORTED
from congress_platform.features.bills.feature_names import FAMILIES
from congress_platform.site.blocks import Facts, Grid, Section
from congress_platform.site.charts import Chart, Point

TARGETS = {"survived_committee": "getting past committee", "enacted": "becoming law"}
EARLIER = "bills of two Congresses that have ended"
ROUTE_MODELS = {"best": "Model in use", "p_enact": "Its own number's chance", "base_rate": "Base rate"}
SIGNING_MODELS = {"best": "Model in use", "party_and_habit": "Party and habit"}
VOTE_MODELS = {
    "best": "Model in use",
    "party_rule": "Party rule",
    "party_matters": "Party Matters",
    "always_yea": "Always yea",
}


def headline(facts: Facts) -> list[Chart]:
    models = {"best": "Model in use", "yano_metadata": "Yano's metadata", "base_rate": "Base rate"}
    return [
        facts.by_congress(
            "Which House bills get past committee: wrong calls",
            "survived_committee",
            ":hr",
            "error",
            models,
            "Error",
            ".1%",
        ),
        facts.by_congress(
            "Which bills become law: average precision",
            "enacted",
            ":bills",
            "average_precision",
            models,
            "Average precision",
        ),
    ]


def _at_introduction(facts: Facts, task: str, cases: str) -> Grid:
    columns = {
        "AUC": ("best", cases, "auc"),
        "Average precision": ("best", cases, "average_precision"),
        "Its base rate": ("best", cases, "outcome_rate"),
        "Without original measures": ("best", f"{cases}_no_originals", "average_precision"),
        "Without the roster": ("best_without_roster", cases, "average_precision"),
        "Calibration error": ("best", cases, "calibration_error"),
    }
    congresses = [split.partition(":")[0] for split in facts.listed(2, task, f":{cases}")]
    rows = [
        [
            congress,
            *(
                facts.figure(task, model, f"{congress}:{split}", metric)
                for model, split, metric in columns.values()
            ),
        ]
        for congress in congresses
    ]
    return Grid([f"{TARGETS[task].capitalize()}, {'H.R.' if cases == 'hr' else 'all bills'}", *columns], rows)


def _reliability(facts: Facts, target: str) -> Chart:
    series: dict[str, list[Point]] = {}
    query = (
        "from bill_reliability where target = ? and rows >= 20 "
        "qualify dense_rank() over (order by congress desc) <= 3 order by congress, place"
    )
    for row in facts.rows(query, target):
        tip = f"Forecast {row['probability']:.0%}; happened to {row['successes']} of {row['rows']}"
        series.setdefault(f"Congress {row['congress']}", []).append(
            Point(row["probability"], row["rate"], tip, row["low"], row["high"])
        )
    return Chart(
        f"Reliability: {TARGETS[target]}",
        "Forecast chance",
        "Share that did",
        series,
        lines=True,
        diagonal=True,
        percent="xy",
    )


def _ablation(facts: Facts) -> Grid:
    columns = [(target, split) for target in TARGETS for split in facts.listed(2, f"ablation_{target}")]
    rows = [
        [
            family.replace("_", " "),
            *(
                facts.figure(
                    f"ablation_{target}", f"without_{family}", split, "average_precision_change", style="+.3f"
                )
                for target, split in columns
            ),
        ]
        for family in FAMILIES
    ]
    return Grid(
        ["Without", *(f"{TARGETS[target].capitalize()}, {split[:3]}" for target, split in columns)],
        rows if columns else [],
    )


def _later(facts: Facts) -> Grid:
    return facts.grid(
        """select replace(task[7:], '_', ' ') as outcome, split_part(split, 'day_', 2)::int as days_old,
            round(avg(value) filter (model = 'best' and metric = 'log_loss'), 4) as log_loss,
            round(avg(value) filter (model = 'stage_base_rate' and metric = 'log_loss'), 4) as of_the_base_rate,
            round(avg(value) filter (model = 'best' and metric = 'average_precision'), 3) as average_precision,
            round(avg(value) filter (model = 'stage_base_rate' and metric = 'average_precision'), 3)
                as of_the_base_rate_
        from metrics where task like 'later%' group by all order by 1 desc, 2"""
    )


def _calibration(facts: Facts, factor: str) -> Grid:
    """On the Congresses that no choice was made on, if there are any."""
    return facts.grid(
        f"""select replace(target, '_', ' ') as outcome, replace(band, '_', ' ') as {factor},
            round(sum(expected))::int as forecast, sum(successes) as happened, sum(rows) as cases
        from later_calibration
        where factor = ? and congress >= (select least(max(congress), {FIRST_REPORTED}) from later_calibration)
        group by all order by 1, sum(successes) / sum(rows), 2""",
        factor,
    )


def _tallies(facts: Facts) -> Grid:
    columns = (
        ("best", "coverage", ".1%"),
        ("best", "width", ".0f"),
        ("best", "crps", ".1f"),
        ("party_rule", "crps", ".1f"),
        ("best", "log_loss", ".3f"),
        ("ten_known", "log_loss", ".3f"),
    )
    rows = [
        [
            split,
            *(facts.figure("tally", model, split, metric, style=style) for model, metric, style in columns),
        ]
        for split in facts.listed(2, "tally")
        if "-" in split
    ]
    return Grid(
        [
            "Congresses: procedure",
            "90% interval held",
            "Its width",
            "CRPS, in votes",
            "Of the party rule",
            "Log loss",
            "With ten positions known",
        ],
        rows,
    )


def _early(facts: Facts) -> Grid:
    columns = [(model, "accuracy", ".1%") for model in ("best", "party_rule", "always_yea")]
    columns += [("best", "crps", ".1f"), ("party_rule", "crps", ".1f")]
    rows = [
        [
            split,
            *(
                facts.figure("early_vote", model, split, metric, style=style)
                for model, metric, style in columns
            ),
        ]
        for split in sorted(
            [*facts.listed(2, "early_vote", ":all"), *facts.listed(2, "early_vote", ":contested")]
        )
    ]
    return Grid(
        ["A month before", "Votes right", "Party rule", "Always yea", "CRPS", "Of the party rule"], rows
    )


def sections(facts: Facts) -> list[Section]:
    contested = facts.listed(2, "vote", ":contested")
    details = ("log_loss", "defection_precision", "defection_recall")
    impact = """select feature, round(weight, 2) as weight, round(impact, 3) as impact from feature_impacts
        where model = ? and congress = (select arg_min(congress, abs(congress - 111)) from feature_impacts
            where model = 'yano_all')
        order by abs(impact) desc, feature limit 12"""
    return [
        Section(
            "Bills on the day of introduction",
            "Each Congress is forecast by models that saw only earlier ones. "
            "Brackets and bars are 95% bootstrap intervals. "
            "An original measure is reported on the day it is introduced, so its first outcome is known.",
            headline(facts),
            [
                _at_introduction(facts, "survived_committee", "hr"),
                _at_introduction(facts, "enacted", "bills"),
            ],
            EARLIER,
        ),
        Section(
            "Do the chances mean what they say?",
            "Points on the dashed line are exactly right.",
            [_reliability(facts, target) for target in TARGETS],
            needs=EARLIER,
        ),
        Section(
            "Law by any route",
            "A bill's text becomes law under its own number or inside another bill. Average precision at introduction, "
            "then log loss. Later versions of bills make some Congresses' labels fuller, so the cases named "
            "introduced text count only that text.",
            grids=[
                facts.comparison("enacted_any", facts.listed(2, "enacted_any"), metric, ROUTE_MODELS)
                for metric in ("average_precision", "log_loss")
            ],
            needs="the laws' text of two Congresses that have ended",
        ),
        Section(
            "Bills on later days",
            "Means over Congresses, on bills still undecided, beside the base rate for the same stage and age. "
            "Then the successes that were forecast, and those that happened, from the 114th on.",
            grids=[_later(facts), _calibration(facts, "stage"), _calibration(facts, "time_left")],
            needs=EARLIER,
        ),
        Section(
            "Who will cosponsor",
            "Of the ten members named likeliest, the share who signed, on bills that gained a cosponsor. "
            "Then log loss.",
            grids=[
                facts.comparison("signing", facts.listed(2, "signing"), metric, SIGNING_MODELS, style)
                for metric, style in (("precision_at_ten", ".1%"), ("log_loss", ".4f"))
            ],
            needs=EARLIER,
        ),
        Section(
            "What each family of features adds",
            "Change in average precision when a lighter model is trained without it.",
            grids=[_ablation(facts)],
            needs=EARLIER,
        ),
        Section(
            "Feature impact in Yano's models",
            "Weight times the share of bills with the feature, for the Congress nearest the paper's "
            "111th: metadata alone, then everything.",
            grids=[facts.grid(impact, model) for model in ("yano_metadata", "yano_all")],
            needs=EARLIER,
        ),
        Section(
            "Members' votes, the day before",
            "On the last passage vote of each measure, unless under 1% voted nay. "
            "The party rule says yea if the member's party has most "
            "of the sponsors, or the vote is under suspension. Intervals resample bills.",
            [
                facts.by_congress(
                    "Votes called rightly", "vote", ":contested", "accuracy", VOTE_MODELS, "Accuracy", ".1%"
                )
            ],
            [
                facts.comparison(
                    "vote", [*contested, *facts.listed(2, "vote", "no_rules")], "accuracy", VOTE_MODELS, ".1%"
                ),
                Grid(
                    [
                        "Model in use",
                        "Log loss",
                        "Votes against party: precision",
                        "Recall",
                        "Party rule: precision",
                        "Recall",
                    ],
                    [
                        [
                            split,
                            *(
                                facts.figure("vote", model, split, metric)
                                for model, names in (("best", details), ("party_rule", details[1:]))
                                for metric in names
                            ),
                        ]
                        for split in contested
                    ],
                ),
            ],
            "bills and votes of two Congresses",
        ),
        Section(
            "Whip counts",
            "First the tallies of scheduled votes, as of the day before. CRPS is a forecast's error in votes, "
            "allowing for its spread. Then measures that had gone without a vote in the last Congress or the "
            "other chamber, as of a month before they were scheduled.",
            grids=[_tallies(facts), _early(facts)],
            needs="bills and votes of two Congresses",
        ),
    ]
