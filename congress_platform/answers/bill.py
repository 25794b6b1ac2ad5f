"""`congress bill`."""

from typing import Any

import duckdb

from congress_platform.answers.bill_record import describe_record
from congress_platform.answers.history import STAGE_ORDER, history_sql
from congress_platform.answers.lookup import find_bill
from congress_platform.answers.routes import describe_routes
from congress_platform.core.congresses import congress_gov
from congress_platform.core.home import Home
from congress_platform.warehouse.tables import published, records

FATE = """case
    when bill_outcomes.bill_id in (select bill_id from law_routes where is_shell) then 'became law as a shell'
    when enacted then 'became law'
    when bill_outcomes.bill_id in (select bill_id from law_routes where route = 'carried')
        then 'became law in another bill'
    when passed_origin then 'passed its chamber'
    when survived_committee then 'left committee' else 'died in committee' end"""
# Of a bill that is no longer forecast. Where most laws' text is absent, not having been found in one says nothing.
WAS_ENACTED = """case
    when bill_id in (select bill_id from law_routes where not is_shell) then 1.0
    when is_final and (not can_become_law or bill_id in (select bill_id from text_profiles) and bills.congress in (
        select congress from law_text_coverage where 2 * laws_with_text > laws)) then 0.0 end::double"""

REASON_ORDER = "target desc, phase != 'usual', phase, place"
PASSED = (
    "if(is_final, (bill_id in (select bill_id from bill_stages where stage = 'passed_{}'))::double, null)"
)


def fates(database: duckdb.DuckDBPyConnection, similar: list[tuple[str, float]]) -> list[dict[str, Any]]:
    rows = records(
        database,
        f"select bill_id, {FATE} as fate, title from bills join bill_outcomes using (bill_id) "
        "where list_contains(?, bill_id)",
        [bill_id for bill_id, _ in similar] or [""],
    )
    by_id = {row["bill_id"]: row for row in rows}
    return [{**by_id[bill_id], "similarity": similarity} for bill_id, similarity in similar]


def describe_bill(home: Home, typed: str) -> dict[str, Any]:
    with published(home) as database:
        bill_id = find_bill(database, typed)
        [bill] = records(
            database,
            f"""select bill_id, title, current_title, short_title, bills.congress, bill_type, number,
                introduced_on, sponsor_id,
                full_name as sponsor, is_reserved, can_become_law, is_final, if(is_final, {FATE}, null) as fate,
                stage, as_of, complete_through, is_provisional,
                coalesce(p_survive, if(is_final, survived_committee::double, null)) as p_survive,
                coalesce(p_pass_house, {PASSED.format("house")}) as p_pass_house,
                coalesce(p_pass_senate, {PASSED.format("senate")}) as p_pass_senate,
                coalesce(p_enact, if(is_final, enacted::double, null)) as p_enact,
                coalesce(p_enact_any, {WAS_ENACTED}) as p_enact_any
            from bills join bill_outcomes using (bill_id) left join bill_forecasts using (bill_id)
            join congresses on congresses.congress = bills.congress
            left join legislators on legislator_id = sponsor_id where bill_id = ?""",
            bill_id,
        )
        base = records(
            database,
            "select target, probability from bill_backtests where bill_id = ? and model = 'base_rate'",
            bill_id,
        )
        similar = database.execute(
            "select similar_bill_id, similarity from similar_bills where bill_id = ? order by place",
            [bill_id],
        ).fetchall()
        history = history_sql(
            "select $1 as bill_id", "bill_forecasts" if home.as_of else "bill_forecast_history"
        )
        return {
            **bill,
            **describe_record(database, bill_id),
            **describe_routes(database, bill_id, bill["congress"]),
            "link": None
            if home.simulated
            else congress_gov(bill["congress"], bill["bill_type"], bill["number"]),
            "base_rates": {row["target"]: row["probability"] for row in base},
            "stages": records(
                database,
                f"select reached_on, stage from bill_stages where bill_id = ? order by {STAGE_ORDER}",
                bill_id,
            ),
            "undone_stages": records(
                database,
                f"select reached_on, stage, undone_on from undone_stages where bill_id = ? order by {STAGE_ORDER}",
                bill_id,
            ),
            "events": records(
                database,
                "select acted_on, chamber, event, text from bill_events where bill_id = ? "
                "and event not in ('taken_up', 'passed', 'failed', 'pocket_vetoed') order by sequence, event",
                bill_id,
            ),
            "history": records(
                database,
                f"select * exclude (bill_id) from ({history}) order by day",
                bill_id,
            ),
            "reasons": records(
                database,
                f"select target, phase, reason, effect, points from bill_reasons "
                f"where bill_id = ? order by {REASON_ORDER}",
                bill_id,
            ),
            "similar_bills": fates(database, similar),
        }
