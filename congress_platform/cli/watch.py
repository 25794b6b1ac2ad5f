"""A watchlist, in words."""

import re
import sys
from collections.abc import Callable, Iterator
from typing import Any

from congress_platform.answers.formats import percent, write_csv
from congress_platform.cli.output import print_json, say, warn
from congress_platform.core.congresses import citation
from congress_platform.core.home import SIMULATED_NOTICE

Answer = dict[str, Any]
CHANCES = {"p_survive": "Past committee", "p_enact": "Law"}
CSV_COLUMNS = (
    "bill_id name standing then_on p_survive_then p_survive p_enact_then p_enact p_enact_any "
    "why actions joined withdrew cosponsors"
).split()


def _lines(bill: Answer) -> Iterator[str]:
    if bill["moves"]:
        for name, label in CHANCES.items():
            if bill[f"{name}_then"] < 1 and (name == "p_survive" or bill["can_become_law"]):
                yield f"{label}: {percent(bill[f'{name}_then'])} on {bill['then_on']}, {percent(bill[name])} now"
    elif not bill["is_final"] and bill["can_become_law"]:
        yield f"Law: {percent(bill['p_enact'])}"
    if not bill["is_final"] and bill["can_become_law"] and bill["p_enact_any"] is not None:
        yield f"Its text law, by any route: {percent(bill['p_enact_any'])} now"
    for move in bill["moves"]:
        yield (
            f"Why: {move['day']}, {move['event']}"
            + f" (law {percent(move['p_enact'])})" * bill["can_become_law"]
        )
    for action in bill["actions"]:
        yield f"Action: {action['acted_on']}, {action['text']}"
    if not bill["actions"] and bill["last_action"]:
        yield f"No action since {bill['last_action']['acted_on']}"
    for name in ("joined", "withdrew"):
        if bill[name]:
            yield f"{name.title()}: {', '.join(bill[name])} ({bill['cosponsors']} cosponsors now)"


def _markdown(text: str) -> str:
    return re.sub(r"([\\`*_\[\]<>|&~#!])", r"\\\1", text)


def _report(answer: Answer, heading: str, item: str, quoted: Callable[[str], str]) -> None:
    say(f"{heading[1:]}What happened from {answer['since']} to {answer['through']}, the data's last day")
    for bill in answer["bills"]:
        say()
        say(f"{heading}{citation(bill['bill_id'], True)}: {quoted(bill['name'] or '')}")
        for line in (bill["standing"], *_lines(bill)):
            say(item + quoted(line))


def print_watch(answer: Answer, output_format: str, is_simulated: bool) -> None:
    for problem in answer["problems"]:
        warn(f"Warning: {problem}")
    if output_format == "json":
        print_json({**answer, "is_simulated": is_simulated})
    elif output_format == "csv":
        rows = (
            bill
            | {name: "; ".join(bill[name]) for name in ("joined", "withdrew")}
            | {
                "why": "; ".join(f"{row['day']} {row['event']}" for row in bill["moves"]),
                "actions": "; ".join(f"{row['acted_on']} {row['text']}" for row in bill["actions"]),
            }
            for bill in answer["bills"]
        )
        write_csv(
            sys.stdout,
            [*CSV_COLUMNS, "is_simulated"],
            ([*map(row.get, CSV_COLUMNS), is_simulated] for row in rows),
        )
    elif output_format == "markdown":
        if is_simulated:
            print(f"**{SIMULATED_NOTICE}**\n")
        _report(answer, "## ", "- ", _markdown)
    else:
        _report(answer, "", "  ", str)
    if answer["feed"]:
        warn(f"Wrote {answer['feed']}.")
