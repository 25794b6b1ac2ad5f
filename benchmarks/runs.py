"""Whole runs and commands, each in a new process."""

import json
import os
import shutil
import subprocess
import sys
import time
import zipfile
from pathlib import Path

from congress_platform import api
from congress_platform.results.catalog import STEPS
from congress_platform.simulation.archive import HOUSE_BILLS, write_archive
from congress_platform.sources.archive import congresses_in

PARTS = {
    "networks": "networks",
    "votes": "votes",
    "bills": "bills",
    "text": "bills",
    "influence": "influence",
}


def metered(home: Path, *arguments: object, per_asset: bool = False) -> tuple[float, float]:
    """Seconds and peak GB."""
    log, began = home.with_suffix(".json"), time.monotonic()
    command = [sys.executable, "-m", "benchmarks.metered", *map(str, (log, *arguments, "--home", home))]
    done = subprocess.run(command, capture_output=True, text=True)
    if done.returncode:
        sys.exit(done.stderr)
    seconds, assets = time.monotonic() - began, json.loads(log.read_text())
    if per_asset:
        part_of = {step.name: PARTS.get(step.function.partition(".")[0], "publication") for step in STEPS}
        part_of |= dict.fromkeys(("report", "release"), "publication")
        parts: dict[str, list[list[float]]] = {}
        for name, (spent, peak) in assets.items():
            parts.setdefault(part_of.get(name, "files to checked marts"), []).append([spent, peak])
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
    show(
        "whole graph, cold",
        metered(folder / "home", "run", "--archive", folder / "archive", "--offline", per_asset=True),
    )


def unchanged(_archive: Path, folder: Path) -> None:
    show("nothing changed", metered(folder / "home", "run", "--offline"))


def changed(archive: Path, folder: Path) -> None:
    """One in fifty of the newest Congress's House bills gains an action, and one goes."""
    congress = congresses_in(archive)[-1]
    name = Path(f"bills/{congress}/BILLSTATUS-{congress}-hr.zip")
    action = (
        f"<actions><item><actionDate>{1788 + 2 * congress}-01-15</actionDate><text>Hearings "
        "Held.</text></item>"
    ).encode()
    (folder / "archive" / name).unlink()
    with (
        zipfile.ZipFile(archive / name) as old,
        zipfile.ZipFile(folder / "archive" / name, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as new,
    ):
        for number, member in enumerate(old.namelist()[:-1]):
            new.writestr(member, old.read(member).replace(b"<actions>", action, number % 50 == 0))
    show("sitting Congress changed", metered(folder / "home", "run", "--offline", per_asset=True))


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
        times = []
        for _ in range(3):
            began = time.monotonic()
            subprocess.run(
                [sys.executable, "-m", "congress_platform", *arguments, "--home", folder / "home"],
                check=True,
                capture_output=True,
            )
            times.append(time.monotonic() - began)
        print(f"{'congress ' + arguments[0]:<32}{sorted(times)[1]:7.1f} s (median of 3)", flush=True)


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
