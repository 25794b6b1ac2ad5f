"""`congress status`."""

from dataclasses import asdict
from typing import Any

from congress_platform.checks.results import CheckResult, latest_checks
from congress_platform.cli.output import mark_simulated, print_json, print_table, say
from congress_platform.congresses import ordinal, spans, today
from congress_platform.files import read_json
from congress_platform.home import Home
from congress_platform.sources.loads import Load, all_loads
from congress_platform.warehouse.tables import memory_database, published, read_parquet, records

SET_ASIDE_SHOWN = 10

CONGRESSES = """
    select congress, complete_through, is_open,
        (select count(*) from bills where bills.congress = congresses.congress) as bills,
        (select count(*) from bill_texts where bill_texts.congress = congresses.congress) as texts,
        (select count(*) from roll_calls where roll_calls.congress = congresses.congress) as roll_calls,
        (select count(distinct committee_id[1]) = 2 from committee_seats
            where committee_seats.congress = congresses.congress and committee_id[1] != 'J') as has_roster,
        (select count(p_survive + p_enact) from bill_forecasts where bill_forecasts.congress = congresses.congress) as forecasts
    from congresses order by congress
"""


def gather(home: Home) -> dict[str, Any]:
    loads = all_loads(home.raw)
    state: dict[str, Any] = {
        "home": home.root,
        "archive": home.archive,
        "is_simulated": home.simulated,
        "published_at": read_json(home.release / "release.json", {}).get("published_at"),
        "failure": read_json(home.output / "work" / "failure.json"),
        "congresses": [],
        "sources": [
            _source(name, [load for load in loads if load.source == name])
            for name in dict.fromkeys(load.source for load in loads)
        ],
        "set_aside": [],
        "checks": [asdict(result) for result in latest_checks(home)],
    }
    if home.release.exists():
        with published(home) as database:
            state["congresses"] = records(database, CONGRESSES)
    if paths := [
        home.raw / load.source / load.partition / "set_aside.parquet"
        for load in loads
        if load.rows["set_aside"]
    ]:
        with memory_database() as database:
            read_parquet(database, paths).create_view("set_aside")
            state["set_aside"] = records(database, "from set_aside order by all")
    return state


def _source(name: str, loads: list[Load]) -> dict[str, Any]:
    def listed(absent: bool) -> str:
        keys = [load.partition for load in loads if load.absent == absent]
        return (
            spans(map(int, keys), step=2 if name == "fec" else 1) if all(map(str.isdecimal, keys)) else "all"
        )

    return {
        "source": name,
        "loaded": listed(absent=False),
        "absent": listed(absent=True),
        "rows": sum(load.total_rows for load in loads),
        "set_aside": sum(load.rows["set_aside"] for load in loads),
        "parsed_on": max(load.loaded_at for load in loads)[:10],
    }


def notes(home: Home, congresses: list[dict[str, Any]]) -> list[str]:
    """What a reader of the forecasts must know."""
    found = []
    for row in congresses:
        name = f"The {ordinal(row['congress'])} Congress"
        if row["is_open"] and not row["bills"]:
            found.append(f"{name} has no bills yet.")
        elif row["is_open"] and not row["has_roster"]:
            found.append(f"{name} has no committee roster yet: its forecasts are provisional.")
        age = (today() - row["complete_through"]).days
        if row["is_open"] and age > 2 and not home.simulated and not home.as_of:
            found.append(
                f"{name} is open in the data, which stops on {row['complete_through']}, {age:,} days ago."
            )
    return found


def show_status(home: Home, output_format: str) -> None:
    state = gather(home)
    mark_simulated(home)
    if output_format == "json":
        print_json(state)
        return
    say(f"Home       {home.output}")
    say(f"Archive    {home.archive}")
    say(f"Published  {state['published_at'] or 'nothing yet: start with `congress run` or `congress demo`'}")
    if state["failure"]:
        say(f"The last run failed. {state['failure']}")
    for rows in (state["congresses"], state["sources"]):
        if rows:
            say()
            print_table(list(rows[0]), [list(row.values()) for row in rows])
    say()
    for note in notes(home, state["congresses"]):
        say(note)
    if state["set_aside"]:
        say(f"{len(state['set_aside']):,} records are set aside (`--format json` lists all):")
        for row in state["set_aside"][:SET_ASIDE_SHOWN]:
            say(f"  {row['file']}{' ' + row['record'] if row['record'] else ''}: {row['reason']}")
    failed = [CheckResult(**result) for result in state["checks"] if not result["passed"]]
    if state["checks"]:
        say(f"{len(state['checks']) - len(failed)} of {len(state['checks'])} checks passed.")
    for result in failed:
        say(f"  {'BLOCKS' if result.blocking else 'warns'}: {result.summary()}")
