"""A user's list of bills: a table with a column of them, or just the bills, a line or a cell each."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise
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
CONGRESS = r"(?i)\W*(\d{2,4})(?:st|nd|rd|th)?(?: cong\w*\.?)?(?: \(.*\)|-\d\d(?:\d\d)?)?\W*"


@dataclass
class Watchlist:
    ids: list[str] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)
    """A sentence for each entry that is no bill that we have."""


def _whole(cell: str) -> str:
    """`116` for a spreadsheet's `116.0`."""
    return f"{float(cell):.0f}" if re.fullmatch(r"\d+\.0*|\d\.\d+[eE]\+?0?\d", cell) else cell


def _congress_in(cell: str) -> int | None:
    found = re.fullmatch(CONGRESS, _whole(cell))
    return read_congress(found[1]) if found else None


def _with_congress(typed: str, cell: str) -> str:
    """A citation that names no Congress takes the one in a cell beside it."""
    cited, congress = read_citation(typed), _congress_in(cell)
    return f"{cited.kind}{cited.number}-{congress}" if cited and congress and not cited.congress else typed


def _cited_in(cell: str, beside: str) -> Iterator[str]:
    """The citation that begins a cell, and each that follows straight after. What else follows is a note."""
    while cited := read_citation(cell):
        rest = re.sub(r"^\W*and\b", "", cited.rest)
        yield (
            f"{cited.kind}{cited.number} {cited.congress or ''}"
            if read_citation(rest)
            else _with_congress(cell, beside)
        )
        cell = rest


def _from_lines(path: Path) -> Iterator[tuple[int, str]]:
    """A line with no citation is taken for a name."""
    for sheet in read_sheets(path):
        for number, written in enumerate(sheet.splitlines(), 1):
            line = re.sub(r"^\s*(?:[-*\u2022]|\d+[.)])\s+", "", written).strip(',;\t|" ')
            if (
                re.search(r"\w", line)
                and not line.startswith("#")
                and line.lower() not in ("bill", "bills", "bill_id")
            ):
                cells = [cell.strip(' "') for cell in re.split("[,;\t|]", line)]
                found = [typed for pair in pairwise([*cells, ""]) for typed in _cited_in(*pair)]
                yield from ((number, typed) for typed in found or [line])


def _entries(path: Path) -> tuple[list[tuple[int, str]], bool]:
    """Each entry with its row's number, and whether they are a table's."""
    lines = list(_from_lines(path))
    try:
        rows = list(read_rows(path, HEADINGS, ()))
    except NoHeader:
        return lines, False
    # A title such as "Bills" is no header, nor is a note that comes after the first bill.
    if (
        not rows
        or all(len(row) == 1 for _, row in rows)
        or any(n < rows[0][0] and read_citation(one) for n, one in lines)
    ):
        return lines, False
    found = []
    for number, row in rows:
        if row.get("congress") and not _congress_in(row["congress"]):
            raise UserError(
                f"{path}, row {number}: {row['congress'][:80]!r} is no Congress. Write 116, or a year."
            )
        if (typed := _whole(row.get("bill", ""))).isdecimal():
            typed = f"{row.get('bill_type') or row.get('type') or ''} {typed}"
        found += [(number, one) for one in list(_cited_in(typed, row.get("congress", ""))) or [typed] if one]
    return found, True


def read_watchlist(database: duckdb.DuckDBPyConnection, path: Path) -> Watchlist:
    entries, has_header = _entries(path)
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
