"""The asset `calendar`: each Congress's days.

A backfill finds its partitions by following partitioned assets down from partitioned roots, and the marts have no
partitions. Without this root, "Materialize all" would leave out everything after them.
"""

from collections.abc import Iterator, Sequence
from typing import Any

import dagster as dg

from congress_platform.core.congresses import first_day, last_day
from congress_platform.defs.events import materializing
from congress_platform.defs.history import History, Made, Partition
from congress_platform.defs.nodes import NEVER_MADE, Node, Stale
from congress_platform.defs.partitions import by_congress
from congress_platform.defs.resources import Platform, read_history

CALENDAR = "calendar"


class CalendarNode(Node):
    def __init__(self) -> None:
        self.name, self.assets, self.parents = CALENDAR, [CALENDAR], []

    def behind(self, history: History) -> Stale:
        return {}

    def due(self, history: History, congresses: Sequence[int]) -> Stale:
        return {
            congress: NEVER_MADE for congress in history.congresses if congress not in history.of(CALENDAR)
        }

    def definition(self, partitions: dg.StaticPartitionsDefinition) -> dg.AssetsDefinition:
        with by_congress(partitions) as options:

            @dg.asset(group_name=CALENDAR, code_version="the 20th Amendment", **options)
            def calendar(context: dg.AssetExecutionContext, platform: Platform) -> Iterator[Any]:
                """Each Congress's first and last day. A backfill reaches the assets after the marts through it."""
                days: dict[Partition, dict[str, str]] = {
                    n: {"first_day": str(first_day(n)), "last_day": str(last_day(n))}
                    for n in map(int, context.partition_keys)
                }
                made = {congress: Made(own["first_day"], {}) for congress, own in days.items()}
                history = read_history(platform.home, context.instance)
                with materializing(context, history, CALENDAR, made, days) as version:
                    yield dg.MaterializeResult(data_version=version)

        return calendar
