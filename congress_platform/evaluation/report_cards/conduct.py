"""How long a member served, and how they signed and voted. A party is the caucus of the day, so a switch is fair."""

import pandas as pd

from congress_platform.timeline.record import Record

MARTS = (
    "congresses",
    "legislator_terms",
    "leadership_roles",
    "bills",
    "cosponsorships",
    "roll_calls",
    "member_votes",
)
PRIOR_BILLS = 5  # a share starts from so many bills at the average of the member's caucus
FEWEST_VOTES = 20

SERVICE = """
    with spells as (
        select chamber, legislator_id, caucus, is_delegate, terms.started_on, terms.ended_on,
            least(complete_through + 1, congresses.ended_on) as until,
            greatest(least(terms.ended_on, until) - terms.started_on, 0) as days
        from legislator_terms as terms join congresses using (congress)
    ),
    sides as (
        select chamber, legislator_id, caucus, sum(days) as days, bool_or(is_delegate) as is_delegate,
            min(started_on) as started_on, max(least(ended_on, until)) as ended_on
        from spells group by all
    ),
    members as (
        select chamber, legislator_id, arg_max_null(caucus, (days, started_on)) as caucus, sum(days) as days,
            bool_or(is_delegate) as is_delegate, count(distinct coalesce(caucus, '')) > 1 as changed_party,
            min(started_on) as started_on, max(ended_on) as ended_on
        from sides group by all
    )
    select chamber, legislator_id, caucus, is_delegate, changed_party,
        days / greatest(max(days) over (partition by chamber), 1) as share_served,
        exists (
            from leadership_roles as roles
            where roles.legislator_id = members.legislator_id and office ilike 'speaker%' and members.chamber = 'house'
                and roles.started_on < members.ended_on and coalesce(roles.ended_on > members.started_on + 7, true)
        ) as was_speaker
    from members order by chamber, legislator_id
"""
SIGNATURES = f"""
    with own as (
        select bill_id, bills.chamber, sponsor_id, caucus from bills
        asof join legislator_terms as terms
            on legislator_id = sponsor_id and terms.chamber = bills.chamber and introduced_on >= started_on
        where can_become_law and not is_reserved
    ),
    joined as (
        select bill_id, own.chamber, signed.legislator_id, terms.caucus, terms.caucus != own.caucus as is_across
        from cosponsorships as signed join own using (bill_id)
        asof join legislator_terms as terms
            on terms.legislator_id = signed.legislator_id and terms.chamber = own.chamber and joined_on >= started_on
        where withdrawn_on is null
    ),
    cases as (
        select 'joined' as kind, chamber, legislator_id, caucus, is_across from joined where is_across is not null
        union all
        select 'drew', chamber, sponsor_id, caucus, bill_id in (select bill_id from joined where is_across) from own
    )
    select chamber, legislator_id, max(share) filter (kind = 'joined') as joined_across,
        max(share) filter (kind = 'drew') as drew_across
    from (
        select kind, chamber, legislator_id,
            (count_if(is_across) + {PRIOR_BILLS} * avg(usual)) / (count(*) + {PRIOR_BILLS}) as share
        from (select *, avg(is_across::int) over (partition by kind, chamber, caucus) as usual from cases) group by all
    ) group by all
"""
VOTES = f"""
    with listed as (
        select roll_call_id, rolls.chamber, votes.legislator_id, position, caucus
        from member_votes as votes join roll_calls as rolls using (roll_call_id)
        asof join legislator_terms as terms
            on terms.legislator_id = votes.legislator_id and terms.chamber = rolls.chamber and voted_on >= started_on
        where not votes.is_delegate and result is distinct from 'Vacated'
    ),
    lines as (
        select *, min(line) over parties * max(line) over parties as agreement from (
            select roll_call_id, caucus, sign(count_if(position = 'yea') - count_if(position = 'nay')) as line
            from listed where caucus is not null group by all
        )
        window parties as (partition by roll_call_id)
    ),
    judged as (
        select *, if(position in ('yea', 'nay'), (position = 'yea') = (line > 0), null)::int as is_loyal
        from listed left join lines using (roll_call_id, caucus)
    )
    select chamber, legislator_id, count(*) as roll_calls,
        if(count(*) >= {FEWEST_VOTES}, avg((position = 'not_voting')::int), null) as missed_share,
        if(count(is_loyal) filter (agreement < 0) >= {FEWEST_VOTES}, avg(is_loyal) filter (agreement < 0), null)
            as party_unity,
        if(count(is_loyal) filter (agreement > 0) >= {FEWEST_VOTES}, 1 - avg(is_loyal) filter (agreement > 0), null)
            as lone_dissent
    from judged group by all
"""


def conduct(record: Record) -> pd.DataFrame:
    """A row per member and chamber. By custom the Speaker seldom votes, so misses none and has no party unity."""
    members = (
        record.query(SERVICE)
        .merge(record.query(SIGNATURES), how="left")
        .merge(record.query(VOTES), how="left")
    )
    # One who sponsored nothing is judged on the bills that they joined, as if they drew as their caucus does.
    drew = members.drew_across.fillna(members.groupby(["chamber", "caucus"]).drew_across.transform("mean"))
    return members.assign(
        bipartisanship=(members.joined_across + drew) / 2,
        missed_share=members.missed_share.mask(members.was_speaker),
        party_unity=members.party_unity.mask(members.was_speaker),
    )
