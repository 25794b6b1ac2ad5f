"""Whole runs and commands, each in a new process."""

import json
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path
from typing import Any

from benchmarks.last_day import take_back_last_day, take_back_last_texts
from congress_platform import api
from congress_platform.core.progress import OVERHEAD
from congress_platform.defs.catalog import TABLE_ASSETS
from congress_platform.simulation.archive import HOUSE_BILLS, write_archive

GROUPS = {asset.name: asset.group for asset in TABLE_ASSETS} | dict.fromkeys(
    ("report", "release"), "publication"
)


def group_of(label: str) -> str:
    if label.endswith(" checks"):
        return "checks"
    if label.startswith(("archive/", "raw/", "dbt")):
        return "dbt" if label.startswith("dbt") else "files to raw tables"
    return GROUPS.get(label, f"imports and {OVERHEAD}")


def metered(home: Path, *arguments: object, per_asset: bool = False) -> tuple[float, float]:
    """Seconds and peak GB."""
    log, began = home.with_suffix(".json"), time.monotonic()
    command = [sys.executable, "-m", "benchmarks.metered", *map(str, (log, *arguments, "--home", home))]
    done = subprocess.run(command, capture_output=True, text=True)
    if done.returncode:
        sys.exit(done.stderr)
    seconds, assets = time.monotonic() - began, json.loads(log.read_text())
    if per_asset:
        parts: dict[str, list[list[float]]] = {}
        for name, (spent, peak) in assets.items():
            parts.setdefault(group_of(name), []).append([spent, peak])
            if spent >= 1:
                print(f"    {name:<28}{spent:7.1f} s {peak:5.1f} GB")
        for name, found in parts.items():
            print(f"  {name:<30}{sum(row[0] for row in found):7.1f} s {max(row[1] for row in found):5.1f} GB")
    return seconds, max(peak for _, peak in assets.values())


def show(name: str, measured: tuple[float, float]) -> None:
    print(f"{name:<32}{measured[0]:7.1f} s {measured[1]:5.1f} GB", flush=True)


def cold(archive: Path, folder: Path) -> None:
    shutil.rmtree(folder / "home", ignore_errors=True)
    shutil.rmtree(folder / "archive", ignore_errors=True)
    shutil.copytree(archive, folder / "archive", copy_function=os.symlink)
    arguments = ["run", "--archive", folder / "archive", "--offline", "--no-studies"]
    show("cold, to released forecasts", metered(folder / "home", *arguments, per_asset=True))


def studies(_archive: Path, folder: Path) -> None:
    show("the studies after that", metered(folder / "home", "run", "--offline", per_asset=True))


def unchanged(_archive: Path, folder: Path) -> None:
    show("nothing changed", metered(folder / "home", "run", "--offline"))


def _arrive_again(archive: Path, folder: Path, name: str, changed: list[Path]) -> None:
    metered(folder / "home", "run", "--offline")
    for path in changed:
        path.unlink()
        path.symlink_to(archive / path.relative_to(folder / "archive"))
    show(
        f"{name}, to released forecasts",
        metered(folder / "home", "run", "--offline", "--no-studies", per_asset=True),
    )
    show("the studies after that night", metered(folder / "home", "run", "--offline", per_asset=True))


def night(archive: Path, folder: Path) -> None:
    """The newest Congress's last working day is taken back, and then arrives again."""
    _arrive_again(archive, folder, "a night", take_back_last_day(folder / "archive", folder / "home"))


def night_with_text(archive: Path, folder: Path) -> None:
    changed = [
        *take_back_last_day(folder / "archive", folder / "home"),
        *take_back_last_texts(folder / "archive"),
    ]
    _arrive_again(archive, folder, "a night with new texts", changed)


def command_seconds(arguments: list[Any], home: Path) -> float:
    began = time.monotonic()
    command = [sys.executable, "-m", "congress_platform", *arguments, "--home", home]
    subprocess.run(command, check=True, capture_output=True)
    return time.monotonic() - began


def commands(_archive: Path, folder: Path) -> None:
    query = (
        "from bill_forecasts join bill_metadata using (bill_id) where bill_type = 'hr' "
        "and stage = 'hearing' and on_committee order by bill_id limit 1"
    )
    bill = api.query(query, folder / "home").iloc[0]
    asked = [
        ["sql", "select congress, avg(survived_committee::int) from bill_outcomes group by 1"],
        ["bill", bill.bill_id],
        ["member", bill.sponsor_id],
        ["whip", bill.bill_id],
        ["recruit", bill.bill_id],
        [
            "draft",
            "--title",
            bill.title,
            "--sponsor",
            bill.sponsor_id,
            "--committee",
            bill.committee_ids.split()[0],
        ],
        ["influence"],
    ]
    for arguments in asked:
        times = [command_seconds(arguments, folder / "home") for _ in range(3)]
        print(f"{'congress ' + arguments[0]:<32}{sorted(times)[1]:7.1f} s (median of 3)", flush=True)


def replication(_archive: Path, folder: Path) -> None:
    """`score` is given all our predictions of bills, and then of votes."""
    home = folder / "home"
    for file_format in ("parquet", "csv"):
        written = folder / f"replication-{file_format}"
        shutil.rmtree(written, ignore_errors=True)
        asked = {f"export, {file_format}": ["export", written, "--format", file_format]}
        asked |= {
            f"score {kind}s, {file_format}": ["score", written / f"{kind}_predictions.{file_format}"]
            for kind in ("bill", "vote")
        }
        for name, arguments in asked.items():
            print(f"{'congress ' + name:<32}{command_seconds(arguments, home):7.1f} s", flush=True)


def demo(_archive: Path, folder: Path) -> None:
    shutil.rmtree(folder / "demo", ignore_errors=True)
    show("demo", metered(folder / "demo", "demo"))


def scale(_archive: Path, folder: Path) -> None:
    for house_bills in (HOUSE_BILLS, 10 * HOUSE_BILLS):
        home = folder / f"scale-{house_bills}"
        shutil.rmtree(home, ignore_errors=True)
        write_archive(home / "files", house_bills=house_bills)
        show(
            f"simulated, {house_bills:,} H.R. each",
            metered(home, "run", "--archive", home / "files", "--offline"),
        )
