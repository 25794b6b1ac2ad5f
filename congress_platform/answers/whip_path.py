"""A measure's whole path: the votes that it has won, those that are left, the President, and an override."""

from typing import Any

import numpy as np

from congress_platform.models.votes.rules import Progress, Vote
from congress_platform.models.votes.whip import Floor, Standing


def _won(floor: Floor, bill: Progress) -> list[dict[str, Any]]:
    """What still stands, with the tally of its last roll call if it had one."""
    rolls = floor.record.query(
        """select chamber, category = 'veto-override' as is_override, voted_on, yeas, nays from roll_calls
        where bill_id = ? and category in ('passage', 'passage-suspension', 'veto-override')
            and not regexp_matches(lower(result), 'fail|reject|defeat|sustained|vacated') order by voted_on, number""",
        bill.bill_id,
    )
    steps = [(chamber, False) for chamber in bill.chambers if f"passed_{chamber}" in bill.stages]
    steps += [(chamber, True) for chamber in dict.fromkeys(bill.chambers_with("override_passed"))]
    found = []
    for chamber, is_override in steps:
        last = rolls[(rolls.chamber == chamber) & (rolls.is_override == is_override)].tail(1)
        tally = [
            {"voted_on": row.voted_on.date(), "yeas": row.yeas, "nays": row.nays} for row in last.itertuples()
        ]
        procedure = "override" if is_override else "passage"
        found.append(
            {"step": "won", "chamber": chamber, "procedure": procedure, **(tally[0] if tally else {})}
        )
    return found


def path_left(
    floor: Floor, bill: Progress, standings: dict[str, Standing], positions: dict[str, np.ndarray]
) -> list[dict[str, Any]]:
    """Each `step` is `won`, a `vote` that is left, the `president`, or a vote `if_vetoed`. Its chance is its own."""

    def counted(step: str, vote: Vote) -> dict[str, Any]:
        standing = floor.facing(bill, standings[vote.chamber], vote)
        return {"step": step} | floor.tally(standing, vote, positions.get(vote.chamber)).summary()

    left = [vote for vote in bill.votes_left() if vote.chamber in standings]
    path = [*_won(floor, bill), *(counted("vote", vote) for vote in left)]
    if not bill.goes_to_president or "vetoed" in bill.stages:
        return path
    last = left[-1].chamber if left else bill.origin
    p_veto = floor.p_veto(bill, standings[last], positions.get(last)) if last in standings else None
    path.append({"step": "president", "p_veto": p_veto})
    return path + [counted("if_vetoed", bill.vote(chamber, "override")) for chamber in standings]
