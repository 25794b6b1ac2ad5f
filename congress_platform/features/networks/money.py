"""Campaign money by member and by bill. Where a file is partial or absent the answer is unknown, never zero."""

import pandas as pd

from congress_platform.timeline.record import Record

SOURCES = (
    "receipts",
    "from_individuals",
    "from_pacs",
    "from_parties",
    "from_candidate",
    "loans_from_candidate",
)
ITEMISED = ("gifts", "spent_for", "spent_against")

# Totals are complete once most run to the election. Transactions are complete once their gifts come to most of what
# the candidates' own totals say that committees gave; the two are filed by different people. Anyone can file as a
# candidate and claim any sum, so only members' campaigns for Congress are compared.
OF_MEMBERS = "legislator_id is not null and candidate_id[1] in ('H', 'S')"
COVERAGE = f"""
    with totals as (
        select cycle, round(sum(from_pacs) filter ({OF_MEMBERS}), 2) as reported_gifts,
            avg((covered_through >= make_date(cycle, 10, 1))::int) filter ({OF_MEMBERS}) >= 0.5 as ran_to_election
        from campaign_finances group by cycle
    ),
    gifts as (
        select cycle,
            round(coalesce(sum(amount) filter (kind = 'gift' and not is_repeat and {OF_MEMBERS}), 0), 2)
                as itemised_gifts
        from campaign_contributions group by cycle
    )
    select cycle, reported_gifts, itemised_gifts,
        case when totals.cycle is null then 'absent' when ran_to_election then 'complete' else 'partial' end as
            totals_coverage,
        case
            when gifts.cycle is null then 'absent'
            when ran_to_election and itemised_gifts >= 0.7 * reported_gifts then 'complete'
            else 'partial'
        end as transactions_coverage
    from totals full join gifts using (cycle)
"""

# A candidate id begins with the office sought, and only the campaign for the office held counts.
MEMBER_MONEY = f"""
    with coverage as ({COVERAGE}),
    members as (
        select distinct on (congress, chamber, legislator_id) congress, chamber, legislator_id,
            election_cycle as cycle, upper(chamber[1]) as office
        from legislator_terms where congress = $1 order by started_on
    ),
    totals as (
        select cycle, legislator_id, candidate_id[1] as office,
            {", ".join(f"round(sum({name}), 2) as {name}" for name in SOURCES)}
        from campaign_finances join coverage using (cycle) where totals_coverage = 'complete' group by all
    ),
    itemised as (
        select cycle, legislator_id, candidate_id[1] as office,
            round(sum(amount) filter (kind = 'gift'), 2) as gifts,
            round(sum(amount) filter (kind = 'spent_for'), 2) as spent_for,
            round(sum(amount) filter (kind = 'spent_against'), 2) as spent_against
        from campaign_contributions where not is_repeat group by all
    )
    select congress, chamber, members.legislator_id, members.cycle, {", ".join(SOURCES)},
        {", ".join(f"if(is_known, coalesce({name}, 0), null) as {name}" for name in ITEMISED)}
    from members
    left join totals using (cycle, legislator_id, office)
    left join itemised using (cycle, legislator_id, office)
    left join (select cycle, transactions_coverage = 'complete' as is_known from coverage) as known
        on known.cycle = members.cycle and (totals.cycle is not null or itemised.cycle is not null)
"""


def member_money(record: Record, congress: int) -> pd.DataFrame:
    """Each member's money in the cycle that elected them."""
    return record.query(MEMBER_MONEY, congress)


def money_coverage(record: Record, members: pd.DataFrame) -> pd.DataFrame:
    """For each cycle that has files, or that elected one of these members."""
    coverage = record.query(COVERAGE)
    needed = pd.DataFrame({"cycle": sorted({*members.cycle.dropna(), *coverage.cycle})}, dtype=int)
    return needed.merge(coverage, how="left").fillna(
        {"totals_coverage": "absent", "transactions_coverage": "absent"}
    )


def donor_edges(record: Record) -> pd.DataFrame:
    return record.query(
        """select cycle, donor_id, legislator_id, kind, round(sum(amount), 2) as amount from campaign_contributions
        where legislator_id is not null and donor_id is not null and not is_repeat and kind != 'other' group by all"""
    )


def bill_money(record: Record, members: pd.DataFrame) -> pd.DataFrame:
    """A bill's cosponsors' total is over those whose money is known, and unknown if nobody's is."""
    signers = record.query(
        """select bill_id, congress, chamber, sponsor_id as legislator_id, 'sponsor' as part from bills
            where not is_reserved
        union all
        select bill_id, congress, chamber, legislator_id, 'cosponsor' from cosponsorships join bills using (bill_id)
        where withdrawn_on is null and not is_reserved"""
    ).merge(members[["congress", "chamber", "legislator_id", "gifts", "from_pacs"]], how="left")
    sponsors, others = (
        signers[signers.part == "sponsor"].set_index("bill_id"),
        signers[signers.part == "cosponsor"].groupby("bill_id"),
    )
    totals = others[["gifts", "from_pacs"]].sum(min_count=1).reindex(sponsors.index).round(2)
    totals = totals.mask(others.size().reindex(sponsors.index).isna(), 0.0, axis=0)
    return sponsors.assign(
        sponsor_gifts=sponsors.gifts,
        sponsor_pac_money=sponsors.from_pacs,
        cosponsor_gifts=totals.gifts,
        cosponsor_pac_money=totals.from_pacs,
    ).reset_index()
