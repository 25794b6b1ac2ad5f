"""Ways to run the product from a test."""

import os
import shutil
import subprocess
import sys

import pandas as pd

from congress_platform.core.home import Home
from congress_platform.results.catalog import STEPS
from congress_platform.results.runner import result_path, run_step
from congress_platform.sources.archive import congresses_in
from congress_platform.sources.catalog import SOURCES
from congress_platform.sources.ingest import ingest
from congress_platform.warehouse.build import build_marts
from congress_platform.warehouse.project import read_manifest
from congress_platform.core.database import memory_database, read_parquet
from congress_platform.warehouse.tables import published

COMMAND = [sys.executable, "-m", "congress_platform"]


def congress(*arguments, expect=0, env=None, cwd=None):
    done = subprocess.run(
        [*COMMAND, *map(str, arguments)],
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


def build(home, archive, tests=False, congresses=None):
    """Files to marts by the plain functions, without Dagster."""
    home.adopt(archive, offline=True)
    for source in SOURCES.values():
        ingest(source, archive, home.raw, congresses or congresses_in(archive))
    manifest = read_manifest(home)
    wanted = [key for key, node in manifest["nodes"].items() if tests or node["resource_type"] != "test"]
    built, _ = build_marts(home, manifest, wanted)
    assert {key: outcome.message for key, outcome in built.items() if not outcome.stands} == {}
    return home


def run_steps(home, *tables):
    """The steps that the tables need, or all."""
    needed = set(tables)
    for step in reversed(STEPS):
        if needed & {table.name for table in step.tables}:
            needed |= set(step.results.split())
    for step in STEPS:
        if not tables or needed & {table.name for table in step.tables}:
            run_step(home, step)
    return home


def staged(home, query):
    """Rows from the marts and results that await publication."""
    with memory_database() as database:
        for path in [*home.marts.glob("*.parquet"), *home.results.glob("*.parquet")]:
            read_parquet(database, [path]).create_view(path.stem)
        return database.sql(query).fetchall()


def rows(home, query):
    with published(home) as database:
        return database.sql(query).fetchall()


def one(home, query):
    [(value,)] = rows(home, query)
    return value


def result(home, name):
    return pd.read_parquet(result_path(home, name))
