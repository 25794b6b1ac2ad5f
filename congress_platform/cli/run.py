"""`congress run` and `congress demo`."""

import os
import shlex
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from urllib.parse import urlsplit

from congress_platform.cli.display import showing_progress
from congress_platform.cli.output import mark_simulated, say, warn
from congress_platform.cli.status import cautions, gather, set_aside_lines
from congress_platform.core import progress
from congress_platform.core.check_results import latest_checks
from congress_platform.core.congresses import first_day, parse_range, sitting_on, spans, today
from congress_platform.core.errors import UserError
from congress_platform.core.home import SIMULATED_MARKER, Home
from congress_platform.core.libraries import prepare_libraries
from congress_platform.downloads.publishers import FIRST_BILLSTATUS, downloads
from congress_platform.sources.archive import congresses_in
from congress_platform.sources.catalog import SOURCES
from congress_platform.warehouse.coverage import every_congress, loaded_congresses, remember_choice
from congress_platform.warehouse.project import parsed_project


def choose_archive(home: Home, archive: Path | None, offline: bool) -> Path:
    """The archive named, or else that of the last run."""
    path = archive.expanduser().resolve() if archive else home.archive
    if archive is None and home.simulated:
        raise UserError(
            f"The home {home.root} holds the simulated Congress: use `congress demo`, or another --home."
        )
    if archive is None and home.offline and not offline and not path.is_relative_to(home.root):
        raise UserError(
            f"The last run read {path} offline: add --offline, or --archive {path} to download into it."
        )
    if path.is_file() or (offline and not path.is_dir()):
        raise UserError(
            f"There is no archive folder at {path}: name one with --archive, or try `congress demo`."
        )
    if offline and not congresses_in(path):
        raise UserError(
            f"{path} holds no Congress: an archive has folders such as bills/116 (see docs/data-sources.md)."
        )
    return path


def run(
    home: Home, archive: Path | None, offline: bool, span: str | None, allow_shrink: bool, studies: bool
) -> None:
    asked = parse_range(span) if span else None
    path = choose_archive(home, archive, offline)
    offline = offline or (path / SIMULATED_MARKER).exists()
    if asked and offline and not set(asked) & set(congresses_in(path)):
        raise UserError(f"{path} holds none of the Congresses {span}; it has {spans(congresses_in(path))}.")
    if asked and not offline and asked[0] > sitting_on(today()):
        raise UserError(f"Congress {asked[0]} has not begun.")
    if home.as_of and home.as_of > today():
        raise UserError(f"--as-of {home.as_of} is in the future.")
    first = min([*(asked or congresses_in(path) or [FIRST_BILLSTATUS]), *loaded_congresses(home)])
    if home.as_of and home.as_of < first_day(first):
        raise UserError(
            f"--as-of {home.as_of} is before the first Congress of this run, which began on {first_day(first)}."
        )
    Home(home.root).create()
    with home.lock():
        home.adopt(path, offline)
        congresses = asked or every_congress(home, today())
        if offline:
            congresses = [congress for congress in congresses if congress in congresses_in(path)]
        _refresh(home, congresses, allow_shrink, studies)


def demo(given: Path | None) -> None:
    """The demo has a home of its own: the one named if that is free, or else `demo` inside it."""
    from congress_platform.simulation.archive import write_archive

    home = Home.at(given)
    named = given or os.environ.get("CONGRESS_HOME")
    is_free = not any(path.exists() for path in (home.raw, home.root / "archive"))
    if not home.simulated and not (named and is_free):
        home = Home.at(home.root / "demo")
    archive = home.root / "simulated-archive"
    home.create()
    with home.lock():
        write_archive(archive)
        home.adopt(archive, offline=True)
        _refresh(home, congresses_in(archive), allow_shrink=True, studies=True)


def _announce(home: Home, congresses: list[int]) -> None:
    mark_simulated(home)
    if home.offline:
        warn(f"Reading Congresses {spans(congresses)} from {home.archive}")
        return
    hosts = Counter(
        urlsplit(item.url).netloc for name in SOURCES for item in downloads(name, congresses, today())
    )
    warn(
        f"Fetching what is new for Congresses {spans(congresses)} into {home.archive} (up to about 500 MB a Congress):"
    )
    for host, count in hosts.items():
        warn(f"  {count:4} files from {host}")


def _refresh(home: Home, congresses: list[int], allow_shrink: bool, studies: bool) -> None:
    began = time.monotonic()
    _announce(home, congresses)
    remember_choice(home, congresses, today())
    prepare_libraries(home)
    problem = None
    with showing_progress():
        progress.begin("loading the graph")
        with ThreadPoolExecutor() as pool:  # dbt parses its project while Dagster is imported
            parsing = pool.submit(parsed_project, home)
            from congress_platform.defs.refresh import Refresh, refresh

            parsing.result()
        try:
            refresh(home, Refresh(congresses=congresses, studies=studies), allow_shrink)
        except UserError as error:
            problem = str(error)
    checks = latest_checks(home)
    unfetched = [result for result in checks if result.name == "downloads_succeeded" and not result.passed]
    if problem and not home.offline and not congresses_in(home.archive):
        hosts = sorted(
            {example.partition(": ")[2].split()[0] for result in unfetched for example in result.examples}
        )
        cause = (
            f"Nothing could be fetched from {', '.join(hosts)}" if hosts else "The publishers gave no bills"
        )
        problem = (
            f"{cause}, and the archive is empty. Use --archive DIR --offline for files you have, "
            "or try `congress demo`."
        )
    if problem:
        home.record_failure(problem)
        raise UserError(problem + (" The last good tables still stand." if home.release.exists() else ""))
    _summarise(home, time.monotonic() - began)
    if unfetched:
        count = sum(result.failures for result in unfetched)
        raise UserError(
            f"Published, but without {count:,} downloads that failed, such as {unfetched[0].examples[0]}."
        )


def _summarise(home: Home, seconds: float) -> None:
    state = gather(home)
    bills, roll_calls, forecasts = (
        sum(row[name] for row in state["congresses"]) for name in ("bills", "roll_calls", "forecasts")
    )
    kind = "simulated " if home.simulated else ""
    say(
        f"Done in {seconds:.0f} s: {bills:,} {kind}bills, {roll_calls:,} roll calls, {forecasts:,} forecasts."
    )
    for note in cautions(home, state["congresses"]):
        say(note)
    warnings = sum(not result["passed"] for result in state["checks"])
    say(
        f"{len(state['checks']) - warnings} checks passed, {warnings} warn; "
        f"{len(state['set_aside']):,} records set aside."
    )
    for line in set_aside_lines(state["set_aside"]):
        say(line)
    day = f" --as-of {home.as_of}" if home.as_of else ""
    say(f"Details: congress status --home {shlex.quote(str(home.root))}{day}")
    say(f"Report:  {home.report}")
