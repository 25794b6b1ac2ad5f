"""The tables about bills on the days after their introduction."""

from congress_platform.features.progress.names import PROGRESS_FEATURES
from congress_platform.models.bills.later import CHANCES, CONTROL, NAMES, RULES
from congress_platform.tables.table import Table

COLUMNS = {
    **{name: ("float", f"Feature on a later day: {words}.") for name, words in PROGRESS_FEATURES.items()},
    "first_enactment": ("float", "Feature on a later day: the chance of law that it had at introduction."),
    "first_survival": (
        "float",
        "Feature on a later day: its chance of survival at introduction, at the day's pace.",
    ),
    "step": ("str", "`survived_committee`, `passed_origin`, `passed_both` or `agreed_by_both`."),
}
PROGRESS = f"is_law is_final {' '.join(PROGRESS_FEATURES)}"
DAYS_LEFT = {"days_left": ("int", "Days left in the Congress.")}

STEP_DAYS = Table(
    "step_days",
    "One row per Congress that has ended, step and day: the bills and joint resolutions that took the step then.",
    "congress step days_left",
    "successes",
    published=None,
    own_columns=DAYS_LEFT,
)

PROGRESS_SAMPLES = Table(
    "progress_samples",
    "One row per bill of an ended Congress and random day of its life: where it stood.",
    "bill_id day",
    f"congress {PROGRESS}",
    published=None,
)

PROGRESS_AT_EVENTS = Table(
    "progress_at_events",
    "One row per bill and day on which it, or its companion, moved: where it then stood.",
    "bill_id day",
    f"congress {PROGRESS}",
    published=None,
)

PROGRESS_AT_AGES = Table(
    "progress_at_ages",
    "One row per bill and age (30, 90, 180 and 365 days): where it stood.",
    "bill_id days_old",
    f"congress day {PROGRESS}",
    published=None,
)

PROGRESS_AT_CLOSE = Table(
    "progress_at_close",
    "One row per open bill with 150, 45 and 4 days left in a Congress that has ended: where it stood.",
    "bill_id day",
    f"congress {PROGRESS}",
    published=None,
)

PROGRESS_NOW = Table(
    "progress_now",
    "One row per bill being forecast: where it stood on the data's last day.",
    "bill_id",
    f"congress day {PROGRESS}",
    published=None,
)

PROGRESS_LATELY = Table(
    "progress_lately",
    "One row per bill being forecast that was open 7 or 30 days before the data's last: where it then stood.",
    "bill_id day",
    f"congress {PROGRESS}",
    published=None,
)

RECENT_BACKTESTS = Table(
    "recent_backtests",
    "One row per bill being forecast that was open 7 or 30 days before the data's last: its chances as of then.",
    "bill_id known_on",
    "congress p_survive p_enact",
)

CLOSING_RATES = Table(
    "closing_rates",
    "One row per Congress, step and day of its last 30: the share of earlier Congresses' closing steps yet to come. "
    "Published for the Congresses being forecast.",
    "congress step days_left",
    "rate",
    published="forecast",
    own_columns=DAYS_LEFT,
)

LAG_WEIGHTS = Table(
    "lag_weights",
    "One row per Congress and term of the regression for how soon earlier survivors got out of committee.",
    "congress term",
    "weight",
    published=None,
)

PACE_WEIGHTS = Table(
    "pace_weights",
    "One row per Congress, fortnight, and kind, chamber or committee: what its pace so far adds to the log odds of "
    "survival. Published for the Congresses being forecast.",
    "congress known_on term",
    "weight",
    published="forecast",
    predicts=True,
)

WAITING_BILLS = Table(
    "waiting_bills",
    "One row per bill that one chamber passed before the other: the chance, on that day, that the other would.",
    "bill_id",
    "congress measure_kind is_senate_bill chance waiting_from taken_on",
    published=None,
    own_columns={
        "chance": ("float", "The chance, before any correction for the Congress's pace."),
        "waiting_from": ("date", "Day on which its own chamber passed it."),
        "taken_on": ("date", "Day on which the other did."),
    },
)

SECOND_CHAMBER_PACE = Table(
    "second_chamber_pace",
    "One row per Congress, fortnight and chamber of origin: what its pace so far adds to the log odds that the other "
    "chamber passes a bill. Published for the Congresses being forecast.",
    "congress known_on term",
    "weight",
    published="forecast",
    predicts=True,
)

LATER_TREES = Table(
    "later_trees",
    "One row per Congress and step of the path: its trees. Published for the Congresses being forecast.",
    "congress part",
    "feature_names trees",
    published="forecast",
)

LATER_WEIGHTS = Table(
    "later_weights",
    "One row per Congress and term of the regressions for special procedures, a veto and an override. "
    "Published for the Congresses being forecast.",
    "congress part term",
    "weight",
    published="forecast",
)

LATER_RATES = Table(
    "later_rates",
    "One row per Congress, target and group of bills: the share of earlier ones that succeeded.",
    "congress target cell",
    "rate",
    published=None,
)

LATER_CHANCES = Table(
    "later_chances",
    "One row per open bill and day of `progress_at_ages` or `progress_at_close`: its chances along the path.",
    "bill_id known_on",
    f"congress stage time_left {' '.join(CHANCES)}",
    published=None,
)

EVENT_BACKTESTS = Table(
    "event_backtests",
    "One row per bill and day on which it, or its companion, moved: its chances as of that day's end.",
    "bill_id known_on",
    "congress stage p_survive p_enact",
    predicts=True,
)

FORECAST_FEATURES = Table(
    "forecast_features",
    "One row per bill being forecast: what the model took, on the data's last day.",
    "bill_id",
    f"congress day is_law is_final {' '.join([*NAMES, *CONTROL, *RULES])}",
)

LATER_CALIBRATION = Table(
    "later_calibration",
    "One row per ended Congress, target, and stage or time left: successes forecast and actual, among open bills "
    "and joint resolutions at fixed ages and with 150, 45 and 4 days left.",
    "congress target factor band",
    "expected successes rows",
    own_columns={
        "expected": ("float", "The sum of the chances."),
        "target": ("str", "`survived_committee`, `passed_house`, `passed_senate` or `enacted`."),
    },
)
