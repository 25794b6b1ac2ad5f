"""The dbt project: its models, their parents and tests, and a version of each one's code."""

import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Collection, Mapping
from functools import cache, cached_property
from graphlib import TopologicalSorter
from importlib.metadata import version
from pathlib import Path
from typing import Any

from congress_platform.core.errors import UserError
from congress_platform.core.files import (
    PACKAGE,
    checksum,
    fingerprint,
    read_json,
    replacing_folder,
    write_json,
)
from congress_platform.core.home import Home

# Inside the package when installed from a wheel, beside it in a checkout.
PROJECT = next(path for path in (PACKAGE / "dbt_project", PACKAGE.parent / "dbt_project") if path.is_dir())


PARTS = ("dbt_project.yml", "profiles.yml", "macros", "models", "seeds", "tests")
PARSED = ("manifest.json", "partial_parse.msgpack")


@cache
def _engines() -> list[str]:
    return [version(name) for name in ("dbt-core", "dbt-duckdb", "duckdb")]


@cache
def project_version() -> str:
    paths = [
        path
        for name in PARTS
        for path in [PROJECT / name, *sorted((PROJECT / name).rglob("*"))]
        if path.is_file()
    ]
    return fingerprint(_engines(), [(path.name, checksum(path)) for path in paths])


def dbt_environment(folder: Path, simulated: bool) -> dict[str, str]:
    """This process's, with the project's settings in place of any of the user's own for dbt."""
    return {name: value for name, value in os.environ.items() if not name.startswith("DBT_")} | {
        "DBT_PROFILES_DIR": str(PROJECT),
        "DBT_TARGET_PATH": str(folder / "target"),
        "DBT_LOG_PATH": str(folder / "target"),
        "DBT_LOG_LEVEL_FILE": "none",
        "DBT_USE_COLORS": "false",
        "DBT_SEND_ANONYMOUS_USAGE_STATS": "false",
        "CONGRESS_SIMULATED": str(simulated).lower(),
    }


def _parse(folder: Path, simulated: bool) -> None:
    """In a process of its own, so that it can run while Dagster is imported."""
    command = [
        sys.executable,
        "-c",
        "from dbt.cli.main import cli; cli()",
        "parse",
        "--project-dir",
        str(PROJECT),
    ]
    done = subprocess.run(
        command, cwd=folder, env=dbt_environment(folder, simulated), capture_output=True, text=True
    )
    if done.returncode:
        raise UserError(
            f"dbt could not parse its project: {' '.join((done.stdout + done.stderr).split())[-600:]}"
        )


def _checksums(folder: Path) -> list[str]:
    return [checksum(folder / name) for name in PARSED if (folder / name).exists()]


def _is_parsed(folder: Path) -> bool:
    return read_json(folder / "checksums.json") == _checksums(folder)


def parsed_project(home: Home) -> Path:
    """dbt's target folder for this version of the project, parsed once per home."""
    from filelock import FileLock

    store = home.work / "dbt"
    link = store / project_version()
    store.mkdir(parents=True, exist_ok=True)
    with FileLock(store / "parse.lock"):
        if not _is_parsed(link):
            with (
                replacing_folder(link, store / "versions") as folder,
                tempfile.TemporaryDirectory(dir=store) as scratch,
            ):
                _parse(Path(scratch), home.simulated)
                for name in PARSED:
                    (Path(scratch) / "target" / name).rename(folder / name)
                write_json(folder / "checksums.json", _checksums(folder))
    return link


def asset_name(node: Mapping[str, Any]) -> str:
    return f"raw/{node['source_name']}" if node["resource_type"] == "source" else node["name"]


class Project:
    """Models and seeds go by the names of their assets."""

    def __init__(self, home: Home) -> None:
        self.parsed, self.simulated = parsed_project(home), home.simulated
        self.manifest = manifest = json.loads((self.parsed / "manifest.json").read_bytes())
        by_id = manifest["nodes"] | manifest["sources"]
        order = [
            key
            for key in TopologicalSorter[str](manifest["parent_map"]).static_order()
            if key in manifest["nodes"]
        ]
        self.nodes: dict[str, dict[str, Any]] = {by_id[key]["name"]: by_id[key] for key in order}
        self.models = {name: node for name, node in self.nodes.items() if node["resource_type"] != "test"}
        """Parents first."""
        self.marts = [name for name, node in self.models.items() if node["fqn"][1] == "marts"]
        self.parents = {
            name: sorted({asset_name(by_id[key]) for key in manifest["parent_map"][node["unique_id"]]})
            for name, node in self.nodes.items()
        }
        self.tests = {
            name: (node.get("attached_node") or node["config"]["meta"]["dagster"]["ref"]["name"]).rpartition(
                "."
            )[2]
            for name, node in self.nodes.items()
            if name not in self.models
        }
        """The model that each test is about."""

    def _code(self, node: Mapping[str, Any]) -> list[object]:
        macros, pending = {}, list(node["depends_on"]["macros"])
        while pending:
            if (key := pending.pop()) not in macros and key.startswith(f"macro.{node['package_name']}."):
                macros[key] = self.manifest["macros"][key]["macro_sql"]
                pending += self.manifest["macros"][key]["depends_on"]["macros"]
        sources = [
            self.manifest["sources"][key]["relation_name"]
            for key in node["depends_on"].get("nodes", [])
            if key.startswith("source.")
        ]
        return [
            node["checksum"],
            node["unrendered_config"],
            node.get("test_metadata"),
            macros,
            sorted(sources),
        ]

    @cached_property
    def code_versions(self) -> dict[str, str]:
        """Of each model's SQL, settings, macros and tests, and of the engines."""
        return {
            name: fingerprint(
                _engines(),
                self.simulated,
                self._code(node),
                [self._code(self.nodes[test]) for test in sorted(self.tests) if self.tests[test] == name],
            )
            for name, node in self.models.items()
        }

    def with_descendants(self, names: Collection[str]) -> list[str]:
        found = set(names)
        for name in self.models:
            if found.intersection(self.parents[name]):
                found.add(name)
        return [name for name in self.models if name in found]

    def with_ancestors(self, names: Collection[str]) -> set[str]:
        """Raw tables too."""
        found = set(names)
        for name in reversed(self.nodes):
            if name in found:
                found.update(self.parents[name])
        return found

    def tests_reading(self, names: Collection[str]) -> list[str]:
        return [test for test in self.tests if {self.tests[test], *self.parents[test]}.intersection(names)]


def mart_names() -> list[str]:
    return sorted(path.stem for path in (PROJECT / "models" / "marts").glob("*.sql"))
