"""What the planner needs to know of any group of assets that one function makes."""

import time
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence

import dagster as dg

from congress_platform.defs.history import Entry, History, Partition

Stale = dict[Partition, str]  # each stale partition, with the reason
NEVER_MADE = "never made"
REMEDY = "Launch the job `refresh`, or run `congress run`: either makes all that is behind."
FRESHNESS_HOURS = 20  # an asset with a freshness policy is confirmed daily, even if nothing changed


class Node(ABC):
    name: str
    assets: list[str]
    parents: list[str]
    is_study = False
    is_shared = False
    """Whether an `--as-of` run uses the live home's."""

    @abstractmethod
    def definition(self, partitions: dg.StaticPartitionsDefinition) -> dg.AssetsDefinition: ...

    @abstractmethod
    def behind(self, history: History) -> Stale:
        """What is older than its code or its inputs, by Dagster's records, or has lost its file."""

    def due(self, history: History, congresses: Sequence[int]) -> Stale:
        """What a refresh of these Congresses makes: that, and what has changed outside Dagster."""
        return self.behind(history)

    def selection(self, history: History) -> tuple[list[str], list[dg.AssetCheckKey]]:
        """The assets to materialize when any is due, and checks of other assets to run with them."""
        return self.assets, []


def why_stale(entry: Entry | None, made_from: Mapping[str, str]) -> str | None:
    if entry is None:
        return NEVER_MADE
    was = entry.made.made_from
    changed = sorted(name for name in {*was, *made_from} if was.get(name) != made_from.get(name))
    return f"{', '.join(changed)} changed" if changed else None


def is_a_day_old(entry: Entry) -> bool:
    return time.time() - entry.timestamp > FRESHNESS_HOURS * 3600
