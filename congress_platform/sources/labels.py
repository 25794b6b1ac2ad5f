"""A user's own functional categories for bills, as CSV with the columns bill_id and category."""

from pathlib import Path

from congress_platform.sources.archive import contents, files_under
from congress_platform.sources.base import Source, schema
from congress_platform.sources.delimited import read_with_header, typed
from congress_platform.sources.sink import Sink

COLUMNS = schema("bill_id category")
CATEGORIES = ("trivial", "technical", "recurring", "important", "none")


def find(archive: Path, _partition: str) -> list[Path]:
    return files_under([archive / "labels"], r"\.(csv|tsv)$")


def parse(paths: list[Path], sink: Sink) -> None:
    for path in paths:
        file = sink.name(path)
        for _, data in contents(path):
            sink.add_table(
                file,
                "labels",
                typed(read_with_header(data, file, COLUMNS.names, sink), COLUMNS, COLUMNS.names, file, sink),
            )


SOURCE = Source(
    "labels",
    "Your own categories for bills: one row per bill and category.",
    "whole",
    {"labels": COLUMNS},
    find,
    parse,
    files="labels/*.csv",
    credit="Your own",
)
