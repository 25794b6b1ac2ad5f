"""A user's list of declared positions."""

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
    "position": ("position", "vote", "stance"),
}
POSITIONS = {
    **dict.fromkeys(("yea", "yes", "y", "aye", "for", "support", "supports", "1", "true"), 1),
    **dict.fromkeys(("nay", "no", "n", "against", "oppose", "opposes", "0", "false"), -1),
    **dict.fromkeys(("", "?", "-", "n/a", "undecided", "unknown", "undeclared"), 0),
}


def read_positions(path: Path, members: Members) -> dict[str, int]:
    """1 for yea and -1 for nay, by bioguide id. Members listed as undecided are left out."""
    found: dict[str, int] = {}
    for number, row in read_rows(path, HEADINGS, [word for word in POSITIONS if word]):
        where = f"{path}, row {number} ({','.join(row.values())[:80]!r})"
        position = POSITIONS.get(row.get("position", "").lower().rstrip("."))
        if position is None:
            raise UserError(f"{where}: the position {row['position']!r} is not yea, nay or undecided.")
        typed = row.get("member", "")
        if typed.upper() not in members.by_id:
            state = row.get("state", "")
            typed = " ".join(filter(None, [row.get("first_name"), typed, state if len(state) == 2 else ""]))
        try:
            member = members.find(typed)
        except UserError as error:
            raise UserError(f"{where}: {error}") from None
        if position and found.setdefault(member, position) != position:
            raise UserError(f"{where}: {members.label(member)} is listed as both yea and nay.")
    return found
