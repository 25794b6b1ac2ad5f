"""Building the marts: dbt runs only the models and tests whose inputs or code changed."""

import shutil
import uuid
from collections.abc import Collection
from dataclasses import asdict, dataclass, field
from graphlib import TopologicalSorter
from pathlib import Path
from typing import Any

import duckdb

from congress_platform.core import progress
from congress_platform.core.check_results import EXAMPLES, CheckResult, save_checks
from congress_platform.core.errors import UserError
from congress_platform.core.files import fingerprint, point, read_json, write_json
from congress_platform.core.home import Home
from congress_platform.sources.loads import all_loads
from congress_platform.warehouse.project import parsed_project, project_version, run_dbt

Manifest = dict[str, Any]
DATABASE = "warehouse.duckdb"


@dataclass
class Built:
    """How a dbt model, seed or test last came out."""

    version: str
    status: str
    message: str = ""
    seconds: float = 0.0
    count: int | None = None
    """Rows of a table, or offending rows of a test."""
    examples: list[str] = field(default_factory=list)

    @property
    def stands(self) -> bool:
        return self.status in ("success", "pass", "warn")


def parents_first(manifest: Manifest) -> list[str]:
    return list(TopologicalSorter[str](manifest["parent_map"]).static_order())


def node_versions(home: Home, manifest: Manifest) -> dict[str, str]:
    """A fingerprint for each node, of its code and everything upstream, parents first."""
    loads = all_loads(home.raw)
    versions: dict[str, str] = {}
    for key in parents_first(manifest):
        if source := manifest["sources"].get(key):
            parts = [
                (load.partition, load.tables.get(source["name"]))
                for load in loads
                if load.source == source["schema"]
            ]
            versions[key] = fingerprint(parts, source["relation_name"])
        elif node := manifest["nodes"].get(key):
            code = node["checksum"], node.get("test_metadata"), node["unrendered_config"]
            parents = [versions[parent] for parent in sorted(manifest["parent_map"][key])]
            versions[key] = fingerprint(project_version("macros"), home.simulated, code, parents)
    return {key: value for key, value in versions.items() if key in manifest["nodes"]}


def last_built(home: Home) -> dict[str, Built]:
    return {
        key: Built(**saved) for key, saved in read_json(home.work / "warehouse" / "built.json", {}).items()
    }


def stale_nodes(home: Home, manifest: Manifest, built: dict[str, Built]) -> list[str]:
    def holds(key: str, version: str) -> bool:
        node = manifest["nodes"][key]
        exported = not is_mart(node) or (home.marts / f"{node['name']}.parquet").exists()
        return key in built and built[key].stands and built[key].version == version and exported

    return [key for key, version in node_versions(home, manifest).items() if not holds(key, version)]


def is_mart(node: dict[str, Any]) -> bool:
    return node["resource_type"] == "model" and node["fqn"][1] == "marts"


def build_marts(
    home: Home, manifest: Manifest, wanted: Collection[str] | None = None
) -> tuple[dict[str, Built], set[str]]:
    """Bring the wanted nodes and their ancestors up to date. Gives every node's outcome, and which ran now."""
    _require_raw_tables(home, manifest)
    built = last_built(home)
    needed = _with_ancestors(manifest, manifest["nodes"] if wanted is None else wanted)
    if not needed.intersection(stale_nodes(home, manifest, built)):
        return built, set()

    folder, built = _workspace(home, built)
    stale = [key for key in stale_nodes(home, manifest, built) if key in needed]
    state = home.work / "warehouse" / "built.json"
    state.unlink(missing_ok=True)  # if this run is killed, the next one starts afresh
    ran = _run(home, manifest, folder, stale)
    for key in ran:
        node = manifest["nodes"][key]
        if is_mart(node) and ran[key].stands:
            home.marts.mkdir(exist_ok=True)
            (folder / f"{node['name']}.parquet").replace(home.marts / f"{node['name']}.parquet")
    built = {key: outcome for key, outcome in (built | ran).items() if key in manifest["nodes"]}
    save_checks(
        home.work, "dbt", [result for key in built if (result := as_check(manifest, key, built[key]))]
    )
    write_json(state, {key: asdict(outcome) for key, outcome in built.items()})
    return built, set(ran)


