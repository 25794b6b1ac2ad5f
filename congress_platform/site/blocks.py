"""What a page is made of, and the tables that it is made from."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import duckdb

from congress_platform.core.congresses import citation
from congress_platform.site import words
from congress_platform.site.charts import Chart, Point
from congress_platform.warehouse.tables import records

Row = dict[str, Any]
FIRST_SHOWN = 10


@dataclass(frozen=True)
class Link:
    text: str
    address: str
    """From the site's root."""


def bill_link(bill_id: str) -> Link:
    return Link(citation(bill_id), f"bill.html?id={bill_id}")


def member_link(row: Row, congress: int) -> Link:
    return Link(row["full_name"], f"member.html?id={row['legislator_id']}&congress={congress}")


@dataclass(frozen=True)
class Grid:
    """A table. The first `labels` columns are text; the rest are figures."""

    heads: Sequence[str]
    rows: Sequence[Sequence[object]]
    labels: int = 1
    caption: str = ""
    is_folded: bool = False


def ranking(heads: Sequence[str], rows: Sequence[Sequence[object]], labels: int, caption: str) -> list[Grid]:
    """The first few, and folded under them the whole."""
    heads, rows = ["Place", *heads], [[place, *row] for place, row in enumerate(rows, 1)]
    if len(rows) <= FIRST_SHOWN:
        return [Grid(heads, rows, labels + 1, caption)]
    return [
        Grid(heads, rows[:FIRST_SHOWN], labels + 1, f"{caption}: the first {FIRST_SHOWN}"),
        Grid(heads, rows, labels + 1, f"{caption}: all {len(rows):,}", is_folded=True),
    ]


@dataclass(frozen=True)
class Section:
    heading: str
    text: str | Sequence[str] = ""
    charts: Sequence[Chart] = ()
    grids: Sequence[Grid] = ()
    needs: str = "more data than this archive holds"
    """Shown instead when it has charts or tables, and all are empty."""
    links: Sequence[Link] = ()

    @property
    def paragraphs(self) -> list[str]:
        return [text for text in ([self.text] if isinstance(self.text, str) else self.text) if text]

    @property
    def drawn(self) -> list[Chart]:
        return [chart for chart in self.charts if any(chart.series.values())]

    @property
    def is_empty(self) -> bool:
        return (
            bool(self.charts or self.grids) and not self.drawn and not any(grid.rows for grid in self.grids)
        )


@dataclass
class Facts:
    database: duckdb.DuckDBPyConnection

    @cached_property
    def _metrics(self) -> dict[tuple[str, ...], Row]:
        rows = self.rows("from metrics order by all")
        return {(row["task"], row["model"], row["split"], row["metric"]): row for row in rows}

    def rows(self, query: str, *parameters: object) -> list[Row]:
        return records(self.database, query, *parameters)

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
        self, title: str, task: str, ending: str, metric: str, models: Iterable[str], y_label: str
    ) -> Chart:
        def points(model: str) -> list[Point]:
            found = [
                (split.partition(":")[0], (task, model, split, metric))
                for split in self.listed(2, task, ending)
            ]
            return [
                Point(int(congress), row["value"], "", row["low"], row["high"])
                for congress, key in found
                if (row := self._metrics.get(key)) and congress.isdecimal()
            ]

        series = {words.model(model): found for model in models if (found := points(model))}
        return Chart(
            title, "Congress", y_label, series, lines=True, percent="y" * (metric in ("error", "accuracy"))
        )

    def comparison(
        self,
        caption: str,
        task: str,
        splits: Iterable[str],
        metric: str,
        models: dict[str, str],
        style: str = ".3f",
    ) -> Grid:
        rows = [
            [words.cases(split), *(self.figure(task, model, split, metric, style=style) for model in models)]
            for split in splits
        ]
        return Grid(["Congress", *models.values()], [row for row in rows if any(row[1:])], 1, caption)


def named(*models: str) -> dict[str, str]:
    return {model: words.model(model) for model in models}


def by_party(rows: Iterable[Row], point: Callable[[Row], Point]) -> dict[str, list[Point]]:
    series: dict[str, list[Point]] = {}
    for row in rows:
        series.setdefault(row["caucus"] or "Neither", []).append(point(row))
    return dict(sorted(series.items()))
