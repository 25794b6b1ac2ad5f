"""Running a step, unless its tables were made from the same inputs by the same code."""

from functools import cache
from importlib import import_module
from importlib.metadata import version
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq
from threadpoolctl import threadpool_limits

from congress_platform.checks.expectations import evaluate, remembered
from congress_platform.checks.results import CheckResult, save_checks
from congress_platform.errors import UserError
from congress_platform.files import PACKAGE, checksum, fingerprint, read_json, replacing, write_json
from congress_platform.home import Home
from congress_platform.libraries import prepare_libraries
from congress_platform.memo import Memo
from congress_platform.results.glossary import COLUMNS
from congress_platform.results.imports import module_version
from congress_platform.results.step import Inputs, Step, Table
from congress_platform.sources.base import TYPES
from congress_platform.timeline.dating import marts_read
from congress_platform.timeline.record import Record
from congress_platform.warehouse.tables import memory_database, read_parquet

RESULT_TYPES = {**TYPES, "floats": pa.list_(pa.float64())}


def result_path(home: Home, name: str) -> Path:
    return home.results / f"{name}.parquet"


@cache
def step_code(step_function: str) -> str:
    libraries = [
        version(name) for name in ("numpy", "scipy", "scikit-learn", "pandas", "lightgbm", "networkx")
    ]
    return fingerprint(module_version(step_function.partition(":")[0]), libraries)


def step_version(home: Home, step: Step) -> str:
    paths = [home.marts / f"{name}.parquet" for name in sorted(marts_read(step.marts.split()))]
    paths += [result_path(home, name) for name in step.results.split()]
    if missing := [path.stem for path in paths if not path.exists()]:
        raise UserError(f"{step.name} needs these assets first: {', '.join(missing)}.")
    schemas = [arrow_schema(table).to_string() for table in step.tables]
    return fingerprint(step_code(step.function), schemas, home.as_of, [checksum(path) for path in paths])


def is_current(home: Home, step: Step) -> bool:
    made = all(result_path(home, table.name).exists() for table in step.tables)
    return made and read_json(home.results / f"{step.name}.json") == step_version(home, step)


def arrow_schema(table: Table) -> pa.Schema:
    return pa.schema(
        [(column, RESULT_TYPES[COLUMNS[column][0]]) for column in [*table.columns, "is_simulated"]]
    )


def run_step(home: Home, step: Step) -> bool:
    """Gives whether anything was computed."""
    if is_current(home, step):
        return False
    made_from, stamp = step_version(home, step), home.results / f"{step.name}.json"
    stamp.unlink(missing_ok=True)
    inputs = Inputs(
        Record(home.marts, step.marts.split(), home.as_of),
        {name: result_path(home, name) for name in step.results.split()},
        Memo(home.work / "memo" / step.name, step_code(step.function)),
    )
    prepare_libraries(home)
    module, _, function = step.function.partition(":")
    compute = getattr(import_module(f"{PACKAGE.name}.{module}"), function)
    # The matrices are small: more threads only get in each other's way, and would change the last digits.
    with threadpool_limits(1, user_api="blas"):
        made = compute(inputs)
    for table in step.tables:
        _write(home, table, made.get(table.name, ()) if isinstance(made, dict) else made)
    inputs.memo.forget_unused()
    write_json(stamp, made_from)
    return True


def _write(home: Home, table: Table, frame: Any) -> None:
    schema = arrow_schema(table)
    if len(frame):
        rows = pa.Table.from_pandas(
            frame[table.columns].assign(is_simulated=home.simulated), preserve_index=False
        )
        rows = (
            rows.replace_schema_metadata()
            .cast(schema)
            .sort_by([(key, "ascending") for key in table.key.split()])
        )
    else:
        rows = schema.empty_table()
    with replacing(result_path(home, table.name)) as scratch:
        pq.write_table(rows.combine_chunks(), scratch, compression="zstd")


def check_step(home: Home, step: Step) -> list[CheckResult]:
    """Judge a step's tables. Its rules may also read the step's inputs."""
    paths = {
        name: result_path(home, name)
        for name in [*(table.name for table in step.tables), *step.results.split()]
    }
    paths |= {name: home.marts / f"{name}.parquet" for name in step.marts.split()}

    def judge() -> list[CheckResult]:
        with memory_database() as database:
            for name, path in paths.items():
                read_parquet(database, [path]).create_view(name)
            found = [evaluate(table.name, table.all_rules, database, home.work) for table in step.tables]
        return [result for results in found for result in results]

    rules = [table.all_rules for table in step.tables]
    results = remembered(home.work, judge, rules, [checksum(path) for path in paths.values()])
    save_checks(home.results, step.name, results)
    return results
