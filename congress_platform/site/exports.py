"""The data behind the bill and member pages, as scripts: a page opened from disk may load those, but may not fetch."""

import json
from pathlib import Path
from typing import Any

from congress_platform.answers.bill import FATE, REASON_ORDER
from congress_platform.answers.formats import plain, write_csv
from congress_platform.answers.history import STAGE_ORDER, history_sql
from congress_platform.answers.routes import CARRIED_BY, CARRIES, HELD_BY, LARGEST_FIRST, NAMES
from congress_platform.core.congresses import congress_gov
from congress_platform.site.blocks import Facts, Row

SHARDS = 64
MOVE_DAYS = 30


def _short(chance: str) -> str:
    """Rounded as in the list of bills, so that a page shows one figure."""
    return f"if({chance} < 0.999, printf('%.4g', {chance})::double, {chance})"


FORECASTS = f"""
    select bill_id, bill_forecasts.congress, bill_type, number, title, current_title, short_title, short_titles,
        introduced_on, sponsor_id,
        full_name as sponsor, policy_area as subject, stage, p_survive, p_enact, p_enact_any,
        p_pass_house, p_pass_senate, is_provisional, as_of, is_simulated, name, is_shell,
        (
            select string_agg(committee_name, '; ' order by committee_name) from referrals
                join committees using (committee_id)
            where referrals.bill_id = bills.bill_id and not is_subcommittee and referrals.chamber = bills.chamber
        ) as committees
    from bill_forecasts join bills using (bill_id) join ({NAMES}) using (bill_id)
    left join legislators on legislator_id = sponsor_id
    order by bill_forecasts.congress desc, bill_type, number
"""

# Of a run of days with the same chances and no event, the first and the last are enough.
HISTORY = f"""
    select *
    from ({history_sql("select bill_id from bill_forecasts", "past_forecasts")})
    window life as (partition by bill_id order by day)
    qualify is_event or lead(day) over life is null
        or (round(p_survive, 3), round(p_enact, 3))
            is distinct from lag((round(p_survive, 3), round(p_enact, 3))) over life
"""

DETAILS = {
    "stages": (
        f"select bill_id, list([reached_on::text, stage] order by {STAGE_ORDER}) "
        "from bill_stages semi join bill_forecasts using (bill_id) group by 1"
    ),
    "history": f"select bill_id, list((day::text, {_short('p_survive')}, {_short('p_enact')}, event) order by day) "
    "from history group by 1",
    "reasons": (
        f"select bill_id, list((target, phase, reason, round(points, 2)) order by {REASON_ORDER}) "
        "from bill_reasons group by 1"
    ),
    "similar": f"""select own.bill_id, list([similar_bill_id, {FATE}, left(title, 200)] order by place)
        from (from similar_bills semi join bill_forecasts using (bill_id)) as own
        join bills on bills.bill_id = similar_bill_id join bill_outcomes on bill_outcomes.bill_id =
            similar_bill_id where place <= 3 group by 1""",
    "carried_by": f"""select bill_id, list((law_bill_id, round(share, 2), enacted_on::text, name)
        order by enacted_on, law_bill_id) from ({CARRIED_BY}) group by 1""",
    "carries": f"""select law_bill_id, list((bill_id, round(share, 2), left(name, 200))
        order by {LARGEST_FIRST}, bill_id) from ({CARRIES}) group by 1""",
    "held_by": f"""select bill_id, list((holder_id, round(share, 2), stage, round(p_enact, 3), left(name, 200))
        order by p_enact desc, holder_id) from ({HELD_BY}) group by 1""",
    "whip": """select bill_id, (chamber, procedure, round(expected_yeas), fewest_yeas, most_yeas, yeas_needed,
        round(p_pass, 3), in_play) from whip_counts""",
}

MEMBERS = {
    "scores": (
        "select legislator_id, list((congress, chamber, round(ideology, 2), round(leadership, 2), "
        "round(ideal_point, 2), has_enough_data) order by congress, chamber) from member_scores "
        "group by 1"
    ),
    "committees": """select legislator_id, list([congress::text, committee_name, role] order by committee_name) from (
        select congress, legislator_id, committee_name, arg_max(role, started_on) as role from committee_seats
            join committees using (committee_id)
        where parent_committee_id is null group by congress, legislator_id, committee_name
            qualify congress = max(congress) over (partition by legislator_id)) group by 1""",
    "bills": """select sponsor_id, list([congress, filed, out, laws] order by congress) from (
        select sponsor_id, congress, count(*) as filed, count_if(survived_committee) as out, count_if(enacted) as laws
        from bills join bill_outcomes using (bill_id, congress) where can_become_law and not is_reserved
            group by all) group by 1""",
    "money": """select legislator_id, list([cycle, round(receipts), round(from_individuals), round(from_pacs)]
        order by cycle)
        from (select distinct on (legislator_id, cycle) * from member_money where cycle is not null
            order by congress) group by 1""",
}


