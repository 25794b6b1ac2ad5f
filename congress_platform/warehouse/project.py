"""The dbt project, and how to call dbt so that it writes nothing beside the project."""

import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import Any

from congress_platform.core.errors import UserError
from congress_platform.core.files import PACKAGE, checksum, fingerprint, replacing_folder
from congress_platform.core.home import Home

# Inside the package when installed from a wheel, beside it in a checkout.
PROJECT = next(path for path in (PACKAGE / "dbt_project", PACKAGE.parent / "dbt_project") if path.is_dir())


@cache
def project_version(*folders: str) -> str:
    """A fingerprint of the project's settings, the given folders, and the engines that run them."""
    paths = [PROJECT / "dbt_project.yml", PROJECT / "profiles.yml"]
    paths += [path for folder in folders for path in sorted((PROJECT / folder).rglob("*.*"))]
    engines = [version(name) for name in ("dbt-core", "dbt-duckdb", "duckdb")]
    return fingerprint(engines, [(path.name, checksum(path)) for path in paths])


def run_dbt(arguments: list[str], folder: Path, simulated: bool = False) -> Iterator[dict[str, Any]]:
    """Run dbt in `folder`, and give its log events as they come.

    dagster-dbt's own resource is not used for this: it first runs `dbt --version`, which asks PyPI for news.
    """
    settings = {name: value for name, value in os.environ.items() if not name.startswith("DBT_")} | {
        "DBT_PROJECT_DIR": str(PROJECT),
        "DBT_PROFILES_DIR": str(PROJECT),
        "DBT_TARGET_PATH": str(folder / "target"),
        "DBT_LOG_PATH": str(folder / "target"),
        "DBT_LOG_FORMAT": "json",
        "DBT_LOG_LEVEL_FILE": "none",
        "DBT_USE_COLORS": "false",
        "DBT_SEND_ANONYMOUS_USAGE_STATS": "false",
        "PYTHONUNBUFFERED": "1",
        "CONGRESS_SIMULATED": str(simulated).lower(),
    }
    command = [sys.executable, "-c", "from dbt.cli.main import cli; cli()", *arguments]
    problems = []
    with subprocess.Popen(
        command, cwd=folder, env=settings, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding="utf-8"
    ) as process:
        try:
            for line in process.stdout or ():
                event = json.loads(line) if line.startswith('{"data"') else None
                if event:
                    yield event
                if not event or event["info"]["name"] == "MainEncounteredError":
                    problems.append(event["info"]["msg"] if event else line)
        except BaseException:
            process.kill()
            raise
    if process.returncode not in (0, 1):  # 1 says that a model or test failed, which the results tell
        raise UserError(
            f"dbt stopped with status {process.returncode}: {' '.join(' '.join(problems).split())[-600:]}"
        )


def parsed_project(home: Home) -> Path:
    """dbt's target folder for this version of the project, parsed once per home."""
    from filelock import FileLock

    store = home.work / "dbt"
    link = store / project_version("models", "macros", "seeds", "tests")
    store.mkdir(parents=True, exist_ok=True)
    with FileLock(store / "parse.lock"):
        if not link.exists():
            with (
                replacing_folder(link, store / "versions") as folder,
                tempfile.TemporaryDirectory(dir=store) as scratch,
            ):
                list(run_dbt(["parse"], Path(scratch), home.simulated))
                for name in ("manifest.json", "partial_parse.msgpack"):
                    (Path(scratch) / "target" / name).rename(folder / name)
    return link


def read_manifest(home: Home) -> dict[str, Any]:
    return json.loads((parsed_project(home) / "manifest.json").read_bytes())


def mart_names() -> list[str]:
    return sorted(path.stem for path in (PROJECT / "models" / "marts").glob("*.sql"))
