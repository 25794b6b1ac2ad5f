"""Every step, in an order in which they can run."""

from congress_platform.bills.steps import STEPS as BILL_STEPS
from congress_platform.checks.expectations import between
from congress_platform.influence.steps import STEPS as INFLUENCE_STEPS
from congress_platform.networks.steps import STEPS as NETWORK_STEPS
from congress_platform.results.step import METRIC_KEY, METRIC_VALUES, Step, Table
from congress_platform.votes.steps import STEPS as VOTE_STEPS
from congress_platform.votes.steps import WHIP_COUNTS

MODEL_STEPS = (*NETWORK_STEPS, *VOTE_STEPS, *BILL_STEPS, WHIP_COUNTS, *INFLUENCE_STEPS)

METRICS = Step(
    "evaluation.collect:collect_metrics",
    "evaluation",
    (
        Table(
            "metrics",
            "One row per task, model, split and metric. Baselines are models too, scored on the same splits.",
            METRIC_KEY,
            METRIC_VALUES,
            (
                between(
                    "intervals_are_ordered",
                    "No interval ends below its start.",
                    "select concat_ws(' ', task, model, split, metric), high - low from metrics",
                    0,
                    None,
                    blocking=True,
                ),
            ),
        ),
    ),
    results=" ".join(
        table.name for step in MODEL_STEPS for table in step.tables if table.name.endswith("_metrics")
    ),
)

STEPS = (*MODEL_STEPS, METRICS)
TABLES = {table.name: table for step in STEPS for table in step.tables}
