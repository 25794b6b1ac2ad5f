"""The page on how the forecasts have done."""

from collections.abc import Iterable, Mapping

from congress_platform.core.congresses import FIRST_REPORTED
from congress_platform.features.bills.feature_names import FAMILIES
from congress_platform.site import trust, words
from congress_platform.site.blocks import Facts, Grid, Section, named
from congress_platform.site.charts import Chart, Point

TARGETS = ("survived_committee", "enacted")
EARLIER = "bills of two Congresses that have ended"
VOTE_MODELS = named("best", "party_rule", "party_matters", "always_yea")
FAMILY_NAMES = {
    "measure": "the type of measure and its title's form",
    "kinds": "special kinds, such as appropriations",
    "seats": "committee seats",
    "pairings": "words paired with committees",
    "factors": "members' voting patterns",
    "first_day": "what happened on its first day",
}


def headline(facts: Facts) -> list[Chart]:
    models = ("best", "base_rate", "yano_metadata")
    return [
        facts.by_congress(
            "Which House bills get past committee", "survived_committee", ":hr", "error", models, "Error"
        ),
        facts.by_congress(
            "Which bills become law", "enacted", ":bills", "average_precision", models, "Average precision"
        ),
    ]


def _table(facts: Facts, caption: str, task: str, splits: Iterable[str], columns: Mapping[str, str]) -> Grid:
    """Each column is a model, a metric, a style, and perhaps an ending for the split."""
    parts = [[*column.split(), ""][:4] for column in columns.values()]
    rows = [
        [
            words.cases(split),
            *(
                facts.figure(task, model, split + ending, metric, style=style)
                for model, metric, style, ending in parts
            ),
        ]
        for split in splits
    ]
    return Grid(["Congress", *columns], rows, 1, caption)


def _at_introduction(facts: Facts, task: str, cases: str) -> Grid:
    columns = {
        "AUC": "best auc .3f",
        "Average precision": "best average_precision .3f",
        "Share that succeeded": "best outcome_rate .3f",
        "Average precision without original measures": "best average_precision .3f _no_originals",
        "Average precision without the committee roster": "best_without_roster average_precision .3f",
        "Calibration error": "best calibration_error .3f",
    }
    return _table(facts, words.OUTCOMES[task], task, facts.listed(2, task, f":{cases}"), columns)


def _reliability(facts: Facts, target: str) -> Chart:
    series: dict[str, list[Point]] = {}
    query = (
        "from bill_reliability where target = ? and rows >= 20 "
        "qualify dense_rank() over (order by congress desc) <= 3 order by congress, place"
    )
    for row in facts.rows(query, target):
        point = Point(
            row["probability"],
            row["rate"],
            f"{row['successes']:,} of {row['rows']:,}",
            row["low"],
            row["high"],
        )
        series.setdefault(f"{words.cases(str(row['congress']))} Congress", []).append(point)
    return Chart(
        words.OUTCOMES[target],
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
            words.capital(FAMILY_NAMES.get(family, words.spoken(family))),
            *(
                facts.figure(
                    f"ablation_{target}", f"without_{family}", split, "average_precision_change", style="+.3f"
                )
                for target, split in columns
            ),
        ]
        for family in FAMILIES
    ]
    heads = [f"{words.OUTCOMES[target]}, {words.cases(split.partition(':')[0])}" for target, split in columns]
    return Grid(["Without", *heads], rows if columns else [])


def _untuned(table: str) -> str:
    """The Congresses that no choice was made on, or else the last."""
    return f"congress >= (select least(max(congress), {FIRST_REPORTED}) from {table})"


def _later(facts: Facts) -> Grid:
    means = ", ".join(
        f"printf('%.3f', avg(value) filter (model = '{model}' and metric = '{metric}')) as {model}_{metric}"
        for metric in ("average_precision", "log_loss")
        for model in ("best", "stage_base_rate")
    )
    rows = facts.rows(
        f"""with later as (select *, split_part(split, ':', 1)::int as congress from metrics where task like 'later%')
        select task[7:] as outcome, split_part(split, 'day_', 2)::int as days, {means}
        from later where {_untuned("later")} group by all order by 1 desc, 2"""
    )
    heads = [
        "Outcome",
        "Days old",
        "Average precision",
        "That of the usual rate",
        "Log loss",
        "That of the usual rate",
    ]
    return Grid(heads, [[words.OUTCOMES[row.pop("outcome")], *row.values()] for row in rows], 1, "By age")


def _calibration(facts: Facts, factor: str) -> Grid:
    rows = facts.rows(
        f"""select target, band, round(sum(expected))::int as forecast, sum(successes) as happened, sum(rows) as cases
        from later_calibration where factor = ? and {_untuned("later_calibration")}
        group by 1, 2 order by list_position({list(words.OUTCOMES)}, target), happened / cases, band""",
        factor,
    )
    listed = [
        [words.OUTCOMES[row.pop("target")], words.STAGES.get(band := row.pop("band"), band), *row.values()]
        for row in rows
    ]
    heads = ["Outcome", words.capital(words.spoken(factor)), "We expected", "Happened", "Cases"]
    return Grid(
        heads, listed, 2, f"Expected against what happened, by {words.spoken(factor)}", is_folded=True
    )


