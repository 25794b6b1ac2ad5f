"""The tables about bills' texts and their routes into law."""

from congress_platform.checks.expectations import between
from congress_platform.features.progress.names import HOLDER_FEATURES
from congress_platform.features.routes.holders import FORERUNNER_FEATURES
from congress_platform.models.bills.later import FROM_INTRODUCTION
from congress_platform.models.routes.carried import OWN_PROGRESS
from congress_platform.models.routes.cases import HABIT_FEATURES, VEHICLE_FEATURES
from congress_platform.tables.bills import predictions, too_good_rules
from congress_platform.tables.table import Table, metric_table

FEATURES = FORERUNNER_FEATURES | VEHICLE_FEATURES | HABIT_FEATURES
COLUMNS = {
    **{name: ("float", f"Feature on the day: {words}.") for name, words in FEATURES.items()},
    "bills_with_later_text": ("int", "Those with a version between their first and the enrolled one."),
    "bills_with_text": ("int", "Those with any version."),
    "enacted_as_filed": ("bool", "Whether it became law under its own number, and not as a shell."),
    "enacted_on": ("date", "Day on which the law was enacted."),
    "first_text_share": (
        "float",
        "Share of the bill's first text that is in this version; null for the first.",
    ),
    "has_law_text": ("bool", "Whether the law's text is in the archive. If not, what it carried is unknown."),
    "holder_id": ("str", "The bill that has the text."),
    "holder_version_id": ("str", "The version of that bill."),
    "introduced_text_was_carried": ("bool", "Whether another law holds its text as introduced."),
    "is_cut": (
        "bool",
        "Whether the copy has lost what was inside its titles, or has next to nothing of its own.",
    ),
    "is_held": ("bool", "Whether enough of the text is found to say that the other bill holds it."),
    "is_shell": ("bool", "Whether the number now bears another bill's text in place of its own."),
    "is_whole": ("bool", "False for an amendment that changes only parts of the other chamber's text."),
    "labels_are_complete": (
        "bool",
        "Whether every law has its text. If not, more bills were carried than are listed.",
    ),
    "law_bill_id": ("str", "The bill whose number the law has."),
    "laws": ("int", "Laws so far, public and private."),
    "laws_with_text": ("int", "Those whose enrolled text is in the archive."),
    "occasion": ("str", "Why the day is asked about: `introduction`, `sample`, `age` or `now`."),
    "p_enact_any": (
        "float",
        "Chance that its text becomes law, under its own number or another. Null without an earlier Congress's laws.",
    ),
    "rode_a_vehicle": ("bool", "Whether a law five times its length holds its text."),
    "route": ("str", "`own_number`, or `carried` by another bill."),
    "runs": ("int", "Runs of four telling words that the text has, boilerplate aside."),
    "settled_on": ("date", "Day on which its text first became law."),
    "sure_chance": ("float", "The best chance of a holder that is enrolled, or is a shell."),
    "version_id": ("str", "The bill and GPO's code for a version of its text, such as `hr748-116-ih`."),
    "was_carried": ("bool", "Whether another law holds its text."),
}
SHARE = {
    "share": (
        "float",
        "Share of the text's runs that the other has. Null where only its name could be matched, or a text is absent.",
    )
}

TEXT_OVERLAPS = Table(
    "text_overlaps",
    "One row per version of a bill and version of another that has a quarter of it, or its name. "
    "The other is of the same Congress, or as introduced in the last.",
    "version_id holder_version_id",
    "bill_id holder_id known_on runs share is_held",
    (
        between(
            "shares_are_in_range",
            "Shares lie between 0 and 1.",
            "select holder_id, max(share) from text_overlaps group by 1 order by 2 desc limit 100",
            0,
            1,
        ),
    ),
    predicts=True,
    own_columns=SHARE | {"known_on": ("date", "Day on which the later of the two was made.")},
)

TEXT_PROFILES = Table(
    "text_profiles",
    "One row per dated version of a bill: its length, and how much of the bill's first text it still has.",
    "version_id",
    "bill_id congress place known_on is_whole is_cut runs first_text_share is_shell",
    predicts=True,
    own_columns={"known_on": ("date", "Day on which the version was made.")},
)

LAW_ROUTES = Table(
    "law_routes",
    "One row per law and bill of its Congress that it enacted. A law's own number always has a row, whose `share` "
    "is that of its first text; where that `is_shell`, the bill's own text was not enacted by it.",
    "bill_id law_bill_id",
    "congress route share enacted_on version_id is_shell has_law_text",
    own_columns=SHARE,
)

LAW_TEXT_COVERAGE = Table(
    "law_text_coverage",
    "One row per Congress: how much of its text `law_routes` rests on.",
    "congress",
    "laws laws_with_text bills bills_with_text bills_with_later_text labels_are_complete",
    own_columns={"bills": ("int", "Bills and joint resolutions.")},
)

ROUTE_OUTCOMES = Table(
    "route_outcomes",
    "One row per bill of an ended Congress that has nine in ten of its laws' text: what later models may learn from.",
    "bill_id",
    "congress enacted_as_filed was_carried rode_a_vehicle introduced_text_was_carried settled_on",
)

ROUTE_WORD_WEIGHTS = Table(
    "route_word_weights",
    "One row per Congress and title term or pairing: its weights in the scores for being carried.",
    "congress term",
    "word_carried word_rode",
    published=None,
)

ROUTE_CASES = Table(
    "route_cases",
    "One row per bill that can become law and day asked about: its own chances, and where its text stood.",
    "bill_id occasion place",
    "day is_law is_final is_shell p_survive p_enact sure_chance amends_constitution is_blocked "
    f"{' '.join([*FROM_INTRODUCTION, *OWN_PROGRESS, *HOLDER_FEATURES, *FEATURES])}",
    published=None,
)

BILL_HOLDERS = Table(
    "bill_holders",
    "One row per bill being forecast and undecided bill whose text of that day holds its own.",
    "bill_id holder_id",
    "congress holder_version_id share",
    own_columns=SHARE,
)

ROUTE_TREES = Table(
    "route_trees",
    "One row per Congress and set of trees for the chance of being carried: for bills with text, and without.",
    "congress part",
    "feature_names trees position_shift",
    published=None,
    own_columns={
        "position_shift": ("float", "Log odds to add for one party's bill on an issue that divides them.")
    },
)

ROUTE_RATES = Table(
    "route_rates",
    "One row per Congress, baseline and group of bills: the share of earlier ones whose text became law.",
    "congress model cell",
    "rate",
    published=None,
)

ROUTE_BACKTESTS = predictions(
    "route_backtests",
    "One row per bill and model: the chance of law by any route, at introduction. Published within `bill_backtests`.",
    published=None,
    joins="bill_backtests",
)

LATER_ROUTE_BACKTESTS = predictions(
    "later_route_backtests",
    "One row per bill, age and model: the chance of law by any route. Published within `later_backtests`.",
    "days_old",
    "known_on stage",
    published=None,
    joins="later_backtests",
)

ROUTE_METRICS = metric_table(
    "route_metrics",
    "One row per model, split and metric of the backtests of law by any route.",
    *too_good_rules("route_metrics", ["enacted_any"]),
)
