"""A user's own functional categories for bills: a table with the columns bill_id and category."""

import re
from pathlib import Path

from congress_platform.sources.archive import files_under
from congress_platform.sources.base import Malformed, Rows, Source, schema
from congress_platform.sources.sink import Sink
from congress_platform.sources.user_files import WORKBOOKS, NoHeader, read_rows

COLUMNS = schema("bill_id category")
CATEGORIES = ("trivial", "technical", "recurring", "important", "none")


def parse_label(row: dict[str, str]) -> Rows:
    bill_id, category = (row.get(name, "") for name in COLUMNS.names)
    if not re.fullmatch(r"[hs][a-z. ]*\d+ ?- ?\d+", bill_id.lower()):
        raise Malformed(f"{bill_id!r} is not a bill id such as hr748-113")
    if category.lower() not in CATEGORIES:
        raise Malformed(f"the category {category!r} is not one of {', '.join(CATEGORIES)}")
    return {"labels": [(bill_id, category)]}


def find(archive: Path, _partition: str) -> list[Path]:
    """Excel saves Unicode text as .txt, and keeps a file named ~$... beside an open workbook."""
    endings = "|".join(map(re.escape, (".csv", ".tsv", ".txt", *WORKBOOKS)))
    return files_under([archive / "labels"], rf"^(?!(.*/)?(~\$|readme)).*({endings})$")


def parse(paths: list[Path], sink: Sink) -> None:
    sink.may_hold_nothing = True
    for path in paths:
        file = sink.name(path)
        try:
            for number, row in read_rows(path, {name: (name,) for name in COLUMNS.names}, CATEGORIES):
                sink.add(file, file, f"row {number}", parse_label, row)
        except NoHeader:
            if path.suffix.lower() != ".txt":
                raise
            sink.set_aside(file, file, None, "no header with the columns bill_id and category")


SOURCE = Source(
    "labels",
    "Your own categories for bills: one row per bill and category.",
    "whole",
    {"labels": COLUMNS},
    find,
    parse,
    files="labels/*.csv, *.xlsx",
    credit="Your own",
)