def _require_raw_tables(home: Home, manifest: Manifest) -> None:
    loads = all_loads(home.raw)
    missing = {source["schema"] for source in manifest["sources"].values()} - {load.source for load in loads}
    if missing:
        raise UserError(f"The marts need these raw assets first: {', '.join(sorted(missing))}.")


def _with_ancestors(manifest: Manifest, keys: Collection[str]) -> set[str]:
    found, pending = set(), list(keys)
    while pending:
        if (key := pending.pop()) not in found:
            found.add(key)
            pending += manifest["parent_map"][key]
    return found


def _workspace(home: Home, built: dict[str, Built]) -> tuple[Path, dict[str, Built]]:
    """The folder to build in. A database that a killed run left, or that someone holds open, is given up."""
    link = home.work / "warehouse" / "current"
    if built and (link / DATABASE).exists():
        try:
            duckdb.connect(link.resolve() / DATABASE).close()
        except duckdb.Error:
            pass
        else:
            return link.resolve(), built
    shutil.rmtree(link.parent, ignore_errors=True)
    folder = link.parent / uuid.uuid4().hex[:12]
    (folder / "target").mkdir(parents=True)
    shutil.copy(parsed_project(home) / "partial_parse.msgpack", folder / "target")
    point(folder / "raw", home.raw)
    point(link, folder)
    return folder, {}


def _run(home: Home, manifest: Manifest, folder: Path, keys: list[str]) -> dict[str, Built]:
    results_file = folder / "target" / "run_results.json"
    results_file.unlink(missing_ok=True)
    names = [f"fqn:{'.'.join(manifest['nodes'][key]['fqn'])}" for key in keys]
    done = 0
    for event in run_dbt(
        [
            "build",
            "--exclude-resource-type",
            "unit_test",
            "--indirect-selection",
            "empty",
            "--select",
            *names,
        ],
        folder,
        home.simulated,
    ):
        if event["info"]["name"] in ("LogModelResult", "LogSeedResult", "LogTestResult"):
            done += 1
            progress.report(event["data"]["node_info"]["node_name"], done, len(keys))
    if not results_file.exists():
        raise UserError(f"dbt ended without results in {folder}: is the disk full?")
    versions, ran = node_versions(home, manifest), {}
    with duckdb.connect(folder / DATABASE, read_only=True) as database:
        sizes = dict(
            database.sql(
                "select table_name, estimated_size from duckdb_tables() where schema_name = 'main'"
            ).fetchall()
        )
        for result in read_json(results_file)["results"]:
            key = result["unique_id"]
            node = manifest["nodes"][key]
            ran[key] = Built(
                versions[key], result["status"], result["message"] or "", result["execution_time"]
            )
            ran[key].count = (
                result["failures"] if node["resource_type"] == "test" else sizes.get(node["name"])
            )
            if result["failures"]:
                rows = database.sql(
                    f"select * from {node['relation_name']} order by all limit {EXAMPLES}"
                ).fetchall()
                ran[key].examples = [" ".join(map(str, row)) for row in rows]
    return ran


def as_check(manifest: Manifest, key: str, outcome: Built) -> CheckResult | None:
    """A test's outcome as a check of the model that it is about."""
    node = manifest["nodes"][key]
    if node["resource_type"] != "test" or outcome.status == "skipped":
        return None
    about = node.get("attached_node") or node["config"]["meta"]["dagster"]["ref"]["name"]
    return CheckResult(
        asset=about.rpartition(".")[2],
        name=node["name"],
        description=node["description"],
        passed=outcome.status == "pass",
        blocking=node["config"]["severity"].lower() == "error" or outcome.status == "error",
        failures=outcome.count or 0,
        examples=[outcome.message] if outcome.status == "error" else outcome.examples,
    )
