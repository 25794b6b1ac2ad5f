"""Simulated roll calls in GovTrack's and Voteview's formats."""

import csv
import io
import json
from collections.abc import Iterable
from typing import Any

from congress_platform.core.congresses import first_day
from congress_platform.simulation.legislation import RollCall
from congress_platform.simulation.people import Chamber

QUESTIONS = {
    "amendment": "On the Amendment",
    "cloture": "On the Cloture Motion",
    "passage": "On Passage of the Bill",
    "passage-suspension": "On Motion to Suspend the Rules and Pass",
}
CAST_CODES = {"Yea": 1, "Nay": 6, "Not Voting": 9}


def _result(roll: RollCall) -> str:
    return "Passed" if roll.passed else "Failed"


def govtrack_json(roll: RollCall) -> tuple[str, bytes]:
    """Path in the zip, and content."""
    chamber, year = roll.chamber, first_day(roll.chamber.congress).year + roll.session - 1
    votes: dict[str, list[dict[str, str]]] = {word: [] for word in CAST_CODES}
    for member, word in zip(chamber.members, roll.votes, strict=True):
        voter = member.bioguide if chamber.name == "house" else member.lis
        votes[word].append(
            {"id": voter, "display_name": member.last_name, "party": member.party[0], "state": member.state}
        )
    record = {
        "vote_id": f"{chamber.name[0]}{roll.number}-{chamber.congress}.{year}",
        "congress": chamber.congress,
        "chamber": chamber.name[0],
        "number": roll.number,
        "date": f"{roll.day}T15:00:00-05:00",
        "question": QUESTIONS[roll.category],
        "subject": roll.bill.title,
        "category": roll.category,
        "requires": roll.threshold,
        "result": _result(roll),
        "bill": {"type": roll.bill.kind, "number": roll.bill.number, "congress": chamber.congress},
        "votes": votes,
    }
    return f"votes/{year}/{chamber.name[0]}{roll.number}/data.json", json.dumps(record).encode()


def _csv(header: str, chamber: Chamber, rows: Iterable[Iterable[Any]]) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(["congress", "chamber", *header.split()])
    writer.writerows([chamber.congress, chamber.name.title(), *row] for row in rows)
    return text.getvalue().encode()


def voteview_members(chamber: Chamber) -> bytes:
    """The planted ideology stands where DW-NOMINATE would."""
    rows = (
        (
            m.icpsr,
            m.state,
            200 if m.party == "Republican" else 100,
            f"{m.last_name.upper()}, {m.first_name}",
            m.bioguide,
            round(m.ideology / 2.2, 3),
            0,
        )
        for m in chamber.members
    )
    return _csv(
        "icpsr state_abbrev party_code bioname bioguide_id nominate_dim1 nominate_dim2", chamber, rows
    )


def voteview_roll_calls(chamber: Chamber, rolls: list[RollCall]) -> bytes:
    rows = (
        (
            n,
            r.day,
            r.session,
            r.number,
            r.votes.count("Yea"),
            r.votes.count("Nay"),
            f"{r.bill.kind.upper()}{r.bill.number}",
            _result(r),
            r.bill.title,
            QUESTIONS[r.category],
        )
        for n, r in enumerate(rolls, 1)
    )
    return _csv(
        "rollnumber date session clerk_rollnumber yea_count nay_count bill_number vote_result vote_desc vote_question",
        chamber,
        rows,
    )


def voteview_votes(chamber: Chamber, rolls: list[RollCall]) -> bytes:
    rows = (
        (n, member.icpsr, CAST_CODES[word])
        for n, roll in enumerate(rolls, 1)
        for member, word in zip(chamber.members, roll.votes, strict=True)
    )
    return _csv("rollnumber icpsr cast_code", chamber, rows)
