"""Ways to run the product from a test."""

import os
import shutil
import subprocess
import sys
from contextlib import contextmanager

import dagster as dg
import pandas as pd

from congress_platform.core.database import memory_database, read_parquet
from congress_platform.core.home import Home
from congress_platform.defs.catalog import MAKERS
from congress_platform.defs.instance import open_instance
from congress_platform.defs.refresh import Refresh, refresh
from congress_platform.sources.archive import congresses_in
from congress_platform.warehouse.project import mart_names
from congress_platform.warehouse.tables import published

COMMAND = [sys.executable, "-m", "congress_platform"]


def congress(*arguments, expect=0, env=None, cwd=None, command=COMMAND):
    done = subprocess.run(
        [*command, *map(str, arguments)],
        capture_output=True,
        text=True,
        env={**os.environ, **(env or {})},
        cwd=cwd,
    )
    assert done.returncode == expect, done.stdout + done.stderr
    assert "Traceback" not in done.stderr
    return done


def new_home(folder, parsed=None):
    """`parsed` is a home whose parsed dbt project saves this one the wait."""
    home = Home.at(folder)
    home.create()
    if parsed:
        shutil.copytree(parsed.work / "dbt", home.work / "dbt", symlinks=True)
    return home


def copy_of(home, folder):
    return Home.at(shutil.copytree(home.root, folder, symlinks=True))


def build(home, archive, *assets, congresses=None):
    """The graph, from files to the marts and to these assets."""
    home.adopt(archive, offline=True)
    refresh(home, Refresh(congresses=congresses or congresses_in(archive), assets=[*mart_names(), *assets]))
    return home


@contextmanager
def materializations(home):
    """Gives a set that, after the block, holds each asset and partition that was materialized in it."""
    instance, found = open_instance(home), set()
    before = set(instance.get_run_ids())
    yield found
    for run_id in set(instance.get_run_ids()) - before:
        for entry in instance.all_logs(run_id, of_type=dg.DagsterEventType.ASSET_MATERIALIZATION):
            event = entry.asset_materialization
            name = event.asset_key.to_user_string()
            if (
                name not in MAKERS or MAKERS[name].name == entry.step_key
            ):  # not just a model's scores being added
                found.add((name, event.partition and int(event.partition)))


def assert_same_tables(home, other):
    tables = sorted((other.root / "tables").glob("*.parquet"))
    assert len(tables) > 50
    for path in tables:
        pd.testing.assert_frame_equal(
            pd.read_parquet(home.root / "tables" / path.name), pd.read_parquet(path), obj=path.name
        )


def _files(home, name):
    return sorted(path for path in (home.results / name).glob("*.parquet") if path.stem != "none")


def staged(home, query):
    """Rows from the marts and results that await publication."""
    with memory_database() as database:
        for path in home.marts.glob("*.parquet"):
            read_parquet(database, [path]).create_view(path.stem)
        for folder in home.results.glob("*"):
            if files := _files(home, folder.name):
                read_parquet(database, files).create_view(folder.name)
        return database.sql(query).fetchall()


def rows(home, query):
    with published(home) as database:
        return database.sql(query).fetchall()


def one(home, query):
    [(value,)] = rows(home, query)
    return value


def result(home, name):
    return pd.read_parquet(_files(home, name))
