"""The home's Dagster instance, on SQLite."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, lru_cache
from typing import Any

import dagster as dg
from dagster._core.instance.ref import InstanceRef
from dagster._core.storage.event_log.sqlite import sqlite_event_log
from dagster._core.storage.runs.sqlite import sqlite_run_storage
from dagster._core.storage.schedules.sqlite import sqlite_schedule_storage
from dagster._core.storage.sqlite import SQLITE_BUSY_TIMEOUT_SECONDS
from sqlalchemy import URL, Engine, NullPool, create_engine, event
from sqlalchemy.exc import DatabaseError

from congress_platform.core.errors import UserError
from congress_platform.core.home import Home

STORAGES = (sqlite_event_log, sqlite_run_storage, sqlite_schedule_storage)


@lru_cache(maxsize=16)
def _engine(path: str) -> Engine:
    url = URL.create("sqlite", database=path)
    return create_engine(url, poolclass=NullPool, connect_args={"timeout": SQLITE_BUSY_TIMEOUT_SECONDS})


def engine_for(url: str, **_options: Any) -> Engine:
    """Dagster makes an engine for every event, which compiles its SQL anew, and from an unescaped path."""
    return _engine(url.removeprefix("sqlite:///"))


for storage in STORAGES:
    vars(storage)["create_engine"] = engine_for


class Instance(dg.DagsterInstance):
    """The home's `dagster.yaml` names this class, so that each of Dagster's processes imports this module."""

    @classmethod
    def config_schema(cls) -> dict[str, Any]:
        return {}

    config_defaults = staticmethod(InstanceRef.config_defaults)


@cache
def open_instance(home: Home) -> dg.DagsterInstance:
    """The run history of the home, or of its `--as-of` day."""
    home.dagster.mkdir(parents=True, exist_ok=True)
    reference = InstanceRef.from_dir(str(home.dagster), overrides={"telemetry": {"enabled": False}})
    try:
        return dg.DagsterInstance.from_ref(reference)
    except DatabaseError as error:
        raise UserError(
            f"The run history in {home.dagster} cannot be opened ({error.orig}). Deleting it costs one cold run."
        ) from None


@contextmanager
def quick_event_log() -> Iterator[None]:
    """Dagster connects to SQLite anew for each of a run's events.

    Closing a database's last connection writes its whole log back, so one is held open; and the log is synced
    at those checkpoints, not at every commit. A power cut can then cost the last events, but no table.
    """
    held: dict[str, sqlite3.Connection] = {}

    def connected(connection: sqlite3.Connection, _record: object) -> None:
        connection.execute("pragma synchronous = normal")
        path = connection.execute("pragma database_list").fetchone()[2]
        if path and path not in held:
            held[path] = sqlite3.connect(path, check_same_thread=False)
            held[path].execute("pragma schema_version").fetchall()

    event.listen(Engine, "connect", connected)
    try:
        yield
    finally:
        event.remove(Engine, "connect", connected)
        for connection in held.values():
            connection.close()
