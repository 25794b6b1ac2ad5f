"""The plain facts of a bill: its last action, committees, cosponsors, roll calls and companions."""

from typing import Any

import duckdb

from congress_platform.answers.history import IN_WORDS, STAGE_PLACE
from congress_platform.core.congresses import NEARLY_THE_SAME
from congress_platform.warehouse.tables import records

QUERIES = {
    "committees": """select committee_id, committee_name, referrals.chamber, referred_on
        from referrals join committees using (committee_id) where bill_id = $1 and not is_subcommittee
        order by referred_on, committee_name""",
    "cosponsors": """select coalesce(party, 'Unknown') as party, count(*) as cosponsors from (
            select own.legislator_id, unresolved_name, arg_max(party, started_on) as party
            from cosponsorships as own left join legislator_terms as terms
                on terms.legislator_id = own.legislator_id and started_on <= joined_on
            where bill_id = $1 and withdrawn_on is null group by all
        ) group by 1 order by 2 desc, 1""",
    "roll_calls": """select roll_call_id, voted_on, chamber, question, result, yeas, nays,
            amendment_id is not null or category = 'amendment' as on_amendment
        from roll_calls where bill_id = $1 order by voted_on, chamber, number""",
    # The Library of Congress's identical bills, and those of the other chamber with nearly its title.
    "companions": f"""select bill_id, coalesce(short_title, title) as title, is_identical,
            arg_max({IN_WORDS}, {STAGE_PLACE}) as stage
        from (
            select bill_id, bool_or(is_identical) as is_identical from (
                select related_bill_id as bill_id, true as is_identical from related_bills
                where related_bills.bill_id = $1 and relationship = 'identical'
                union all select companion_id, false from companions
                where companions.bill_id = $1 and similarity >= {NEARLY_THE_SAME} and companion_id[1] != $1[1]
            ) group by 1
        ) join bills using (bill_id) join bill_stages using (bill_id) where stage != 'expired'
        group by all order by is_identical desc, bill_id""",
}


def describe_record(database: duckdb.DuckDBPyConnection, bill_id: str) -> dict[str, Any]:
    last = records(
        database,
        "select acted_on, text from bill_actions where bill_id = ? order by acted_on desc, sequence desc limit 1",
        bill_id,
    )
    found = {name: records(database, query, bill_id) for name, query in QUERIES.items()}
    return {"last_action": last[0] if last else None, **found}
