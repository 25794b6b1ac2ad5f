"""Bringing one source's files in the archive up to date, and judging how that went."""

import shutil
from collections.abc import Sequence
from contextlib import closing
from datetime import date
from pathlib import Path

from congress_platform.core.check_results import EXAMPLES, CheckResult, save_checks
from congress_platform.core.congresses import today
from congress_platform.core.files import checksum, read_json, replacing, write_json
from congress_platform.core.home import Home
from congress_platform.downloads.fetch import Fetched, Fetcher
from congress_platform.downloads.publishers import CURRENT_ROSTER, downloads
from congress_platform.sources.archive import files_under
from congress_platform.sources.catalog import SOURCES

# With one of these missing for a night, every rate and model would be wrong.
ESSENTIAL = ("billstatus", "legislators")


def download_checks(source: str) -> list[tuple[str, str, bool]]:
    """Name, description and whether it blocks."""
    checks = [
        (
            "downloads_succeeded",
            "Every file was confirmed or fetched. Where one was not, the last good copy is used.",
            False,
        )
    ]
    if source in ESSENTIAL:
        checks.append(
            ("nothing_essential_is_missing", "No file failed to download without an earlier copy.", True)
        )
    return checks


def refresh_source(home: Home, source: str, congresses: Sequence[int], allow_shrink: bool) -> list[Fetched]:
    with closing(Fetcher(home.archive, allow_shrink, home.raw)) as fetcher:
        fetched = [fetcher.fetch(download) for download in downloads(source, congresses, today())]
    if any(item.file == CURRENT_ROSTER and item.state in ("downloaded", "unchanged") for item in fetched):
        keep_dated_roster(home.archive, today())
    return fetched


def keep_dated_roster(archive: Path, day: date) -> None:
    """The publisher has only today's roster, so each change gets a dated copy."""
    current, folder = archive / CURRENT_ROSTER, archive / "committees" / "membership"
    dated = files_under([folder], r"\.ya?ml$")
    if not dated or checksum(dated[-1]) != checksum(current):
        with replacing(folder / f"{day}.yaml", durable=True) as scratch:
            shutil.copyfile(current, scratch)


def _failures(home: Home, source: str) -> Path:
    return home.work / "downloads" / f"{source}.json"


def forget_other_failures(home: Home, congresses: Sequence[int]) -> None:
    """A refresh answers for the Congresses that it was asked for, and no others."""
    for source in SOURCES:
        if failed := read_json(_failures(home, source)):
            asked = {download.file for download in downloads(source, congresses, today())}
            write_json(_failures(home, source), {file: why for file, why in failed.items() if file in asked})


def check_downloads(home: Home, source: str, fetched: list[Fetched]) -> list[CheckResult]:
    """A failure stands until its file is tried again. An offline run takes the archive as it is."""
    path = _failures(home, source)
    tried = {item.file for item in fetched}
    failed = (
        {} if home.offline else {file: why for file, why in read_json(path, {}).items() if file not in tried}
    )
    failed |= {item.file: item.reason for item in fetched if item.state == "failed"}
    write_json(path, failed)
    lacking = [
        item.file for item in fetched if item.state == "failed" and not (home.archive / item.file).exists()
    ]
    results = []
    for name, description, blocking in download_checks(source):
        files = lacking if blocking else list(failed)
        examples = [f"{file}: {failed[file]}" for file in files[:EXAMPLES]]
        results.append(
            CheckResult(f"archive/{source}", name, description, not files, blocking, len(files), examples)
        )
    save_checks(home.work, f"archive/{source}", results)
    return results
