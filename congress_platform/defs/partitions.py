"""Congresses as partitions."""

import warnings
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Any

import dagster as dg

from congress_platform.core.congresses import sitting_on, today
from congress_platform.core.home import Home
from congress_platform.sources.archive import congresses_in
from congress_platform.warehouse.coverage import kept_congresses, loaded_congresses


def congress_partitions(home: Home, also: Iterable[int] = ()) -> dg.StaticPartitionsDefinition:
    """From the first Congress that the home has or keeps to the last. Being static, they take no other key."""
    known = {*kept_congresses(home, today()), *loaded_congresses(home), *congresses_in(home.archive), *also}
    known = known or {sitting_on(today())}
    return dg.StaticPartitionsDefinition([str(congress) for congress in range(min(known), max(known) + 1)])


@contextmanager
def by_congress(partitions: dg.StaticPartitionsDefinition | None) -> Iterator[dict[str, Any]]:
    """Around an asset's definition: the options that make a range of Congresses one run."""
    with warnings.catch_warnings(category=dg.BetaWarning, action="ignore"):  # about backfill policies
        yield {
            "partitions_def": partitions,
            "backfill_policy": dg.BackfillPolicy.single_run() if partitions else None,
        }


def partition_mapping(
    partitions: dg.StaticPartitionsDefinition, reads: Callable[[int, int], bool]
) -> dg.PartitionMapping:
    """`reads(congress, other)` says whether an asset's partition is handed that partition of its input."""
    keys = partitions.get_partition_keys()
    readers = {other: [key for key in keys if reads(int(key), int(other))] for other in keys}
    if all(found == [other] for other, found in readers.items()):
        return dg.IdentityPartitionMapping()
    # The first has none before it, and is handed nothing. It waits all the same, or a backfill would run it apart.
    readers[keys[0]] = sorted({keys[0], *readers[keys[0]]}, key=int)
    return dg.StaticPartitionMapping(readers)


def range_tags(first: int, last: int) -> dict[str, str]:
    if first == last:
        return {"dagster/partition": str(first)}
    return {"dagster/asset_partition_range_start": str(first), "dagster/asset_partition_range_end": str(last)}
