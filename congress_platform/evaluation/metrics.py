"""Metrics as rows."""

from collections.abc import Iterable

import numpy as np
import pandas as pd

from congress_platform.evaluation.scores import Score

METRIC_KEY, METRIC_VALUES = "task model split metric", "value low high rows"


class Metrics:
    def __init__(self) -> None:
        self._rows: list[tuple[object, ...]] = []

    def add(self, task: str, model: str, split: str, scores: Iterable[Score], rows: int) -> None:
        self._rows += [(task, model, split, *score, int(rows)) for score in scores]

    def count(self, task: str, model: str, split: str, rows: int, **values: float) -> None:
        """Figures that have no interval."""
        self.add(
            task, model, split, ((name, float(value), np.nan, np.nan) for name, value in values.items()), rows
        )

    def frame(self) -> pd.DataFrame:
        return pd.DataFrame(self._rows, columns=f"{METRIC_KEY} {METRIC_VALUES}".split())
