"""Whether a downloaded file is what it should be. The judge is the parser that will have to read it."""

import re
import shutil
import zipfile
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path, PurePosixPath

import pyarrow.parquet as pq

from congress_platform.core.congresses import first_day
from congress_platform.core.errors import UserError
from congress_platform.downloads.publishers import CURRENT_ROSTER, Download
from congress_platform.sources.catalog import SOURCES
from congress_platform.sources.download_records import FOLDER
from congress_platform.sources.ingest import parse_partition, parser_version
from congress_platform.sources.yaml_records import load

SMALLEST_SHARE_KEPT = 0.8
# A list in YAML that is cut between two entries still parses, so its entries are counted: table and column.
ENTRIES = {"legislators": ("people", "bioguide_id"), "committees": ("committees", "committee_id")}
FEC_DATES = {"weball": "cvg_end_dt", "pas2": "transaction_dt"}


class Wrong(Exception):
    """The message says how."""


class CutShort(Wrong):
    pass


def is_web_page(path: Path) -> bool:
    with path.open("rb") as file:
        return (
            re.search(rb"(?i)^\W*(\?xml[^>]*>\W*)?(!doctype html|html|head|body)\b", file.read(400))
            is not None
        )


def validate(
    download: Download, path: Path, archive: Path, allow_shrink: bool = False, raw: Path | None = None
) -> None:
    """Raises `Wrong` unless the file at `path` may take its place in the archive, or keep it.

    Texts that are already among the `raw` tables are not read again.
    """
    held = archive / download.file
    last = held if held.exists() and held != path and not allow_shrink else None
    if held.suffix in (".csv", ".yaml"):
        _require_uncut(path, last, held.suffix)
    with _parsed(download, path, archive, raw) as tables:
        rows = sum(pq.read_metadata(table).num_rows for table in tables.glob("*.parquet"))
        if not (rows or download.has_just_begun):
            raise Wrong("it holds no records")
        if download.source == "fec":
            _require_cycle(tables, int(download.partition))
        if download.source == "rosters":
            _require_committees(download, _values(tables, "seats", "committee_id"), archive)
        entries = _values(tables, *ENTRIES[download.source]) if download.source in ENTRIES else []
    if download.members:
        _require_members(download.members, path, last)
    if last and download.source in ENTRIES:
        _require_entries(download, entries, last, archive)


@contextmanager
def _parsed(download: Download, path: Path, archive: Path, raw: Path | None = None) -> Iterator[Path]:
    """The folder of raw tables that the file gives, in an archive of its own."""
    trial, name = archive / FOLDER / ".trial", download.file
    if name == CURRENT_ROSTER:
        name = f"committees/membership/{first_day(int(download.partition))}.yaml"
    shutil.rmtree(trial, ignore_errors=True)
    try:
        (trial / name).parent.mkdir(parents=True)
        (trial / name).symlink_to(path.resolve())
        parser = parser_version(SOURCES[download.source]) if raw else ""
        parse_partition(
            download.source, trial, trial / "raw", download.partition, [trial / name], parser, raw
        )
        yield trial / "raw" / download.source / download.partition
    except UserError as error:
        raise Wrong(str(error).replace(str(trial / name), "it").replace(name, "it")) from None
    finally:
        shutil.rmtree(trial, ignore_errors=True)


def _values(tables: Path, table: str, column: str) -> list[str]:
    return pq.ParquetFile(tables / f"{table}.parquet").read([column])[column].drop_null().to_pylist()


def _require_uncut(path: Path, last: Path | None, suffix: str) -> None:
    data = path.read_bytes()
    if last and 0 < len(data) < len(before := last.read_bytes().rstrip()) and before.startswith(data):
        raise CutShort("it is the last copy, cut short. If that is meant, run with --allow-shrink")
    header, row = data.partition(b"\n")[0], data.rpartition(b"\n")[2]
    if suffix == ".csv" and row and row.count(b",") < header.count(b","):
        raise Wrong("it is cut off within a row")


def _require_cycle(tables: Path, cycle: int) -> None:
    for table, column in FEC_DATES.items():
        years = Counter(written[-4:] for written in _values(tables, table, column))
        if years[str(cycle - 1)] + years[str(cycle)] < years.total() / 4:
            raise Wrong(f"it is about {years.most_common(1)[0][0]}, not the cycle of {cycle}")


def _require_committees(download: Download, listed: list[str], archive: Path) -> None:
    """A roster covers the committees that exist. Early in a Congress, one chamber may be ahead of the other."""
    known: list[object] = []
    with suppress(UserError, OSError):
        known = load(archive / "committees" / "committees-current.yaml", list)
    ids = {str(entry.get("thomas_id")) for entry in known if isinstance(entry, dict)}
    for chamber in ("House", "Senate"):
        expected = {key for key in ids if key[0] == chamber[0]}
        found = expected.intersection(listed)
        if len(found) < SMALLEST_SHARE_KEPT * len(expected) and (found or not download.has_just_begun):
            raise Wrong(f"it lists only {len(found)} of the {chamber}'s {len(expected)} committees")


def _require_members(start: str, path: Path, last: Path | None) -> None:
    def bills(zipped: Path) -> set[str]:
        with zipfile.ZipFile(zipped) as opened:
            names = (PurePosixPath(name).name for name in opened.namelist())
            return {name for name in names if re.match(rf"{start}\d", name, re.IGNORECASE)}

    if not (found := bills(path)):
        raise Wrong(f"it holds no file named {start}...")
    if last and zipfile.is_zipfile(last) and (before := bills(last)) and not before & found:
        raise Wrong("it holds none of the last copy's files. If that is meant, run with --allow-shrink")


def _require_entries(download: Download, entries: list[str], last: Path, archive: Path) -> None:
    """An election can replace a quarter of the members. Subcommittees, whose ids are longer, come and go."""
    before: list[str] = []
    with suppress(Wrong), _parsed(download, last, archive) as tables:
        before = _values(tables, *ENTRIES[download.source])
    new, old = (
        {key for key in keys if download.source != "committees" or len(key) == 4}
        for keys in (entries, before)
    )
    if len(new) < SMALLEST_SHARE_KEPT * len(old) or len(new & old) < len(old) / 2:
        raise Wrong(
            f"it has only {len(new & old):,} of the last copy's {len(old):,} entries. "
            "If that is meant, run with --allow-shrink"
        )
