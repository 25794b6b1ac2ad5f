"""Dated copies of `committee-membership-current.yaml`."""

import re
from datetime import date
from pathlib import Path
from typing import Any

from congress_platform.core.congresses import sitting_on
from congress_platform.core.errors import UserError
from congress_platform.sources.archive import files_under
from congress_platform.sources.base import Malformed, Rows, Source, integer, schema, text
from congress_platform.sources.sink import Sink
from congress_platform.sources.yaml_records import load


def roster_day(path: Path) -> date:
    try:
        return date.fromisoformat(path.stem)
    except ValueError:
        raise UserError(f"{path} needs the day of its roster as its name, such as 2019-02-11.yaml.") from None


def parse_seat(seat: dict[str, Any], congress: int, listed_on: date, committee: str) -> Rows:
    if not re.fullmatch(r"[HSJ][A-Z]{3}\w*", committee.upper()):
        raise Malformed(f"{committee!r} is not a committee's id")
    ids = text(seat.get("bioguide")), text(seat.get("thomas"))
    if ids == (None, None):
        raise Malformed("no bioguide or THOMAS id")
    place = text(seat.get("party")), integer(seat.get("rank")), text(seat.get("title"))
    return {"seats": [(congress, listed_on, committee, *ids, *place)]}


def find(archive: Path, congress: str) -> list[Path]:
    paths = files_under([archive / "committees" / "membership"], r"\.ya?ml$")
    return [path for path in paths if str(sitting_on(roster_day(path))) == congress]


def parse(paths: list[Path], sink: Sink) -> None:
    for path in paths:
        file, listed_on = sink.name(path), roster_day(path)
        for committee, seats in load(path, dict).items():
            for number, seat in enumerate(seats if isinstance(seats, list) else [seats], 1):
                record = f"{committee} seat {number}"
                sink.add(file, file, record, parse_seat, seat, int(sink.partition), listed_on, committee)


SOURCE = Source(
    "rosters",
    "Dated committee rosters: one row per seat and day listed.",
    "congress",
    {"seats": schema("congress:int listed_on:date committee_id bioguide_id thomas_id side rank:int title")},
    find,
    parse,
    files="committees/membership/DATE.yaml",
    credit="The unitedstates project (congress-legislators); CC0",
    groups={"seats": "listed_on"},
)
