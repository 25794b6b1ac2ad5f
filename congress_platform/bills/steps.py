"""The steps that forecast bills."""

from congress_platform.checks.expectations import between, present
from congress_platform.results.step import Step, Table, metric_table

STEPS = (
    Step(
        "bills.metadata:metadata_features",
        "features",
        (
            Table(
                "bill_metadata",
                "One row per bill, with its sponsor's standing on the day of introduction.",
                "bill_id",
                "congress bill_type introduced_on is_original_measure sponsor_id party state in_majority on_committee chairs_committee has_roster",
                (
                    present(
                        "sponsors_have_a_party",
                        "99% of sponsors have a party.",
                        "select bill_id, party from bill_metadata",
                        0.99,
                    ),
                ),
                published=False,
                predicts=True,
            ),
        ),
        marts="bills legislator_terms referrals committee_seats",
    ),
    Step(
        "bills.backtest:backtest",
        "models",
        (
            Table(
                "bill_backtests",
                "One row per bill, target and model: the chance as of introduction, from earlier Congresses only.",
                "bill_id target model",
                "probability",
                (
                    between(
                        "chances_are_in_range",
                        "Chances lie between 0 and 1.",
                        "select bill_id, coalesce(probability, -1) from bill_backtests",
                        0,
                        1,
                        blocking=True,
                    ),
                ),
                predicts=True,
            ),
        ),
        marts="bill_outcomes congresses",
        results="bill_metadata",
    ),
    Step(
        "bills.forecast:forecast",
        "models",
        (
            Table(
                "bill_forecasts",
                "One row per bill of the newest Congress and of any still open, as of the data's last day.",
                "bill_id",
                "congress as_of p_survive p_enact is_provisional",
                (
                    between(
                        "chances_are_coherent",
                        "No bill is likelier to become law than to get past committee.",
                        "select bill_id, p_survive - p_enact from bill_forecasts",
                        0,
                        1,
                        blocking=True,
                    ),
                    present(
                        "every_bill_has_a_forecast",
                        "A forecast needs an earlier Congress that has ended.",
                        "select bill_id, p_survive + p_enact from bill_forecasts",
                    ),
                ),
            ),
        ),
        marts="bill_outcomes congresses",
        results="bill_metadata bill_backtests",
    ),
    Step(
        "bills.scoring:score_backtests",
        "evaluation",
        (
            metric_table(
                "bill_metrics",
                "One row per target, model, split and metric of the backtests at introduction.",
            ),
        ),
        marts="bill_outcomes congresses",
        results="bill_metadata bill_backtests",
    ),
)
