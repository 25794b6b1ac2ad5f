"""Roll calls as GovTrack and unitedstates/congress write them: one `data.json` each."""

import re
from functools import partial
from pathlib import Path

import orjson

from congress_platform.core.congresses import SEATS
from congress_platform.sources.archive import congress_folders, files_under
from congress_platform.sources.base import (
    Malformed,
    Rows,
    Source,
    day_in,
    integer,
    past_day,
    record_id,
    required,
    schema,
    text,
)
from congress_platform.sources.sink import Sink

FILES = r"^(?!(.*/)?(bills|amendments)/).*\.json$"
SCHEMAS = {
    "roll_calls": schema(
        "record_id:long file roll_call_id congress:int chamber number:int voted_on:date updated_on:date "
        "question description category threshold result bill_id amendment_type amendment_number:int "
        "amendment_author tie_break"
    ),
    "votes": schema("record_id:long voter_id name state party vote"),
}


def parse_roll_call(data: bytes, file: str, partition: str) -> Rows:
    roll, key = orjson.loads(data), record_id(file)
    congress = integer(roll["congress"])
    if str(congress) != partition:
        raise Malformed(f"belongs to Congress {congress} but is filed under {partition}")
    roll_call_id, chamber = required(text(roll["vote_id"]), "vote_id"), text(roll["chamber"])
    if chamber not in SEATS:
        raise Malformed(f"{chamber!r} is not a chamber")
    if not re.fullmatch(rf"{chamber}\d+-{congress}\.\w+", roll_call_id):
        raise Malformed(f"{roll_call_id!r} is not the id of a roll call in this chamber and Congress")
    votes, tie_break = [], None
    for word, voters in roll["votes"].items():
        for voter in voters:
            if voter == "VP":
                tie_break = word
            else:
                get = voter.get
                votes.append(
                    (
                        key,
                        text(get("id")),
                        text(get("display_name")),
                        text(get("state")),
                        text(get("party")),
                        word,
                    )
                )
    _check_voters([(voter_id, name, word) for _, voter_id, name, _, _, word in votes], SEATS[chamber])
    bill, amendment = roll.get("bill"), roll.get("amendment") or {}
    row = (
        key,
        file,
        roll_call_id,
        congress,
        chamber,
        integer(roll["number"]),
        day_in(int(partition), roll["date"], "date"),
        past_day(roll.get("updated_at")),
        *(text(roll.get(name)) for name in ("question", "subject", "category", "requires", "result")),
        f"{bill['type']}{bill['number']}-{bill['congress']}" if bill else None,
        text(amendment.get("type")),
        integer(amendment.get("number")),
        text(amendment.get("author")),
        tie_break,
    )
    return {"roll_calls": [row], "votes": votes}


def _check_voters(voters: list[tuple[str | None, str | None, str]], seats: int) -> None:
    """The House Clerk writes 0000000 where he has no id."""
    if len({name if key in (None, "0000000") else key for key, name, _ in voters}) < len(voters):
        raise Malformed("lists a member twice")
    if sum(word != "Not Voting" for _, _, word in voters) > seats:
        raise Malformed(f"has more than {seats} votes")


def find(archive: Path, congress: str) -> list[Path]:
    return files_under(congress_folders(archive, "votes", congress), rf"{FILES}|\.zip$")


def parse(paths: list[Path], sink: Sink) -> None:
    sink.read_each(paths, FILES, partial(parse_roll_call, partition=sink.partition))


SOURCE = Source(
    "govtrack_votes",
    "GovTrack's roll calls, and one row per member voting.",
    "congress",
    SCHEMAS,
    find,
    parse,
    files="votes/CONGRESS/govtrack-votes-*.zip",
    credit="GovTrack and the unitedstates project, from the House and Senate; CC0",
    groups={"roll_calls": "chamber"},
)
