"""`congress member`."""

from datetime import timedelta
from typing import Any

import duckdb

from congress_platform.answers.bill_record import FATE
from congress_platform.answers.lookup import Members
from congress_platform.answers.report_card import MEASURES
from congress_platform.core.congresses import last_day, ordinal, spans
from congress_platform.core.errors import NotFound
from congress_platform.core.home import Home
from congress_platform.warehouse.tables import published, records

MOST = 8  # votes, donors, bills and collaborators
# Shares of the caucus below the member: by votes; by cosponsorship; and by votes against both parties.
MODERATE, FAR_END, OFTEN, MOST_OFTEN = 0.5, 0.7, 0.9, 0.985
LONELY = 0.25  # the largest share of a caucus whose vote is notable
# Every query takes the member as $1, or null for all, and the Congress as $2.
IS_MEANT = "legislator_id = coalesce($1::text, legislator_id)"
IS_ASKED = "congress = coalesce($2::int, congress)"
SCORES = f"""select legislator_id, congress, chamber, caucus, ideology, ideology_low, ideology_high, leadership,
        leadership_low, leadership_high, has_enough_data, ideal_point, ideal_point_se,
        (congress, chamber) in (select (congress, chamber) from bills) as has_bills
    from member_scores where {IS_MEANT} and {IS_ASKED} order by congress, chamber, legislator_id"""

# Of the Congress asked for, or else of all.
QUESTIONS = {
    "scores": SCORES,
    "committees": f"""select committee_name as committee, min(congress) as first_congress,
        max(congress) as last_congress,
        arg_max(role, started_on) as last_role
        from committee_seats join committees using (committee_id)
        where legislator_id = $1 and parent_committee_id is null and {IS_ASKED} group by 1 order by 3 desc, 1""",
    "bills": f"""select congress, count(*) as sponsored, count_if(survived_committee)::int as left_committee,
        count_if(passed_origin)::int as passed_chamber, count_if(enacted)::int as enacted,
            count_if(not is_final)::int as still_open
        from bills join bill_outcomes using (bill_id, congress)
        where sponsor_id = $1 and can_become_law and not is_reserved and {IS_ASKED} group by 1 order by 1""",
    "furthest_bills": f"""select bill_id, {FATE} as fate, coalesce(short_title, title) as title from bills
        join bill_outcomes using (bill_id, congress)
        where sponsor_id = $1 and can_become_law and survived_committee and {IS_ASKED}
        order by enacted desc, passed_origin desc, introduced_on desc, bill_id limit {MOST}""",
    "collaborators": f"""with ties as materialized (
            select sponsor_id, legislator_id from cosponsorships join bills using (bill_id)
            where withdrawn_on is null and $1 in (sponsor_id, legislator_id) and {IS_ASKED}
        )
        select other as legislator_id, full_name as name, count_if(given)::int as cosponsored_theirs,
            count_if(not given)::int as they_cosponsored
        from (select if(sponsor_id = $1, legislator_id, sponsor_id) as other, sponsor_id != $1 as given from ties)
        join legislators on legislator_id = other group by 1, 2 order by count(*) desc, 1 limit {MOST}""",
    "money": f"""select distinct on (cycle) cycle, receipts, from_individuals, from_pacs, from_parties,
        spent_for, spent_against
        from member_money where legislator_id = $1 and {IS_ASKED} order by cycle, congress""",
}
CAREER = f"""select legislator_id, congress, chamber, caucus, career_point, effectiveness, bipartisanship, party_unity,
        missed_share
    from member_report_cards where {IS_MEANT} order by congress, chamber, legislator_id"""
# An office that the file leaves open ended with the member's service. Back-to-back spells are one.
POSTS = f"""
    with spells as (
        select legislator_id, started_on, coalesce(ended_on, left_on) as ended_on,
            regexp_replace(replace(office, 'Speaker of the House', 'Speaker'), '^M(aj|in)ority',
                upper(chamber[1]) || chamber[2:] || ' \\0') as office
        from leadership_roles left join (
            select legislator_id, if(count(ended_on) = count(*), max(ended_on), null) as left_on
            from legislator_terms group by 1
        ) using (legislator_id) where {IS_MEANT}
    ),
    marked as (
        select *, coalesce(started_on > lag(ended_on) over held + 30, true) as is_new
        from spells window held as (partition by legislator_id, office order by started_on)
    )
    select legislator_id, office, min(started_on) as started_on, arg_max_null(ended_on, started_on) as ended_on
    from (select *, sum(is_new::int) over (partition by legislator_id, office order by started_on) as run from marked)
    group by legislator_id, office, run order by 3, 2, 1
"""
PEERS = ", ".join(
    f"count({name}_place_in_{group}) over (partition by {keys}) as {name}_peers_in_{group}"
    for name in MEASURES
    for group, keys in {"chamber": "chamber", "party": "chamber, caucus"}.items()
)
CARDS = f"""from (select * exclude (is_simulated), {PEERS} from member_report_cards where congress = $2)
    where {IS_MEANT} order by share_served desc, chamber, legislator_id"""
