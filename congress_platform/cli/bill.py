"""A bill, a draft, and whom to recruit, in words."""

import re
import sys
import textwrap
from itertools import groupby
from typing import Any

from congress_platform.answers.formats import percent, write_csv
from congress_platform.answers.history import notable
from congress_platform.cli.output import print_rows, say, warn
from congress_platform.cli.routes import print_fate, print_routes
from congress_platform.core.congresses import citation

Answer = dict[str, Any]
TARGETS = {"survived_committee": "of getting past committee", "enacted": "of law"}
CHANCES = {
    "p_survive": ("survived_committee", "Past committee"),
    "p_pass_house": (None, "Passes the House"),
    "p_pass_senate": (None, "Passes the Senate"),
    "p_enact": ("enacted", "Law, own number"),
    "p_enact_any": ("enacted_any", "Law, by any route"),
}
ACTION_LETTERS = 140
MOST_RECRUITS = 10


def _action(text: str) -> str:
    return textwrap.shorten(re.sub(r" ?\([^()]*(\bCR\b|<a ).*", "", text), ACTION_LETTERS)


def _points(points: float) -> str:
    return f"{points:+.{1 if abs(points) >= 0.095 else 2}f}"


def _chances(answer: Answer) -> None:
    say()
    for name, (target, label) in CHANCES.items():
        if name in answer:
            usual = answer["base_rates"].get(target)
            say(
                f"{label + ':':<19}{percent(answer[name]):>7}"
                + (f"   (past measures of its type: {percent(usual)})" if usual is not None else "")
            )
    if answer["is_provisional"]:
        say("Provisional: the chamber's committee roster or members are not known yet.")


def _reasons(answer: Answer) -> None:
    for target, rows in groupby(answer["reasons"], lambda row: row["target"]):
        say()
        say(f"Its chance {TARGETS[target]}, in percentage points (associations, not causes)")
        total = 0.0
        for phase, own in groupby(rows, lambda row: row["phase"]):
            if phase == "since":
                say(f"  {total:6.1f}  was its chance at introduction. Since then:")
            for row in own:
                total += row["points"]
                points = f"{total:.1f}" if phase == "usual" else _points(row["points"])
                say(f"  {points:>6}  {row['reason']}")
        chance = answer["p_enact" if target == "enacted" else "p_survive"]
        say(f"  {percent(chance):>6}  is its chance now.")
    print_rows(
        "Similar past bills",
        [
            {name: row[name] for name in ("bill_id", "fate", "title")}
            | {"similarity": round(row["similarity"], 2)}
            for row in answer["similar_bills"]
        ],
    )


def _record(answer: Answer) -> None:
    if action := answer["last_action"]:
        say(f"Last action: {action['acted_on']}, {_action(action['text'])}")
    say(f"Committees: {'; '.join(row['committee_name'] for row in answer['committees']) or 'none'}")
    parties = ", ".join(f"{row['party']} {row['cosponsors']}" for row in answer["cosponsors"])
    say(
        f"Cosponsors: {sum(row['cosponsors'] for row in answer['cosponsors'])}"
        + (f" ({parties})" if parties else "")
    )


def _roll_calls(answer: Answer) -> None:
    rows = [
        {
            "day": row["voted_on"],
            "chamber": row["chamber"].title(),
            "tally": f"{row['yeas']} to {row['nays']}",
            "result": row["result"],
            "question": (row["question"] or "").partition(":")[0],
        }
        for row in answer["roll_calls"]
        if not row["on_amendment"]
    ]
    print_rows("Roll calls", rows)
    if amendments := len(answer["roll_calls"]) - len(rows):
        say(f"{'  and' if rows else 'Roll calls:'} {amendments} on amendments: --format json lists them.")


def _history(answer: Answer) -> None:
    print_rows(
        "How the chances moved",
        [
            {
                "day": row["day"],
                "past_committee": percent(row["p_survive"]),
                "law": percent(row["p_enact"]),
                "event": row["event"],
            }
            for row in notable(answer["history"])
        ],
    )


