"""What Dagster has on record of each asset and partition. Nothing else says what is stale."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import dagster as dg

from congress_platform.core.congresses import first_day
from congress_platform.core.home import Home

Partition = int | None  # a Congress, or None for an asset without partitions
DATA_VERSION = "dagster/data_version"


@dataclass(frozen=True)
class Made:
    """What every materialization says of itself, in its metadata.

    Dagster's own data version is one for a whole range of partitions, so each partition's is kept here.
    """

    version: str
    made_from: Mapping[str, str]
    """The versions of its code and of each input."""
    parts: Mapping[str, Any] = field(default_factory=dict)
    """For a table without partitions, a version for each Congress; for a stored frame, its size too."""

    def metadata(self) -> dict[str, Any]:
        details = {"made_from": dict(self.made_from), "parts": dict(self.parts)}
        return {"version": self.version, "provenance": dg.MetadataValue.json(details)}


@dataclass(frozen=True)
class Entry:
    made: Made
    event: dg.AssetMaterialization
    storage_id: int
    timestamp: float

    @property
    def data_version(self) -> str:
        return (self.event.tags or {}).get(DATA_VERSION, "")


class History:
    """The latest materializations in an instance. An `--as-of` instance finds the marts' in `shared`."""

    def __init__(
        self, home: Home, instance: dg.DagsterInstance, shared: dg.DagsterInstance | None = None
    ) -> None:
        self.home, self.instance, self.shared = home, instance, shared
        self._latest: dict[str, dict[Partition, Entry]] = {}

    def load(self, names: list[str]) -> None:
        """Many assets in one query."""
        keys = [dg.AssetKey.from_user_string(name) for name in names if name not in self._latest]
        self._latest |= {key.to_user_string(): {} for key in keys}
        for record in self.instance.get_asset_records(keys) if keys else ():
            key, last = record.asset_entry.asset_key, record.asset_entry.last_materialization_record
            if last:
                found = self._of_partitions(key) if last.partition_key else [last]
                self._latest[key.to_user_string()] = dict(filter(None, map(_entry, found)))

    def _of_partitions(self, key: dg.AssetKey) -> list[dg.EventLogRecord]:
        ids = self.instance.get_latest_storage_id_by_partition(key, dg.DagsterEventType.ASSET_MATERIALIZATION)
        chosen = dg.AssetRecordsFilter(key, storage_ids=list(ids.values()))
        return list(self.instance.fetch_materializations(chosen, limit=len(ids)).records) if ids else []

    def of(self, name: str) -> dict[Partition, Entry]:
        self.load([name])
        return self._latest[name]

    def forget(self, names: list[str]) -> None:
        """After these assets were materialized."""
        for name in names:
            self._latest.pop(name, None)
        self.__dict__.pop("congresses", None)

    @cached_property
    def _marts(self) -> History:
        return History(self.home, self.shared) if self.shared else self

    def mart(self, name: str) -> Made:
        entry = self._marts.of(name).get(None)
        return entry.made if entry else Made("", {})

    def upstream(self, name: str) -> dict[Partition, Entry]:
        """Of a raw table or mart, which an `--as-of` run shares with the live one."""
        return self._marts.of(name)

    @cached_property
    def congresses(self) -> list[int]:
        """Those of which the marts hold bills or votes."""
        held = {int(key) for name in ("congresses", "roll_calls") for key in self.mart(name).parts}
        return sorted(
            number for number in held if not self.home.as_of or first_day(number) <= self.home.as_of
        )


def _entry(record: dg.EventLogRecord) -> tuple[Partition, Entry] | None:
    event = record.asset_materialization
    if event is None or "provenance" not in event.metadata:  # reported by hand, or by an earlier release
        return None
    details: Any = event.metadata["provenance"].value
    made = Made(str(event.metadata["version"].value), details["made_from"], details["parts"])
    partition = int(event.partition) if event.partition else None
    return partition, Entry(made, event, record.storage_id, record.timestamp)
