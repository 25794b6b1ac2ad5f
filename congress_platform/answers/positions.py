"""A user's list of declared positions."""

import math
import re
from pathlib import Path

from congress_platform.answers.lookup import Members
from congress_platform.core.errors import UserError
from congress_platform.sources.user_files import read_rows

HEADINGS = {
    "member": (
        "legislator_id",
        "bioguide_id",
        "bioguide",
        "member",
        "name",
        "full_name",
        "senator",
        "representative",
        "legislator",
        "last_name",
        "id",
    ),
    "position": ("position", "vote", "stance", "declared"),
}
YEAS = ("yea", "yes", "y", "aye", "for", "support", "supports")
NAYS = ("nay", "no", "n", "against", "oppose", "opposes")
LEANS = ("lean", "leans", "leaning", "likely")
POSITIONS = {
    **dict.fromkeys((*YEAS, "1", "true"), 1.0),
    **dict.fromkeys((*NAYS, "0", "false"), -1.0),
    **{f"{lean} {word}": 0.5 for lean in LEANS for word in YEAS},
    **{f"{lean} {word}": -0.5 for lean in LEANS for word in NAYS},
    **dict.fromkeys(("absent", "not voting", "nv", "away", "present"), math.nan),
    **dict.fromkeys(("", "?", "-", "n/a", "undecided", "unknown", "undeclared"), 0.0),
}
WORDS = {1.0: "yea", -1.0: "nay", 0.5: "lean yes", -0.5: "lean no"}


def read_positions(path: Path, members: Members) -> dict[str, float]:
    """By bioguide id, as `tally.count` takes them. Members listed as undecided are left out."""
    found: dict[str, float] = {}
    for number, row in read_rows(path, HEADINGS, [word for word in POSITIONS if word]):
        where = f"{path}, row {number} ({','.join(row.values())[:80]!r})"
        word = re.sub(r"(?<=\w)[\s_-]+(?=\w)", " ", row.get("position", "").lower().rstrip("."))
        if (position := POSITIONS.get(word)) is None:
            raise UserError(
                f"{where}: the position {row['position']!r} is not yea, nay, lean yes, lean no, absent or undecided."
            )
        typed = row.get("member", "")
        if typed.upper() not in members.by_id:
            state = row.get("state", "")
            typed = " ".join(filter(None, [row.get("first_name"), typed, state if len(state) == 2 else ""]))
        try:
            member = members.find(typed)
        except UserError as error:
            raise UserError(f"{where}: {error}") from None
        if position:
            first, second = (
                WORDS.get(value, "absent") for value in (found.setdefault(member, position), position)
            )
            if first != second:
                raise UserError(f"{where}: {members.label(member)} is listed as both {first} and {second}.")
    return found
