"""Every roll call that shows where members stand on a measure, or on something offered against it."""

import numpy as np
import pandas as pd

from congress_platform.features.votes.ballots import CHAMBERS, read_ballots
from congress_platform.timeline.record import Timeline

MARTS = ("roll_calls", "member_votes", "legislator_terms", "amendment_sponsors")
PASSAGE = ("passage", "suspension")
OFFERS = ("amendment", "recommit")
"""These are questions of their own. All other kinds are about the measure."""

KINDS = """
    select
        roll_call_id, bill_id, words,
        amendment_id is not null or regexp_matches(words, 'amdt') as on_amendment,
        regexp_matches(words, 'concur(ring)? (in|with)|to concur|conference report|senate am') as resolves_differences,
        regexp_matches(words, 'to proceed') as on_proceeding,
        regexp_matches(lower(result), 'reject|fail|defeat|not agreed') as has_failed,
        regexp_matches(asked, '\\btable\\b') as is_reversed,
        case
            when category = 'passage' then 'passage'
            when category = 'passage-suspension' then 'suspension'
            when category = 'veto-override' then 'override'
            when category = 'cloture' then 'cloture'
            when regexp_matches(asked, 'reconsider|appeal|ruling|decision of the chair') then null
            when category = 'recommit' or asked like 'on motion to commit%' then if(chamber = 'house', 'recommit', null)
            when category = 'amendment' or amendment_id is not null then 'amendment'
            when regexp_matches(asked, '^on (the )?motion to (proceed|discharge)') then 'proceed'
            when chamber = 'house' and asked = 'on motion to table' and bill_id like '%res%' then 'table'
            when asked like '%table%' and regexp_matches(words, 'table (the )?motion to (proceed|discharge)')
                then 'table'
            when chamber = 'senate' and regexp_matches(words, 'table|waive') then 'amendment'
        end as vote_kind
    from (
        select *, lower(split_part(coalesce(question, ''), ':', 1)) as asked,
            if(chamber = 'house', asked, lower(concat(question, ' ', description))) as words
        from roll_calls where congress = ? and bill_id is not null
    )
    where vote_kind is not null"""


def read_measure_votes(timeline: Timeline, congress: int) -> pd.DataFrame | None:
    """Support is for the measure or the offer: on a motion to table it, that is the nays."""
    parts = []
    for chamber in CHAMBERS:
        if ballots := read_ballots(timeline, congress, chamber):
            rolls = ballots.rolls[["roll_call_id", "chamber", "voted_on"]].assign(
                place=range(len(ballots.rolls))
            )
            for name, side in (("republican", 1), ("democratic", -1)):
                rolls[f"{name}_support"] = ballots.yea_share(side)
                rolls[f"{name}_voters"] = ((ballots.sides == side) & (ballots.votes != 0)).sum(axis=0)
            parts.append(rolls.dropna())
    if not parts:
        return None
    rolls = pd.concat(parts).merge(timeline.query(KINDS, congress))
    flags = ["on_amendment", "resolves_differences", "on_proceeding", "has_failed", "is_reversed"]
    rolls[flags] = rolls[flags].fillna(False).astype(bool)
    for name in ("republican_support", "democratic_support"):
        rolls[name] = np.where(rolls.is_reversed, 1 - rolls[name], rolls[name])
    asked = rolls[["roll_call_id"]].assign(day=rolls.voted_on)
    sponsors = timeline.facts("amendment_sponsors", asked, ["roll_call_id"], ["legislator_id"])
    rolls["offered_by"] = rolls.roll_call_id.map(sponsors.set_index("roll_call_id").legislator_id)
    is_amendment = rolls.vote_kind == "amendment"
    return rolls.assign(congress=congress, offered_by=rolls.offered_by.where(is_amendment))


def in_order_of_date(rolls: pd.DataFrame) -> pd.DataFrame:
    return rolls.sort_values(["voted_on", "congress", "place", "chamber"], ignore_index=True)
