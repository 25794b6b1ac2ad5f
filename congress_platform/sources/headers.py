"""The header of a CSV as a spreadsheet saves it: any separator and letter case, with rows above it."""

import csv
import io
import re
from collections.abc import Collection, Mapping

from congress_platform.core.errors import UserError

MOST_ROWS_ABOVE = 20


def find_header(data: bytes, file: str, needed: Mapping[str, Collection[str]]) -> tuple[list[str], str, str]:
    """The columns' names, the separator and the text below. `needed` gives the headings that each column may have."""
    try:
        lines = io.StringIO(data.decode("utf-8-sig"), newline=None)
    except UnicodeDecodeError:
        raise UserError(f"{file} is not UTF-8 text: save it as CSV UTF-8.") from None
    absent = list(needed)
    for _ in range(MOST_ROWS_ABOVE):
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
                return (
                    [renamed.get(name, f"_{name}" if name in needed else name) for name in names],
                    separator,
                    lines.read(),
                )
    raise UserError(f"{file} has no header with the columns {', '.join(sorted(absent))}.")
