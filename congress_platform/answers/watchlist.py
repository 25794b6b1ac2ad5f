"""A user's list of bills: a table with a column of them, or just the bills, a line or a cell each."""

import csv
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

import duckdb

from congress_platform.answers.lookup.bills import matches
from congress_platform.answers.lookup.citations import ANY_ADDRESS, read_citation, read_congress
from congress_platform.answers.lookup.ranking import SURE
from congress_platform.core.errors import UserError
from congress_platform.sources.user_files import NoHeader, read_rows, read_sheets

HEADINGS = {
    "bill": "bill_id bill bills bill_number bill_no bill_no. bill_# legislation_number measure citation legislation "
    "number id url link".split()
}
CONGRESS = r"(?i)\W*(\d{2,4})(?:st|nd|rd|th)?(?: cong\w*\.?)?(?: \(.*\))?\W*"


@dataclass
class Watchlist:
    ids: list[str] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)
    """A sentence for each entry that is no bill that we have."""


def _with_congress(typed: str, cell: str) -> str:
    """A citation that names no Congress takes the one in a cell beside it."""
    cited, found = read_citation(typed), re.fullmatch(CONGRESS, cell)
    if cited and not cited.congress and found and (congress := read_congress(found[1])):
        return f"{cited.kind}{cited.number}-{congress}"
    return typed


def _from_table(path: Path) -> Iterator[tuple[int, str]]:
    for number, row in read_rows(path, HEADINGS, ()):
        typed = row.get("bill", "")
        if typed.isdecimal():
            typed = f"{row.get('bill_type') or row.get('type') or ''} {typed}"
        if typed:
            yield number, _with_congress(typed, row.get("congress", ""))


def _from_lines(path: Path) -> Iterator[tuple[int, str]]:
    """Each citation that begins a cell or follows another. A line with none is taken for a name."""
    for sheet in read_sheets(path):
        for number, written in enumerate(sheet.splitlines(), 1):
            line = re.sub(r"^\s*(?:[-*\u2022]|\d+[.)])\s+", "", written[: csv.field_size_limit()]).strip()
            if line.startswith("#") or not re.search(r"\w", line):
                continue
            cells = [cell.strip(' "') for cell in re.split("[,;\t|]", line)]
            found = []
            for cell, beside in zip(cells, [*cells[1:], ""], strict=True):
                rest = cell
                while cited := read_citation(rest):
                    following = re.sub(r"^\W*(and|&)\b", "", cited.rest)
                    is_last = read_citation(following) is None
                    found.append(
                        _with_congress(rest, beside)
                        if is_last
                        else f"{cited.kind}{cited.number} {cited.congress or ''}"
                    )
                    rest = following
            yield from ((number, typed) for typed in found or [line.strip(',;\t|" ')])


def read_watchlist(database: duckdb.DuckDBPyConnection, path: Path) -> Watchlist:
    try:
        entries, has_header = list(_from_table(path)), True
    except NoHeader:
        entries, has_header = list(_from_lines(path)), False
    known = {bill_id for (bill_id,) in database.sql("select bill_id from bills").fetchall()}
    newest, found = database.sql("select max(congress) from bills").fetchall()[0][0], Watchlist()
    for number, typed in entries:
        cited = read_citation(typed)
        plain = (
            cited
            and (cited.congress or not cited.rest.strip())
            and f"{cited.kind}{cited.number}-{cited.congress or newest}"
        )
        try:
            if plain and plain in known:
                found.ids.append(plain)
            elif (meant := matches(database, typed)[0]).score >= SURE:
                found.ids.append(meant.bill_id)
            else:
                raise UserError(f"{typed[:80]!r} is no bill's number or name. Is it {meant.bill_id}?")
        except UserError as error:
            is_title = (number, typed) == entries[0] and not (
                has_header or cited or re.search(ANY_ADDRESS, typed)
            )
            found.problems.append(
                f"Row {number}: " + (f"{typed[:80]!r} is taken for a title." if is_title else str(error))
            )
    if not found.ids:
        raise UserError(f"{path} names no bill that is loaded. {' '.join(found.problems[:3])}".strip())
    found.ids = list(dict.fromkeys(found.ids))
    return found
