"""The tables about who will cosponsor a bill."""

from congress_platform.features.bills.signing import SIGNING_FEATURES
from congress_platform.tables.table import Table, metric_table

COLUMNS = {
    **{name: ("float", f"Feature on the day: {words}.") for name, words in SIGNING_FEATURES.items()},
    "signed_later": ("bool", "Whether the member cosponsored it afterwards, as far as the data goes."),
}

SIGNING_CASES = Table(
    "signing_cases",
    "One row per sampled bill, day, and member of its chamber who had not signed it.",
    "bill_id known_on legislator_id",
    f"congress signed_later {' '.join(SIGNING_FEATURES)}",
    published=None,
)

SIGNING_WEIGHTS = Table(
    "signing_weights",
    "One row per Congress, model and term of the chance of cosponsoring. Published for the Congresses being forecast.",
    "congress model term",
    "weight",
    published="forecast",
)

SIGNING_BACKTESTS = Table(
    "signing_backtests",
    "One row per row of `signing_cases` and model: the chance that the member signs before the Congress ends.",
    "bill_id known_on legislator_id model",
    "congress probability",
    published=None,
    predicts=True,
)

SIGNING_METRICS = metric_table(
    "signing_metrics", "One row per model and metric of the backtests of cosponsoring."
)