def write_script(path: Path, name: str, value: Any) -> None:
    path.parent.mkdir(exist_ok=True)
    path.write_text(
        f"receive({json.dumps(name)}, {json.dumps(value, separators=(',', ':'), default=str)});\n",
        encoding="utf-8",
    )


def _gather(facts: Facts, queries: dict[str, str], into: dict[str, Row]) -> None:
    for name, query in queries.items():
        for key, value in facts.database.sql(query).fetchall():
            if key in into:
                into[key][name] = value


def movers(facts: Facts) -> list[Row]:
    """Against the last forecast at least 30 days old, for bills that have acted since; or else against the first."""
    return facts.rows(
        f"""select bill_id, coalesce(current_short_title, short_title, title) as title, stage, p_enact, earlier, since
            from bill_forecasts join bills using (bill_id) join (
            select bill_id, arg_max(history.p_enact, day) as earlier, max(day) as since
            from history join bill_forecasts using (bill_id) join bills using (bill_id)
            where day <= greatest(as_of - {MOVE_DAYS}, introduced_on) group by 1
        ) using (bill_id)
        where abs(p_enact - earlier) >= 0.01 and bill_id in (
            select bill_id from bill_stages join bill_forecasts using (bill_id)
                where reached_on > as_of - {MOVE_DAYS} and bill_stages.stage != 'expired'
        )
        order by abs(p_enact - earlier) desc, bill_id limit 10"""
    )


def write_bills(facts: Facts, folder: Path) -> list[Row]:
    facts.database.execute(f"create temp table history as {HISTORY}")
    bills = facts.rows(FORECASTS)
    columns = (
        "bill_id title short_title sponsor committees subject introduced_on stage p_survive p_enact as_of "
        "is_provisional is_simulated p_enact_any p_pass_house p_pass_senate"
    ).split()
    with (folder / "bills.csv").open(
        "w", encoding="utf-8-sig", newline=""
    ) as file:  # the mark tells Excel that it is UTF-8
        write_csv(file, columns, ([bill[name] for name in columns] for bill in bills))
    details = {
        bill["bill_id"]: {
            "link": None
            if bill["is_simulated"]
            else congress_gov(bill["congress"], bill["bill_type"], bill["number"]),
            **{
                name: bill[name]
                for name in (
                    "introduced_on",
                    "as_of",
                    "is_provisional",
                    "sponsor_id",
                    "is_shell",
                    "p_enact_any",
                    "p_pass_house",
                    "p_pass_senate",
                )
            },
        }
        for bill in bills
    }
    _gather(facts, DETAILS, details)
    for shard in range(SHARDS):
        own = {
            bill["bill_id"]: details[bill["bill_id"]] for bill in bills if bill["number"] % SHARDS == shard
        }
        write_script(folder / "data" / f"bills-{shard}.js", f"bills-{shard}", own)
    listed = [
        [
            bill["bill_id"],
            None if bill["name"] == bill["title"] else bill["name"],
            bill["title"],
            sorted(
                {bill["current_title"], bill["short_title"], *(bill["short_titles"] or [])}
                - {bill["title"], bill["name"], None}
            ),
            *(bill[name] for name in ("sponsor", "committees", "subject", "stage")),
            *(
                None
                if bill[name] is None
                else float(f"{bill[name]:.4g}")
                if bill[name] < 0.999
                else bill[name]
                for name in ("p_survive", "p_enact")
            ),
        ]
        for bill in bills
    ]
    write_script(folder / "data" / "bills.js", "bills", {"shards": SHARDS, "rows": listed})
    return bills


def write_members(facts: Facts, folder: Path) -> None:
    rows = facts.rows(
        """select distinct on (legislator_id) legislator_id, full_name || ' (' || coalesce(party[1],
            '?') || '-' || state || ')' as name, congress
        from legislator_terms join legislators using (legislator_id)
            semi join member_scores using (legislator_id, congress)
        order by legislator_id, started_on desc"""
    )
    members = {row.pop("legislator_id"): row for row in rows}
    _gather(facts, MEMBERS, members)
    write_script(folder / "data" / "members.js", "members", plain(members))
