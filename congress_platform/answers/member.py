"""`congress member`."""

from typing import Any

from congress_platform.answers.bill import FATE
from congress_platform.answers.lookup import Members
from congress_platform.core.home import Home
from congress_platform.warehouse.tables import published, records

QUESTIONS = {
    "scores": """select congress, chamber, ideology, ideology_low, ideology_high, leadership, leadership_low,
        leadership_high,
        has_enough_data, ideal_point, ideal_point_se from member_scores where legislator_id = $1 order by 1, 2""",
    "committees": """select committee_name as committee, min(congress) as first_congress,
        max(congress) as last_congress,
        arg_max(role, started_on) as last_role
        from committee_seats join committees using (committee_id)
        where legislator_id = $1 and parent_committee_id is null group by 1 order by 3 desc, 1""",
    "bills": """select congress, count(*) as sponsored, count_if(survived_committee)::int as left_committee,
        count_if(passed_origin)::int as passed_chamber, count_if(enacted)::int as enacted,
            count_if(not is_final)::int as still_open
        from bills join bill_outcomes using (bill_id, congress)
        where sponsor_id = $1 and can_become_law and not is_reserved group by 1 order by 1""",
    "furthest_bills": f"""select bill_id, {FATE} as fate, coalesce(short_title, title) as title from bills
        join bill_outcomes using (bill_id)
        where sponsor_id = $1 and can_become_law and survived_committee
        order by enacted desc, passed_origin desc, introduced_on desc, bill_id limit 8""",
    "collaborators": """with ties as materialized (
            select sponsor_id, legislator_id from cosponsorships join bills using (bill_id)
            where withdrawn_on is null and $1 in (sponsor_id, legislator_id)
        )
        select other as legislator_id, full_name as name, count_if(given)::int as cosponsored_theirs,
            count_if(not given)::int as they_cosponsored
        from (select if(sponsor_id = $1, legislator_id, sponsor_id) as other, sponsor_id != $1 as given from ties)
        join legislators on legislator_id = other group by 1, 2 order by count(*) desc, 1 limit 8""",
    "money": """select distinct on (cycle) cycle, receipts, from_individuals, from_pacs, from_parties,
        spent_for, spent_against
        from member_money where legislator_id = $1 order by cycle, congress""",
}


def describe_member(home: Home, typed: str) -> dict[str, Any]:
    with published(home, ledger=False) as database:
        members = Members(database)
        key = members.find(typed)
        return {
            **members.by_id[key],
            "label": members.label(key),
            **{name: records(database, query, key) for name, query in QUESTIONS.items()},
        }