WINGS = f"""
    select legislator_id, chamber, caucus, ideology, ideal_point, by_bills, by_votes, by_dissent from (
        select *, percent_rank() over (peers order by ideology * side) as by_bills,
            percent_rank() over (peers order by ideal_point * side) as by_votes,
            percent_rank() over (peers order by lone_dissent) as by_dissent
        from (select *, if(caucus = 'Republican', 1, -1) as side from member_scores)
        join (select congress, chamber, legislator_id, lone_dissent from member_report_cards)
            using (congress, chamber, legislator_id)
        where congress = $2 and has_enough_data and ideal_point + lone_dissent is not null
        window peers as (partition by chamber, caucus)
    ) where {IS_MEANT}
"""
# On passage, overrides and nominations. The closest come first, since there a lone vote can decide.
AGAINST_PARTY = f"""
    with rolls as (
        from roll_calls where congress = $2
            and category in ('passage', 'passage-suspension', 'veto-override', 'nomination', 'conviction')
    ),
    votes as (
        select roll_call_id, own.legislator_id, position, caucus
        from (from member_votes where congress = $2 and position in ('yea', 'nay') and not is_delegate) as own
        join rolls using (roll_call_id)
        asof join (from legislator_terms where congress = $2) as terms
            on terms.legislator_id = own.legislator_id and terms.chamber = rolls.chamber and voted_on >= started_on
    ),
    counted as (
        select *, count(*) over (partition by roll_call_id, caucus, position) as alike,
            count(*) over (partition by roll_call_id, caucus) as caucus_votes
        from votes
    ),
    lonely as (
        select legislator_id, roll_call_id, voted_on, bill_id, position, alike - 1 as others_of_party, yeas, nays,
            coalesce(short_title, title, if(length(description) > 20, description, question)) as subject,
            abs(yeas - nays) / (yeas + nays) + alike / caucus_votes as dullness
        from counted join rolls using (roll_call_id) left join bills using (bill_id)
        where {IS_MEANT} and alike <= {LONELY} * caucus_votes
            and not coalesce(regexp_matches(title, '^(Providing for|Waiving)') and bill_type = 'hres', false)
        qualify row_number() over (
            partition by legislator_id, coalesce(bill_id, roll_call_id) order by voted_on desc, roll_call_id) = 1
    )
    select * exclude (dullness) from lonely
    qualify row_number() over (partition by legislator_id order by dullness, voted_on, roll_call_id) <= {MOST}
    order by legislator_id, dullness, voted_on, roll_call_id
"""
DONORS = f"""
    select legislator_id, cycle, donor_id, coalesce(donor_name, donor_id) as donor, amount,
        transactions_coverage as coverage
    from donor_edges semi join (from member_money where congress = $2) using (cycle, legislator_id)
    left join donors using (cycle, donor_id) left join money_coverage using (cycle)
    where {IS_MEANT} and kind = 'gift' and amount > 0
    qualify row_number() over (partition by legislator_id order by amount desc, donor, donor_id) <= {MOST}
    order by legislator_id, amount desc, donor, donor_id
"""


def far_end_notes(
    database: duckdb.DuckDBPyConnection, key: str | None, congress: int
) -> dict[tuple[str, str], str]:
    """By member and chamber, for those whose ideal point misleads."""
    found = {}
    for wings in records(database, WINGS, key, congress):
        least = OFTEN if wings["by_bills"] >= FAR_END else MOST_OFTEN
        if wings["by_votes"] <= MODERATE and wings["by_dissent"] >= least:
            side = "right" if wings["caucus"] == "Republican" else "left"
            found[wings["legislator_id"], wings["chamber"]] = (
                f"By votes they look moderate (ideal point {wings['ideal_point']:+.2f}), but one dimension takes votes "
                "against the party from its far end for moderation. They are among the likeliest to vote against both "
                f"parties at once, and by cosponsorship they are {side} of {wings['by_bills']:.0%} of their own "
                f"(ideology {wings['ideology']:.2f})."
            )
    return found


def describe_member(home: Home, typed: str, congress: int | None = None) -> dict[str, Any]:
    """The card, votes and donors are of `congress`, or else of the member's last."""
    with published(home, ledger=False) as database:
        served = database.execute(
            "select legislator_id from legislator_terms where congress = ?", [congress]
        ).fetchall()
        members = Members(database)
        try:  # of namesakes, the one who served then
            key = Members(database, {key for (key,) in served}).find(typed) if served else members.find(typed)
        except NotFound:
            key = members.find(typed)
        career = records(database, CAREER, key)
        known = [row["congress"] for row in career]
        if congress is not None and congress not in known:
            raise NotFound(
                f"{members.label(key)} has no record in the {ordinal(congress)} Congress, "
                f"only in {spans(known) or 'none that is loaded'}."
            )
        if congress is not None:  # with the party and seat of that time
            members = Members(database, {key}, day=last_day(congress) - timedelta(1))
        cards = records(database, CARDS, key, congress or max(known, default=0))
        card = cards[0] if cards else None
        return {
            **members.by_id[key],
            "label": members.label(key),
            "card": card,
            "note": card and far_end_notes(database, key, card["congress"]).get((key, card["chamber"])),
            "career": career,
            "posts": records(database, POSTS, key),
            "against_party": records(database, AGAINST_PARTY, key, card["congress"]) if card else [],
            "donors": records(database, DONORS, key, card["congress"]) if card else [],
            **{name: records(database, query, key, congress) for name, query in QUESTIONS.items()},
        }
