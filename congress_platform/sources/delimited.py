"""Delimited text as typed columns, with the rows that do not fit set aside."""

import re
from collections.abc import Collection, Mapping
from datetime import date
from functools import reduce
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.csv

from congress_platform.core.errors import UserError
from congress_platform.sources.sink import Sink
from congress_platform.sources.user_files import decode, find_header

NUMBERS = {
    pa.int32(): r"^-?\d{1,9}(\.0*)?$",  # some copies of Voteview write ids as 14009.0
    pa.float64(): r"^[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?$",
}
MISSING = pa.array(["", "NA", "N/A", "NaN"])
LARGEST = 1e12  # the FEC's amounts have twelve digits before the point

Limits = Mapping[str, tuple[Any, Any] | set[str]]
"""For a column, its lowest and highest possible value, or its possible words in lower case."""


def read_text(
    data: bytes, file: str, names: list[str], sink: Sink, separator: str, quoted: bool, encoding: str
) -> pa.Table:
    """Every column as trimmed text, without empty rows."""

    def set_aside(row: pyarrow.csv.InvalidRow) -> str:
        if row.text.strip(f"{separator} \t"):
            reason = f"{row.actual_columns} fields where {row.expected_columns} belong"
            sink.set_aside(file, file, row.text[:80], reason)
        return "skip"

    try:
        table = pyarrow.csv.read_csv(
            pa.BufferReader(data or b"\n"),
            pyarrow.csv.ReadOptions(column_names=names, encoding=encoding, use_threads=False),
            pyarrow.csv.ParseOptions(
                delimiter=separator,
                quote_char='"' if quoted else False,
                newlines_in_values=quoted,
                invalid_row_handler=set_aside,
            ),
            pyarrow.csv.ConvertOptions(column_types=dict.fromkeys(names, pa.string())),
        )
    except pa.ArrowInvalid as error:
        raise UserError(f"{file} cannot be read: {error}") from None
    columns = [pc.utf8_trim_whitespace(column) for column in table.columns]
    return pa.table(columns, names).filter(reduce(pc.or_, (pc.not_equal(column, "") for column in columns)))


def read_with_header(data: bytes, file: str, needed: Collection[str], sink: Sink) -> pa.Table:
    header = find_header(decode(data, file), file, {name: (name,) for name in needed})
    table = read_text(header.body.encode(), file, header.names, sink, header.separator, True, "utf-8")
    swallowed_row = rf"\n([^\n]*[{header.separator}]){{{len(header.names) - 1}}}"
    for column in table.columns:
        if broken := table.filter(pc.match_substring_regex(column, swallowed_row)).slice(0, 1).to_pylist():
            raise UserError(
                f"{file}: a quote is not closed in the row {','.join(broken[0].values())[:80]!r}."
            )
    return table


def typed(
    table: pa.Table, schema: pa.Schema, needed: Collection[str], file: str, sink: Sink, limits: Limits
) -> pa.Table:
    """The schema's columns from a table of text. A row with a bad value, or without a needed one, is set aside."""
    columns, refused = [], pa.repeat(False, len(table))
    for field in schema:
        words = table[field.name] if field.name in table.column_names else pa.nulls(len(table), pa.string())
        is_text = field.type == pa.string()
        words = pc.if_else(pc.equal(words, "") if is_text else pc.is_in(words, MISSING), None, words)
        values = (
            words
            if is_text
            else _dates(words, file)
            if field.type == pa.date32()
            else _numbers(words, field.type)
        )
        if field.name in limits:
            values = pc.if_else(_is_within(values, limits[field.name]), values, None)
        bad = pc.is_null(values) if field.name in needed else pc.and_(pc.is_null(values), pc.is_valid(words))
        newly = pc.and_not(bad, refused)
        for row in table.filter(newly).to_pylist() if pc.any(newly).as_py() else []:
            value = row.get(field.name)
            reason = f"{field.name} cannot be {value!r}" if value else f"no {field.name}"
            sink.set_aside(file, file, ",".join(row.values())[:80], reason)
        refused = pc.or_(refused, bad)
        columns.append(values)
    return pa.table(columns, schema=schema).filter(pc.invert(refused))


def _is_within(values: pa.Array, limit: tuple[Any, Any] | set[str]) -> pa.Array:
    if isinstance(limit, set):
        return pc.is_in(pc.utf8_lower(values), pa.array(limit))
    return pc.and_(pc.greater_equal(values, limit[0]), pc.less_equal(values, limit[1]))


def _numbers(words: pa.Array, kind: pa.DataType) -> pa.Array:
    numbers = pc.if_else(pc.match_substring_regex(words, NUMBERS[kind]), words, None).cast(pa.float64())
    return pc.if_else(pc.less(pc.abs(numbers), LARGEST), numbers, None).cast(kind)


def _dates(words: pa.Array, file: str) -> pa.Array:
    """Year-first dates; and year-last ones, if the column itself shows whether day or month comes first."""
    written = [(value, re.match(r"(\d+)[-/.](\d+)[-/.](\d+)", value or "")) for value in words.to_pylist()]
    parts = {value: [int(part[:9]) for part in found.groups()] for value, found in written if found}
    year_first = {value: part for value, part in parts.items() if part[0] > 31}
    year_last = {value: part for value, part in parts.items() if part[0] <= 31 and part[2] >= 1000}
    day_first, month_first = (any(part[n] > 12 for part in year_last.values()) for n in (0, 1))
    parts = year_first | (year_last if day_first != month_first else {})
    unread = [value for value, found in written if found and value not in parts]
    if len(unread) > len(words) / 2:
        raise UserError(f"{file}: the date {unread[0]} is ambiguous. Write dates as YYYY-MM-DD.")
    dates = {}
    for value, (a, b, c) in parts.items():
        try:
            dates[value] = (
                date(a, b, c) if value not in year_last else date(c, b, a) if day_first else date(c, a, b)
            )
        except ValueError, OverflowError:
            continue  # left empty, so that its row is set aside
    return pa.array([dates.get(value) for value in words.to_pylist()], pa.date32())
