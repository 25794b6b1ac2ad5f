"""What a page is made of, and the tables that it is made from."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

import duckdb

from congress_platform.site.charts import Chart, Point
from congress_platform.warehouse.tables import records

Row = dict[str, Any]


@dataclass(frozen=True)
class Grid:
    """A table. The first `labels` columns are text; the rest are figures."""

    heads: Sequence[str]
    rows: Sequence[Sequence[object]]
    labels: int = 1


@dataclass(frozen=True)
class Section:
    heading: str
    text: str = ""
    charts: Sequence[Chart] = ()
    grids: Sequence[Grid] = ()
    needs: str = "more data than this archive holds"
    """Shown instead when there is nothing to show."""
    is_folded: bool = False

    @property
    def is_empty(self) -> bool:
        return not any(any(chart.series.values()) for chart in self.charts) and not any(
            grid.rows for grid in self.grids
        )


@dataclass
class Facts:
    database: duckdb.DuckDBPyConnection
    _metrics: dict[tuple[str, ...], Row] = field(init=False)

    def __post_init__(self) -> None:
        self._metrics = {
            (row["task"], row["model"], row["split"], row["metric"]): row
            for row in self.rows("from metrics order by all")
        }

    def rows(self, query: str, *parameters: object) -> list[Row]:
        return records(self.database, query, *parameters)

    def grid(self, query: str, *parameters: object, labels: int = 1) -> Grid:
        rows = self.rows(query, *parameters)
        return Grid(
            [name.replace("_", " ").capitalize() for name in rows[0]] if rows else [],
            [list(row.values()) for row in rows],
            labels,
        )

    def value(self, *key: str) -> float | None:
        """Of the metric with this task, model, split and name."""
        return self._metrics[key]["value"] if key in self._metrics else None

    def figure(self, *key: str, style: str = ".3f") -> str:
        if (row := self._metrics.get(key)) is None:
            return ""
        return f"{row['value']:{style}}" + (
            "" if row["low"] is None else f" ({row['low']:{style}} to {row['high']:{style}})"
        )

    def listed(self, part: int, task: str, ending: str = "") -> list[str]:
        """The models (1) or splits (2) of a task, where the split ends so."""
        return sorted({key[part] for key in self._metrics if key[0] == task and key[2].endswith(ending)})

    def by_congress(
        self,
        title: str,
        task: str,
        ending: str,
        metric: str,
        models: dict[str, str],
        y_label: str,
        style: str = ".3f",
    ) -> Chart:
        def points(model: str) -> list[Point]:
            found = [
                (split.partition(":")[0], (task, model, split, metric))
                for split in self.listed(2, task, ending)
            ]
            return [
                Point(
                    int(congress),
                    row["value"],
                    f"{models[model]}, Congress {congress}: {self.figure(*key, style=style)}",
                    row["low"],
                    row["high"],
                )
                for congress, key in found
                if (row := self._metrics.get(key)) and congress.isdecimal()
            ]

        series = {label: found for model, label in models.items() if (found := points(model))}
        return Chart(title, "Congress", y_label, series, lines=True, percent="y" * ("%" in style))

    def comparison(
        self, task: str, splits: Iterable[str], metric: str, models: dict[str, str], style: str = ".3f"
    ) -> Grid:
        rows = [
            [
                split.replace("_", " "),
                *(self.figure(task, model, split, metric, style=style) for model in models),
            ]
            for split in splits
        ]
        return Grid(["Congress: cases", *models.values()], [row for row in rows if any(row[1:])])


def by_party(rows: Iterable[Row], point: Callable[[Row], Point]) -> dict[str, list[Point]]:
    series: dict[str, list[Point]] = {}
    for row in rows:
        series.setdefault(row["caucus"] or "Neither", []).append(point(row))
    return dict(sorted(series.items()))
