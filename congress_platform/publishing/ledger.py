"""Writing the ledger. A forecast that was published is a fact: files are added, and none is ever changed."""

from datetime import datetime
from pathlib import Path

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from congress_platform.core.files import replacing
from congress_platform.core.home import FORMAT_VERSION, Home
from congress_platform.warehouse.ledger import Entry, entries, entry_path, short_checksum

ABOUT_THE_ENTRY = ("made_at", "model_version")


def migrate(home: Home) -> None:
    """From format 1: each file keeps its bytes, and gains its revision and checksum in one rename.

    Readers take both kinds of name, so this can stop anywhere. The version comes first, to keep an older release out.
    """
    if home.settings.get("format_version") != FORMAT_VERSION:
        home.remember()
    for entry in entries(home):
        if entry.checksum is None and entry.is_sound:
            path = entry_path(home, entry.day, entry.congress, entry.revision, short_checksum(entry.path))
            path.parent.mkdir(exist_ok=True)
            entry.path.rename(path)


def append(home: Home, forecasts: Path, made_at: str, model_versions: dict[int, str]) -> None:
    """An entry for each Congress, unless its day's last entry already says the same."""
    migrate(home)
    table, last = pq.ParquetFile(forecasts).read(), {(e.day, e.congress): e for e in entries(home)}
    for group in table.group_by(["as_of", "congress"]).aggregate([]).to_pylist():
        day, congress = group["as_of"], group["congress"]
        rows = table.filter((pc.field("as_of") == day) & (pc.field("congress") == congress)).sort_by(
            "bill_id"
        )
        before = last.get((day, congress))
        if before and _says(before, rows):
            continue
        about = (datetime.fromisoformat(made_at).replace(tzinfo=None), model_versions[congress])
        for name, value in zip(ABOUT_THE_ENTRY, about, strict=True):
            rows = rows.append_column(name, pa.repeat(value, len(rows)))
        with replacing(unnamed := home.ledger / ".new", durable=True) as scratch:
            write_compactly(rows, scratch)
        path = entry_path(home, day, congress, before.revision + 1 if before else 1, short_checksum(unnamed))
        path.parent.mkdir(exist_ok=True)
        unnamed.rename(path)


def _says(entry: Entry, rows: pa.Table) -> bool:
    if not entry.is_sound:
        return False
    said = pq.ParquetFile(entry.path).read().sort_by("bill_id")
    return said.drop_columns([name for name in ABOUT_THE_ENTRY if name in said.column_names]).equals(rows)


def write_compactly(rows: pa.Table, path: Path) -> None:
    """Without loss. Chances have few digits, so most of their bytes are zero and compress to nothing."""
    encodings = {"bill_id": "DELTA_BYTE_ARRAY"} | {
        field.name: "BYTE_STREAM_SPLIT" for field in rows.schema if pa.types.is_floating(field.type)
    }
    repeating = [name for name in rows.column_names if name not in encodings]
    pq.write_table(
        rows,
        path,
        compression="zstd",
        compression_level=9,
        use_dictionary=repeating,
        column_encoding=encodings,
    )