def print_bill(answer: Answer) -> None:
    say(f"{answer['bill_id']}  {answer['name'] if answer['name'] not in (None, answer['title']) else ''}")
    say(("As introduced: " if answer["is_shell"] else "") + (answer["title"] or ""))
    if answer["current_title"] not in (None, answer["title"], answer["name"]):
        say(f"Now: {answer['current_title']}")
    if answer["matched"]:
        others = len(answer["namesakes"])
        say(
            f"Found as: {answer['matched']}."
            + f" `congress search` lists {others} more of that name." * bool(others)
        )
    say(f"Sponsor: {answer['sponsor'] or 'none'}. {answer['link'] or ''}")
    if answer["is_reserved"]:
        say("This number was only reserved, so it has no forecast.")
        return
    if answer["introduced_on"] > answer["complete_through"]:
        say(
            f"It has no forecast yet: it was introduced after {answer['complete_through']}, the data's last day."
        )
        return
    say(
        f"Stage: {answer['standing']}"
        + (f", {answer['law_number']}" if answer["law_number"] else "")
        + (f", as of {answer['as_of']}" if answer["as_of"] else "")
    )
    _record(answer)
    print_fate(answer)
    _chances(answer)
    print_routes(answer)
    print_rows(
        "Companions",
        [
            {
                "bill": citation(row["bill_id"]),
                "match": "identical" if row["is_identical"] else "like title",
                "stage": row["stage"],
                "title": row["title"],
            }
            for row in answer["companions"]
        ],
    )
    print_rows("Stages", answer["stages"])
    print_rows("Stages that were undone", answer["undone_stages"])
    print_rows(
        "Procedure",
        [
            {
                "day": row["acted_on"],
                "chamber": (row["chamber"] or "both").title(),
                "event": row["event"].replace("_", " "),
                "action": _action(row["text"]),
            }
            for row in answer["events"]
        ],
    )
    _roll_calls(answer)
    _history(answer)
    _reasons(answer)


def print_draft(answer: Answer) -> None:
    say(answer["title"])
    if answer["is_unfamiliar"]:
        say(
            "This title is like none that we have seen, so the chances rest on the sponsor, committee and calendar."
        )
    if len(answer["alternatives"]) > 1:
        rows = [
            {
                "past_committee": percent(row["p_survive"]),
                "law": percent(row["p_enact"]),
                "sponsor": row["sponsor"],
                "sent_to": "; ".join(row["committees"]),
            }
            for row in sorted(answer["alternatives"], key=lambda row: -row["p_enact"])
        ]
        print_rows("Compared, the likeliest law first", rows)
        say()
    say(
        f"As if filed on {answer['as_of']} by {answer['sponsor']} with {len(answer['cosponsors'])} "
        f"cosponsors, and sent to: {'; '.join(answer['committees'])}"
    )
    if answer["days_left"] < 120:
        say(
            f"The Congress has only {answer['days_left']} days left. --first-day scores it with two years to run."
        )
    _chances(answer)
    _reasons(answer)
    say()
    say(answer["caution"])


def print_recruits(answer: Answer) -> None:
    say(f"{answer['bill_id']}  {answer['title']}")
    say(
        f"As of {answer['as_of']}: past committee {percent(answer['p_survive'])}, "
        f"passes the {answer['chamber'].title()} {percent(answer['p_pass'])}, law {percent(answer['p_enact'])}."
    )
    if answer["ending"]:
        say(answer["ending"])
        return

    def line(row: Answer) -> Answer:
        rises = {"past_committee": "rise_survive", "passage": "rise_pass", "law": "rise_enact"}
        return {
            "member": row["member"],
            **{label: _points(100 * row[name]) for label, name in rises.items()},
            "will_sign": percent(row["p_sign"]),
            "note": "; ".join(filter(None, (row["standing"], row["signs"]))),
        }

    members = answer["members"]
    likeliest = sorted(members, key=lambda row: -row["p_sign"])
    rising = [line(row) for row in members if row["rise_enact"] > 0 or row["rise_pass"] > 0][:MOST_RECRUITS]
    print_rows("Whose signature goes with the largest rise, in points", rising)
    if not rising:
        say("No member's signature goes with a rise for a bill like this one.")
    print_rows(
        "Who is likeliest to sign before the Congress ends", [line(row) for row in likeliest[:MOST_RECRUITS]]
    )
    say()
    say(f"{len(members)} members have not signed: --format csv lists them all.")
    say(answer["caution"])


def write_recruits(answer: Answer, is_simulated: bool) -> None:
    from congress_platform.answers.recruit import MEMBER_COLUMNS

    rows = ([*(row[name] for name in MEMBER_COLUMNS), is_simulated] for row in answer["members"])
    write_csv(sys.stdout, [*MEMBER_COLUMNS, "is_simulated"], rows)
    warn(answer["ending"] or answer["caution"])
