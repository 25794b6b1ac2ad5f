"""The state of a home, in words."""

from typing import Any

from congress_platform.answers.status import gather
from congress_platform.cli.output import mark_simulated, print_json, print_table, say
from congress_platform.core.check_results import CheckResult
from congress_platform.core.congresses import ordinal, today
from congress_platform.core.home import Home
from congress_platform.warehouse.state import notes

SET_ASIDE_SHOWN = 10


def cautions(home: Home, congresses: list[dict[str, Any]]) -> list[str]:
    stale = [
        (
            f"The {ordinal(row['congress'])} Congress is open in the data, "
            f"which stops on {row['complete_through']}, {age:,} days ago."
        )
        for row in congresses
        if row["is_open"]
        and (age := (today() - row["complete_through"]).days) > 2
        and not home.simulated
        and not home.as_of
    ]
    return notes(congresses) + stale


def set_aside_lines(rows: list[dict[str, Any]]) -> list[str]:
    return [
        f"  {row['file']}{' ' + row['record'] if row['record'] else ''}: {row['reason']}"
        for row in rows[:SET_ASIDE_SHOWN]
    ]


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
    for note in cautions(home, state["congresses"]):
        say(note)
    if state["set_aside"]:
        say(f"{len(state['set_aside']):,} records are set aside (`--format json` lists all):")
        for line in set_aside_lines(state["set_aside"]):
            say(line)
    failed = [CheckResult(**result) for result in state["checks"] if not result["passed"]]
    if state["checks"]:
        say(f"{len(state['checks']) - len(failed)} of {len(state['checks'])} checks passed.")
    for result in failed:
        say(f"  {'BLOCKS' if result.blocking else 'warns'}: {result.summary()}")
