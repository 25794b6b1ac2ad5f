"""The next vote on every open measure."""

import numpy as np
import pandas as pd

from congress_platform.models.votes.rules import read_progress
from congress_platform.models.votes.tally import count
from congress_platform.models.votes.whip import Floor

MANY_SIGNERS = 0.1  # of the measure's own chamber
IN_PLAY = 5
AT_ONCE = 1500


def whip_counts(floor: Floor) -> tuple[pd.DataFrame | None, pd.DataFrame] | None:
    """Tallies for those that have moved, or that many have signed; and members' chances for all."""
    bills = floor.record.query(
        """select bill_id, chamber, 1 + coalesce(cosponsors, 0) as signers,
            bill_id in (select bill_id from bill_stages where stage not in ('introduced', 'expired'))
                or bill_id in (select bill_id from bill_events) as has_moved
        from bills join bill_outcomes using (bill_id, congress)
        left join (select bill_id, count(*) as cosponsors from cosponsorships where withdrawn_on is null group by 1)
            using (bill_id)
        where congress = ? and introduced_on <= ? and not is_final and not is_reserved order by bill_id""",
        floor.congress,
        floor.day,
    )
    seats = np.array([len(floor.seated.get(chamber, ())) for chamber in bills.chamber])
    chosen = set(bills.bill_id[bills.has_moved | (bills.signers >= MANY_SIGNERS * seats)])
    if bills.empty:
        return None
    votes = [
        (bill, vote)
        for bill in read_progress(floor.record, bills.bill_id.tolist(), floor.day)
        for vote in bill.votes_left()[:1]
    ]
    votes = [(bill, vote) for bill, vote in votes if vote.chamber in floor.seated]
    names = (
        floor.record.query("select legislator_id, full_name from legislators")
        .set_index("legislator_id")
        .full_name
    )
    members = {chamber: names[seated.legislator_id].to_numpy() for chamber, seated in floor.seated.items()}
    rows, chances = [], []
    for start in range(0, len(votes), AT_ONCE):
        some = votes[start : start + AT_ONCE]
        standings = floor.standings([(bill, vote.chamber) for bill, vote in some])
        for (bill, vote), standing in zip(some, standings, strict=True):
            tally = floor.tally(standing, vote) if bill.bill_id in chosen else None
            p_yeas = (tally.count if tally else count(standing.outlook)).chances.round(3)
            chances.append((bill.bill_id, vote.chamber, vote.procedure, p_yeas))
            if not tally:
                continue
            closest = np.argsort(np.abs(tally.count.chances - 0.5), kind="stable")[:IN_PLAY]
            found = {
                "bill_id": bill.bill_id,
                "is_scheduled": standing.leaders_procedure is not None,
                "in_play": ", ".join(members[vote.chamber][closest]),
            }
            rows.append(found | tally.summary())
    if not chances:
        return None
    counts = pd.DataFrame(rows)
    return (
        counts.assign(fewest_yeas=counts.interval.str[0], most_yeas=counts.interval.str[1]) if rows else None,
        pd.DataFrame(chances, columns=["bill_id", "chamber", "procedure", "p_yeas"]),
    )
