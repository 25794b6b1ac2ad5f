"""Charles Stewart III and Jonathan Woon's committee assignments: one workbook per chamber."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

from python_calamine import CalamineError, CalamineWorkbook

from congress_platform.core.errors import UserError
from congress_platform.sources.archive import files_under
from congress_platform.sources.base import Rows, Source, integer, past_day, required, schema, text
from congress_platform.sources.sink import Sink

# Column, the headings that it goes by, and how to read it.
COLUMNS: tuple[tuple[str, str, Callable[[Any], object]], ...] = (
    ("congress:int", r"congress$", integer),
    ("committee_code:int", r"committee code", integer),
    ("icpsr_id:int", r"id ?#", integer),
    ("name", r"name$", text),
    ("side_code:int", r"maj/min", integer),
    ("rank:int", r"rank within party", integer),
    ("assigned_on:date", r"date of (assignment|appointment)", past_day),
    ("ended_on:date", r"date of termination", past_day),
    ("role_code:int", r"senior party member", integer),
    ("state", r"state name", text),
)


def parse_row(cells: list[Any], places: list[int], file: str, chamber: str) -> Rows:
    values = [read(cells[place]) for place, (_, _, read) in zip(places, COLUMNS, strict=True)]
    required(values[0], "Congress")
    return {"assignments": [(file, chamber, *values)]}


def _places(cells: list[Any]) -> list[int]:
    """Where each column is, if this row is the header."""
    headings = [" ".join(str(cell).lower().split()) for cell in cells]
    found = [[n for n, heading in enumerate(headings) if re.match(name, heading)] for _, name, _ in COLUMNS]
    return [places[0] for places in found] if all(found) else []


def find(archive: Path, _partition: str) -> list[Path]:
    return files_under([archive / "committees"], r"^[^/~]*\.xlsx?$")


def parse(paths: list[Path], sink: Sink) -> None:
    for path in paths:
        file, chamber = sink.name(path), re.search("house|senate", path.name.lower())
        if not chamber:
            raise UserError(f"{path} needs 'house' or 'senate' in its name.")
        try:
            rows = (
                CalamineWorkbook.from_path(path)
                .get_sheet_by_index(0, load_merged_cells=False)
                .to_python(skip_empty_area=False)
            )
        except CalamineError as error:
            raise UserError(f"{path} is not a readable workbook: {error}") from None
        places: list[int] = []
        for number, cells in enumerate(rows, 1):
            if not places:
                places = _places(cells)
            elif any(text(cell) for cell in cells):
                sink.add(file, file, f"row {number}", parse_row, cells, places, file, chamber[0])
        if not places:
            raise UserError(f"{path} has no header row with Stewart and Woon's columns.")


SOURCE = Source(
    "assignments",
    "Stewart and Woon's committee assignments: one row per member, committee and Congress.",
    "whole",
    {"assignments": schema("file chamber " + " ".join(column for column, _, _ in COLUMNS))},
    find,
    parse,
    files="committees/*.xls",
    credit="Charles Stewart III and Jonathan Woon",
    groups={"assignments": "chamber"},
)
