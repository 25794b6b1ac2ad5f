"""All that is said of a bill: by `congress bill`, by `congress watch` and on the site."""

from collections.abc import Collection, Sequence
from typing import Any

import duckdb

from congress_platform.answers.bill_record import FATE, LISTS
from congress_platform.answers.history import history_sql
from congress_platform.answers.lookup.bills import matches
from congress_platform.answers.routes import NAMES
from congress_platform.answers.status_words import LAW_NUMBERS, STANDINGS
from congress_platform.core.congresses import congress_gov
from congress_platform.core.home import Home
from congress_platform.warehouse.ledger import FIRST_SAID
from congress_platform.warehouse.tables import published, records

# Of a bill that is no longer forecast. Where most laws' text is absent, not having been found in one says nothing.
WAS_ENACTED = """case
    when bill_id in (select bill_id from law_routes where not is_shell) then 1.0
    when is_final and (not can_become_law
        or bill_id in (select bill_id from text_profiles) and 2 * laws_with_text > laws) then 0.0 end::double"""
PASSED = (
    "if(is_final, (bill_id in (select bill_id from bill_stages where stage = 'passed_{}'))::double, null)"
)
FACTS = f"""
    select bill_id, title, current_title, short_title, name, own.is_shell, congress, bill_type, number, introduced_on,
        policy_area as subject, sponsor_id, full_name as sponsor, is_reserved, can_become_law, is_final,
        if(is_final, {FATE}, null) as fate, stage, status, standing, law_number, as_of, complete_through,
        is_provisional,
        bill_id in (select bill_id from text_profiles) as has_text, has_law_text, first_text_share,
        coalesce(laws - laws_with_text, 0) as laws_without_text,
        coalesce(p_survive, if(is_final, survived_committee::double, null)) as p_survive,
        coalesce(p_pass_house, {PASSED.format("house")}) as p_pass_house,
        coalesce(p_pass_senate, {PASSED.format("senate")}) as p_pass_senate,
        coalesce(p_enact, if(is_final, enacted::double, null)) as p_enact,
        coalesce(p_enact_any, {WAS_ENACTED}) as p_enact_any, coalesce(base_rates, map()) as base_rates
    from asked join bills using (bill_id) join bill_outcomes using (bill_id, congress)
    join ({NAMES}) as own using (bill_id) join ({STANDINGS}) using (bill_id) join congresses using (congress)
    left join bill_forecasts using (bill_id, congress) left join law_text_coverage using (congress)
    left join ({LAW_NUMBERS}) using (bill_id) left join legislators on legislator_id = sponsor_id
    left join (select bill_id, has_law_text, share as first_text_share from law_routes where route = 'own_number')
        using (bill_id)
    left join (
        select bill_id, map(list(target order by target), list(probability order by target)) as base_rates
        from bill_backtests semi join asked using (bill_id) where model = 'base_rate' group by 1
    ) using (bill_id)
"""


def bills_sql(said: str, lists: Collection[str] = tuple(LISTS)) -> str:
    """A row for each bill of the table `asked`. `said` is the table of forecasts that were published."""
    joins = " ".join(f"left join ({LISTS[name].sql(name)}) using (bill_id)" for name in lists)
    return f"""with history as ({history_sql("from asked", said)})
        select * replace ({", ".join(f"coalesce({name}, []) as {name}" for name in lists)}) from ({FACTS}) {joins}"""


def describe_bills(
    database: duckdb.DuckDBPyConnection, home: Home, ids: Sequence[str], lists: Collection[str] = tuple(LISTS)
) -> list[dict[str, Any]]:
    """In the order of `ids`. `lists` must have `actions`."""
    database.execute(
        "create or replace temp table asked as select unnest(string_split(?, ' ')) as bill_id",
        [" ".join(ids)],
    )
    found = {
        bill["bill_id"]: bill
        for bill in records(database, bills_sql("bill_forecasts" if home.as_of else FIRST_SAID, lists))
    }
    for bill in found.values():
        bill["last_action"] = bill["actions"][-1] if bill["actions"] else None
        bill["link"] = (
            None if home.simulated else congress_gov(bill["congress"], bill["bill_type"], bill["number"])
        )
    return [found[bill_id] for bill_id in ids]


def describe_bill(home: Home, typed: str) -> dict[str, Any]:
    with published(home) as database:
        meant, *others = matches(database, typed)
        [bill] = describe_bills(database, home, [meant.bill_id])
    return bill | {"matched": meant.name or None, "namesakes": [match.bill_id for match in others]}
