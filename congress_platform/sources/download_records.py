"""The archive's record of its downloads, which says through which day a Congress's bills are complete."""

from datetime import datetime
from pathlib import Path

import orjson

from congress_platform.core.congresses import WASHINGTON
from congress_platform.core.files import checksum
from congress_platform.sources.archive import files_under
from congress_platform.sources.base import Rows, Source, schema, text
from congress_platform.sources.sink import Sink

FOLDER = "downloads"


def record_path(archive: Path, file: str) -> Path:
    return archive / FOLDER / f"{file}.json"


def _described(archive: Path, record: Path) -> Path:
    return archive / record.relative_to(archive / FOLDER).with_suffix("")


def find(archive: Path, congress: str) -> list[Path]:
    """The records, and the files they describe: a file replaced by hand voids its record."""
    records = files_under([archive / FOLDER / "bills" / congress], r"\.json$")
    records += files_under([archive / FOLDER / "legislators"], r"\.json$") if records else []
    return [*records, *(path for record in records if (path := _described(archive, record)).is_file())]


def parse_record(path: Path, sink: Sink) -> Rows:
    record, file = orjson.loads(path.read_bytes()), _described(sink.archive, path)
    if "checked_at" not in record or text(record["sha256"]) != (checksum(file) if file.is_file() else None):
        return {}
    checked_on = datetime.fromisoformat(record["checked_at"]).astimezone(WASHINGTON).date()
    return {"bill_downloads": [(int(sink.partition), sink.name(file), checked_on)]}


def parse(paths: list[Path], sink: Sink) -> None:
    sink.may_hold_nothing = True
    for path in paths:
        if path.is_relative_to(sink.archive / FOLDER):
            sink.add(FOLDER, sink.name(path), None, parse_record, path, sink)


SOURCE = Source(
    "download_records",
    "The day on which each file of bills or legislators was last confirmed with its publisher: one row per Congress "
    "and file.",
    "congress",
    {"bill_downloads": schema("congress:int file checked_on:date")},
    find,
    parse,
    files="downloads/bills/CONGRESS/*.json",
    credit="This platform",
)
