"""What is promised of a table that is made from the marts."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from congress_platform.checks.expectations import Rule, between, unique
from congress_platform.evaluation.metrics import METRIC_KEY, METRIC_VALUES


@dataclass(frozen=True)
class Table:
    name: str
    description: str
    key: str
    """The columns that identify a row. Like the others, they are defined in the glossary."""
    values: str = ""
    rules: tuple[Rule, ...] = ()
    published: Literal["all", "forecast", "newest"] | None = "all"
    """Which Congresses' rows a release holds: all, those being forecast, or the newest's."""
    joins: str | None = None
    """A published table that a release adds these rows to."""
    predicts: bool = False
    """Whether each row rests only on what was known on its day. The deletion test holds it to that."""
    own_columns: Mapping[str, tuple[str, str]] = field(default_factory=dict)
    """Type and meaning of the columns that only this table has."""

    @property
    def columns(self) -> list[str]:
        return f"{self.key} {self.values}".split()

    @property
    def all_rules(self) -> tuple[Rule, ...]:
        key = ", ".join(f'"{column}"' for column in self.key.split())
        repeats = f"""select concat_ws(' ', {key}) as id, id
            from (select {key}, unnest(range(count(*))) from {self.name} group by {key} having count(*) > 1)"""
        return (unique("grain", "No two rows share a key.", repeats, blocking=True), *self.rules)

    @property
    def is_metrics(self) -> bool:
        return self.key == METRIC_KEY


def metric_table(name: str, description: str, *rules: Rule) -> Table:
    """A share of the table `metrics`."""
    return Table(name, description, METRIC_KEY, METRIC_VALUES, rules, published=None)


METRICS = Table(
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
)
