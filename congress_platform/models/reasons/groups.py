"""Related features speak once. A group may speak only through a fact that points the way its effect does."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

UP, DOWN = 1, -1
Facts = Iterator[tuple[int, str]]
"""What is true of a bill, most telling first: the way that common sense says it points, and a sentence."""


@dataclass(frozen=True)
class Group:
    features: tuple[str, ...]
    facts: Callable[[Any], Facts]

    def sentence(self, bill: Any, effect: float) -> str | None:
        return next((words for way, words in self.facts(bill) if way * effect > 0), None)


def by_group(values: np.ndarray, names: list[str], groups: dict[str, Group], index: pd.Index) -> pd.DataFrame:
    """Features' values, summed. A feature of no group is left to the remainder."""
    members = np.array([np.isin(names, group.features) for group in groups.values()], float)
    return pd.DataFrame(values @ members.T, index, list(groups))


def counted(number: float, noun: str) -> str:
    return f"{number:,.0f} {noun}{'' if number == 1 else 's'}"


def in_words(day: pd.Timestamp) -> str:
    return f"{day.day} {day:%B %Y}"


def chambers(bill: Any) -> tuple[str, str]:
    """Its own, and the other."""
    return ("Senate", "House") if bill.is_senate_bill else ("House", "Senate")
