"""Congresses as partitions."""

from collections.abc import Iterable

import dagster as dg

NAME = "congress"
CONGRESSES = dg.DynamicPartitionsDefinition(name=NAME)


def add_congresses(instance: dg.DagsterInstance, congresses: Iterable[int]) -> None:
    """Dagster takes a range of partitions in the order they were added, so that order is kept numerical."""
    known = list(instance.get_dynamic_partitions(NAME))
    wanted = [str(number) for number in sorted({*map(int, known), *congresses})]
    if wanted[: len(known)] != known:
        for key in known:
            instance.delete_dynamic_partition(NAME, key)
    instance.add_dynamic_partitions(NAME, wanted)


def range_tags(congresses: list[int]) -> dict[str, str]:
    return {
        "dagster/asset_partition_range_start": str(min(congresses)),
        "dagster/asset_partition_range_end": str(max(congresses)),
    }
