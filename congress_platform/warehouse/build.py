"""The folder in which dbt builds, and what a build leaves there."""

import shutil
import tempfile
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import duckdb

from congress_platform.core.check_results import EXAMPLES, CheckResult
from congress_platform.core.errors import UserError
from congress_platform.core.files import point, read_json
from congress_platform.core.home import Home
from congress_platform.warehouse.project import PARTS, PROJECT, Project

DATABASE = "warehouse.duckdb"
SOUND = "sound"  # present while no build is under way


@dataclass
class Build:
    folder: Path
    columns: dict[str, dict[str, str]]
    """Each relation's columns, with their types."""
    rows: dict[str, int]
    seconds: dict[str, float] = field(default_factory=dict)
    """Of each model that was built."""
    checks: list[CheckResult] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)


def _current(home: Home) -> Path:
    return home.work / "warehouse" / "current"


def _built_models(home: Home) -> set[str]:
    """A database that a killed run left, or that someone holds open, is given up."""
    links = (_current(home), _current(home) / "raw")  # in a copy of the home they may be folders
    if not (
        all(map(Path.is_symlink, links))
        and all((_current(home) / name).exists() for name in (SOUND, DATABASE))
    ):
        return set()
    try:
        with duckdb.connect(_current(home).resolve() / DATABASE) as database:
            return {name for (name,) in database.sql("show tables").fetchall()}
    except duckdb.Error:
        return set()


class Workspace:
    """A copy of the project, beside a link to the raw tables, so that dbt writes nothing outside the home."""

    def __init__(self, home: Home, project: Project) -> None:
        self.home, self.project, self.built = home, project, _built_models(home)
        self.is_new = not self.built
        self.folder = (
            _current(home).parent / uuid.uuid4().hex[:12] if self.is_new else _current(home).resolve()
        )
        self._results = self.folder / "target" / "run_results.json"

    def prepare(self) -> None:
        if self.is_new:
            shutil.rmtree(self.folder.parent, ignore_errors=True)
            self.folder.mkdir(parents=True)
            point(self.folder / "raw", self.home.raw)
            point(_current(self.home), self.folder)
        (self.folder / "target").mkdir(exist_ok=True)
        for name in PARTS:
            if (PROJECT / name).is_dir():
                shutil.rmtree(self.folder / name, ignore_errors=True)
            for path in [PROJECT / name, *sorted((PROJECT / name).rglob("*"))]:
                copy = self.folder / path.relative_to(PROJECT)
                copy.mkdir() if path.is_dir() else shutil.copyfile(path, copy)
        shutil.copyfile(
            self.project.parsed / "partial_parse.msgpack", self.folder / "target" / "partial_parse.msgpack"
        )
        self._results.unlink(missing_ok=True)
        (self.folder / SOUND).unlink(missing_ok=True)

    @contextmanager
    def writable(self) -> Iterator[None]:
        """Around dbt's run. DuckDB would put its log before the first `?` of the path, outside the home.

        So a database at such a path is lent to a temporary folder.
        """
        stored = self.folder / DATABASE
        if "?" not in str(stored):
            yield
            return
        with tempfile.TemporaryDirectory() as folder:
            lent = Path(folder) / DATABASE
            shutil.move(stored, lent) if stored.exists() else duckdb.connect(lent).close()
            stored.symlink_to(lent)
            yield
            stored.unlink()
            shutil.move(lent, stored)

    def arguments(self, selected: list[str]) -> list[str]:
        names = [f"fqn:{'.'.join(self.project.nodes[name]['fqn'])}" for name in selected]
        options = ["--exclude-resource-type", "unit_test", "--indirect-selection", "empty"]
        return ["build", *options, "--select", " ".join(names)]

    def collect(self, models: list[str], last_words: str) -> Build:
        """How the build came out. The files of these models, if they are marts, take the place of the last."""
        if (results := read_json(self._results, {}).get("results")) is None:
            raise UserError(
                f"dbt ended without results in {self.folder}: {last_words or 'is the disk full?'}"
            )
        with duckdb.connect(self.folder / DATABASE, read_only=True) as database:
            sizes = "select table_name, estimated_size from duckdb_tables() where schema_name = 'main'"
            build = Build(self.folder, {}, dict(database.sql(sizes).fetchall()))
            columns = """select table_name, column_name, data_type from duckdb_columns()
                where schema_name = 'main' order by column_index"""
            for table, column, kind in database.sql(columns).fetchall():
                build.columns.setdefault(table, {})[column] = kind.lower()
            for result in (result for result in results if result["status"] != "skipped"):
                node = self.project.manifest["nodes"][result["unique_id"]]
                if node["resource_type"] == "test":
                    build.checks.append(self._as_check(database, node, result))
                elif result["status"] == "success":
                    build.seconds[node["name"]] = round(result["execution_time"], 2)
                else:
                    build.problems.append(" ".join(result["message"].split()))
        build.problems += [check.summary() for check in build.checks if check.blocks]
        self.home.marts.mkdir(exist_ok=True)
        for name in (name for name in models if name in self.project.marts and name in build.seconds):
            (self.folder / f"{name}.parquet").replace(self.home.marts / f"{name}.parquet")
        (self.folder / SOUND).touch()
        return build

    def _as_check(
        self, database: duckdb.DuckDBPyConnection, node: dict[str, Any], result: dict[str, Any]
    ) -> CheckResult:
        examples = [result["message"]] if result["status"] == "error" else []
        if result["failures"]:
            rows = database.sql(
                f"select * from {node['relation_name']} order by all limit {EXAMPLES}"
            ).fetchall()
            examples = [" ".join(map(str, row)) for row in rows]
        return CheckResult(
            asset=self.project.tests[node["name"]],
            name=node["name"],
            description=node["description"],
            passed=result["status"] == "pass",
            blocking=node["config"]["severity"].lower() == "error" or result["status"] == "error",
            failures=result["failures"] or 0,
            examples=examples,
        )