def _live(facts: Facts) -> list[Section]:
    columns = {
        "Average precision": "published average_precision .3f",
        "That of the usual rate": "stage_base_rate average_precision .3f",
        "Succeeded": "published succeeded ,.0f",
        "Expected by the Congress's end": "published expected_in_all ,.0f",
    }
    grids = [
        _table(facts, words.OUTCOMES[target], f"live_{target}", splits, columns)
        for target in TARGETS
        if (splits := facts.listed(2, f"live_{target}"))
    ]
    text = "What we said on the day, never revised. While a Congress sits, undecided bills count as not yet."
    return [Section("The live record", text, grids=grids)] if grids else []


def _votes(facts: Facts) -> list[Section]:
    contested, needs = facts.listed(2, "vote", ":contested"), "bills and votes of two Congresses"
    defections = {
        "Precision": "best defection_precision .3f",
        "Recall": "best defection_recall .3f",
        "Party rule's precision": "party_rule defection_precision .3f",
        "Its recall": "party_rule defection_recall .3f",
    }
    tallies = {
        "The 90% interval held": "best coverage .1%",
        "Its width": "best width .0f",
        "CRPS": "best crps .1f",
        "That of the party rule": "party_rule crps .1f",
        "Log loss": "best log_loss .3f",
        "With ten positions known": "ten_known log_loss .3f",
    }
    early = {
        "Accuracy": "best accuracy .1%",
        "Party rule": "party_rule accuracy .1%",
        "Always yea": "always_yea accuracy .1%",
        "CRPS": "best crps .1f",
        "That of the party rule": "party_rule crps .1f",
    }
    splits = [*contested, *facts.listed(2, "vote", "no_rules")]
    unscheduled = sorted(
        [*facts.listed(2, "early_vote", ":all"), *facts.listed(2, "early_vote", ":contested")]
    )
    return [
        Section(
            "Members' votes, the day before",
            "On the last passage vote of each measure. It is contested unless under 1% voted nay.",
            [
                facts.by_congress(
                    "Votes called rightly", "vote", ":contested", "accuracy", VOTE_MODELS, "Accuracy"
                )
            ],
            [
                facts.comparison("Accuracy", "vote", splits, "accuracy", VOTE_MODELS, ".1%"),
                _table(
                    facts, "Finding the votes against a member's own party", "vote", contested, defections
                ),
            ],
            needs,
        ),
        Section(
            "Whip counts",
            "The second table is for measures that had gone without a vote in the last Congress or the other chamber.",
            grids=[
                _table(
                    facts,
                    "Tallies, the day before",
                    "tally",
                    [s for s in facts.listed(2, "tally") if "-" in s],
                    tallies,
                ),
                _table(facts, "A month before the vote was scheduled", "early_vote", unscheduled, early),
            ],
            needs=needs,
        ),
    ]


def sections(facts: Facts, is_simulated: bool) -> list[Section]:
    routes, signing = named("best", "p_enact", "base_rate"), named("best", "party_and_habit")
    return [
        *trust.opening(facts, is_simulated),
        *_live(facts),
        Section(
            "Bills on the day of introduction",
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
            "A bill's text becomes law under its own number or inside another bill. For some Congresses we also hold "
            "bills' later versions, which show more of them carried; those are scored both ways.",
            grids=[
                facts.comparison(caption, "enacted_any", facts.listed(2, "enacted_any"), metric, routes)
                for metric, caption in (("average_precision", "Average precision"), ("log_loss", "Log loss"))
            ],
            needs="the laws' text of two Congresses that have ended",
        ),
        Section(
            "Bills on later days",
            "Bills still undecided, in the Congresses that we did not tune on; or, if none has ended, in the last.",
            grids=[_later(facts), _calibration(facts, "stage"), _calibration(facts, "time_left")],
            needs=EARLIER,
        ),
        Section(
            "Who will cosponsor",
            "On bills that gained a cosponsor.",
            grids=[
                facts.comparison(caption, "signing", facts.listed(2, "signing"), metric, signing, style)
                for metric, caption, style in (
                    ("precision_at_ten", "Of the ten members named likeliest, the share who signed", ".1%"),
                    ("log_loss", "Log loss", ".4f"),
                )
            ],
            needs=EARLIER,
        ),
        Section(
            "What each kind of evidence adds",
            "The change in average precision when a lighter model is trained without it.",
            grids=[_ablation(facts)],
            needs=f"{EARLIER}, and a run with the studies",
        ),
        *_votes(facts),
    ]
