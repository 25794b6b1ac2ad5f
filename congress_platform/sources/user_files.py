"""Files as people save them: text in UTF-8, UTF-16 or Windows-1252, or a workbook; any separator; a title row."""

import csv
import io
import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING

from charset_normalizer import from_bytes
from python_calamine import CalamineError, CalamineWorkbook

from congress_platform.core.errors import UserError
from congress_platform.sources.archive import MAX_FILE_BYTES

if TYPE_CHECKING:
    import pandas as pd

ENCODINGS = ["utf_8", "utf_16", "cp1252"]
WORKBOOKS = (".xlsx", ".xlsm", ".xlsb", ".xls", ".ods")
MOST_ROWS_ABOVE = 20

Headings = Mapping[str, Collection[str]]
"""The columns that are needed, each with the headings that it may have."""


class NoHeader(UserError):
    pass


@dataclass(frozen=True)
class Header:
    names: list[str]
    separator: str
    line: int
    body: str
    """The text below it."""


def decode(data: bytes, file: str) -> str:
    found = from_bytes(data, cp_isolation=ENCODINGS, threshold=100, preemptive_behaviour=False).best()
    if found is None or "\0" in str(found):
        raise UserError(
            f"{file} is not text in UTF-8, UTF-16 or Windows-1252, nor named as a workbook (.xlsx)."
        )
    return str(found)


def read_sheets(path: Path) -> list[str]:
    """The text of a file, or of each sheet of a workbook, with tabs between its cells."""
    if path.stat().st_size > MAX_FILE_BYTES:
        raise UserError(f"{path} is over the limit of {MAX_FILE_BYTES:,} bytes.")
    if path.suffix.lower() not in WORKBOOKS:
        return [decode(path.read_bytes(), str(path))]
    try:
        with CalamineWorkbook.from_filelike(io.BytesIO(path.read_bytes())) as book:
            sheets = [
                book.get_sheet_by_name(name, load_merged_cells=False).to_python(skip_empty_area=False)
                for name in book.sheet_names
            ]
    except CalamineError as error:
        raise UserError(f"{path} is not a readable workbook: {error}") from None
    texts = [io.StringIO() for _ in sheets]
    for text, rows in zip(texts, sheets, strict=True):
        csv.writer(text, delimiter="\t", lineterminator="\n").writerows(
            [int(cell) if isinstance(cell, float) and cell.is_integer() else cell for cell in row]
            for row in rows
        )
    return [text.getvalue() for text in texts]


def find_header(text: str, file: str, needed: Headings) -> Header:
    lines, absent = io.StringIO(text, newline=None), list(needed)
    for number in range(1, MOST_ROWS_ABOVE + 1):
        line = lines.readline()
        for separator in ",;\t|":
            cells = next(csv.reader([line[:10_000]], delimiter=separator, skipinitialspace=True), [])
            names = [re.sub(r"[\s-]+", "_", cell.strip().lower()) or f"_{n}" for n, cell in enumerate(cells)]
            found = {
                name: next((heading for heading in headings if heading in names), None)
                for name, headings in needed.items()
            }
            absent = min(absent, [name for name in needed if not found[name]], key=len)
            if not absent:
                if len(set(names)) < len(names):
                    raise UserError(f"{file} has two columns of the same name.")
                renamed = {heading: name for name, heading in found.items()}
                names = [renamed.get(name, f"_{name}" if name in needed else name) for name in names]
                return Header(names, separator, number, lines.read())
    raise NoHeader(f"{file} has no header with the columns {', '.join(sorted(absent))}.")


def read_rows(path: Path, needed: Headings, words: Collection[str]) -> Iterator[tuple[int, dict[str, str]]]:
    """Each row that is not empty, with its number as a spreadsheet shows it.

    A note may run over several lines. But a line of it with a cell that is one of `words`, in the place of a needed
    column, is a row that a stray quote has swallowed.
    """
    header = _only_header(path, read_sheets(path), needed)
    places = [header.names.index(name) for name in needed]
    lines = chain(io.StringIO(header.body + "\n"), ["\0"])  # an open quote swallows this last line too
    number = header.line
    try:
        for number, cells in enumerate(
            csv.reader(lines, delimiter=header.separator, skipinitialspace=True), header.line + 1
        ):
            if cells == ["\0"]:
                return
            inner = [line.split(header.separator) for cell in cells for line in cell.split("\n")[1:]]
            swallowed = (
                row[n].strip(' "').lower() for row in inner if len(row) > max(places) for n in places
            )
            if any("\0" in cell for cell in cells) or any(word in words for word in swallowed):
                raise UserError(f"{path}, row {number}: a quote is opened and not closed.")
            if any(cell.strip() for cell in cells):
                yield number, dict(zip(header.names, (cell.strip() for cell in cells), strict=False))
    except csv.Error:
        raise UserError(
            f"{path}, row {number + 1}: a cell has over {csv.field_size_limit():,} characters, "
            "or a quote is not closed."
        ) from None


def read_table(path: Path, layouts: Sequence[Headings]) -> pd.DataFrame:
    """A large table of ids and numbers, as text, by the first layout that fits. The index is the row's number."""
    import pandas as pd

    sheets = read_sheets(path)
    for needed in layouts:
        try:
            header = _only_header(path, sheets, needed)
            break
        except NoHeader:
            if needed is layouts[-1]:
                raise
    beyond = len(
        header.names
    )  # a cell past the header's last is a sign of a decimal comma, and must not be dropped
    try:
        rows = pd.read_csv(
            io.StringIO(header.separator * beyond + "\n" + header.body),
            sep=header.separator,
            header=None,
            dtype="str",
            na_filter=False,
            skip_blank_lines=False,
            skipinitialspace=True,
        ).fillna("")
    except pd.errors.ParserError:
        raise UserError(
            f"{path} has a quote that is not closed, or a row with more cells than its header."
        ) from None
    rows = rows.set_axis(rows.index + header.line)[(rows != "").any(axis=1).to_numpy()]
    if len(longer := rows.index[rows[beyond] != ""]):
        raise UserError(f"{path}, row {longer[0]}: it has more cells than the header.")
    return rows.drop(columns=beyond).set_axis(header.names, axis=1)


def _only_header(path: Path, sheets: list[str], needed: Headings) -> Header:
    found, refusals = [], []
    for sheet in sheets or [""]:
        try:
            found.append(find_header(sheet, str(path), needed))
        except NoHeader as refusal:
            refusals.append(refusal)
    if len(found) > 1:
        raise UserError(f"{path} has {len(found)} sheets with the columns {', '.join(needed)}: keep one.")
    if not found:
        raise refusals[0]
    return found[0]
