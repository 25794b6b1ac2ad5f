"""Voteview's members, roll calls and votes: three CSV files per chamber and Congress."""

from pathlib import Path

from congress_platform.core.congresses import SEATS
from congress_platform.sources.archive import contents, files_under
from congress_platform.sources.base import Source, days_of, schema
from congress_platform.sources.delimited import Limits, read_with_header, typed
from congress_platform.sources.sink import Sink

CHAMBERS = {"H": "house", "S": "senate"}
SCHEMAS = {
    "members": schema(
        "congress:int chamber icpsr:int state_abbrev party_code:int bioname bioguide_id "
        "nominate_dim1:float nominate_dim2:float"
    ),
    "rollcalls": schema(
        "congress:int chamber rollnumber:int date:date session:int clerk_rollnumber:int yea_count:int "
        "nay_count:int bill_number vote_result vote_desc vote_question"
    ),
    "votes": schema("congress:int chamber rollnumber:int icpsr:int cast_code:int"),
}
NEEDED = {
    "members": ("congress", "chamber", "icpsr"),
    "rollcalls": ("congress", "chamber", "rollnumber", "date", "session", "clerk_rollnumber"),
    "votes": ("congress", "chamber", "rollnumber", "icpsr", "cast_code"),
}


def _limits(congress: int, chamber: str, kind: str) -> Limits:
    """Presidents are listed in both chambers' files, with the positions that they announced."""
    seats = SEATS[chamber[0]]
    return {
        "congress": (congress, congress),
        "chamber": {chamber} if kind == "rollcalls" else {chamber, "president"},
        "date": days_of(congress),
        "session": (1, 3),
        "cast_code": (0, 9),
        **dict.fromkeys(("rollnumber", "clerk_rollnumber"), (1, 9999)),
        **dict.fromkeys(("yea_count", "nay_count"), (0, seats + 1)),  # with the Vice President
    }


def find(archive: Path, congress: str) -> list[Path]:
    return files_under([archive / "voteview"], rf"^[HS]0*{congress}_(members|rollcalls|votes)\.csv$")


def parse(paths: list[Path], sink: Sink) -> None:
    for path in paths:
        kind, file = path.stem.lower().partition("_")[2], sink.name(path)
        for _, data in contents(path):
            table = read_with_header(data, file, SCHEMAS[kind].names, sink)
            limits = _limits(int(sink.partition), CHAMBERS[path.name[0].upper()], kind)
            sink.add_table(file, kind, typed(table, SCHEMAS[kind], NEEDED[kind], file, sink, limits))


SOURCE = Source(
    "voteview",
    "Voteview's members, roll calls and votes, row for row.",
    "congress",
    SCHEMAS,
    find,
    parse,
    files="voteview/*.csv",
    credit="Lewis, Poole, Rosenthal, Boche, Rudkin and Sonnet (Voteview)",
    groups=dict.fromkeys(SCHEMAS, "nullif(lower(chamber), 'president')"),
)
