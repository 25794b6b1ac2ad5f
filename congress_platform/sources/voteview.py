"""Voteview's members, roll calls and votes: three CSV files per chamber and Congress."""

from pathlib import Path

from congress_platform.sources.archive import contents, files_under
from congress_platform.sources.base import Source, schema
from congress_platform.sources.delimited import read_with_header, typed
from congress_platform.sources.sink import Sink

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


def find(archive: Path, congress: str) -> list[Path]:
    return files_under([archive / "voteview"], rf"^[HS]0*{congress}_(members|rollcalls|votes)\.csv$")


def parse(paths: list[Path], sink: Sink) -> None:
    for path in paths:
        kind, file = path.stem.lower().partition("_")[2], sink.name(path)
        for _, data in contents(path):
            table = read_with_header(data, file, SCHEMAS[kind].names, sink)
            sink.add_table(file, kind, typed(table, SCHEMAS[kind], NEEDED[kind], file, sink))


SOURCE = Source(
    "voteview",
    "Voteview's members, roll calls and votes, row for row.",
    "congress",
    SCHEMAS,
    find,
    parse,
    files="voteview/*.csv",
    credit="Lewis, Poole, Rosenthal, Boche, Rudkin and Sonnet (Voteview)",
)
