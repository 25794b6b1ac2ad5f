"""A whip count in words, or as CSV."""

import sys
from typing import Any

from congress_platform.answers.formats import percent, write_csv
from congress_platform.cli.output import print_rows, say, warn

Answer = dict[str, Any]
MOST_IN_PLAY = 15
LEAST_CHANCE = 0.01  # of a pattern worth a line
PATTERNS = {
    "party_line": "Party-line",
    "lopsided_for": "Both parties for",
    "lopsided_against": "Both parties against",
    "split": "A party splits",
}


def _step(step: Answer) -> dict[str, str]:
    if step["step"] == "president":
        p_veto = step["p_veto"]
        return {
            "step": "President signs",
            "needs": "",
            "yeas": "",
            "chance": "unknown" if p_veto is None else percent(1 - p_veto),
        }
    name = f"{step['chamber'].title()} {step['procedure']}"
    if step["step"] == "won":
        tally = (
            f"{step['yeas']} to {step['nays']} on {step['voted_on']}" if "yeas" in step else "no roll call"
        )
        return {"step": name, "needs": "", "yeas": tally, "chance": "done"}
    return {
        "step": name + (", if vetoed" if step["step"] == "if_vetoed" else ""),
        "needs": f"{step['yeas_needed']} ({step['threshold']})",
        "yeas": "{:.0f} ({} to {})".format(step["expected_yeas"], *step["interval"]),
        "chance": percent(step["p_pass"]),
    }


def _count(answer: Answer) -> None:
    chamber, (low, high) = answer["chamber"].title(), answer["interval"]
    say(f"{chamber} {answer['procedure']}. The count assumes {answer['assumes']}.")
    if answer["leaders_procedure"]:
        say(f"It is before the {chamber}, and is counted like other votes that leaders scheduled.")
    else:
        say("No vote on it is scheduled, so the procedure sets only the threshold.")
        if answer["party_issue"]:
            say(f"Its title touches an issue that divides the parties: {answer['party_issue']}.")
    if answer["sponsors"]:
        party = "Democrats" if answer["sponsors"] == "D" else "Republicans"
        say(f"Its sponsors are taken to be all {party}; past votes on it stand as they were.")
    say()
    say(f"Expected yeas: {answer['expected_yeas']:.0f} of {answer['seated']} (90% interval {low} to {high})")
    say(f"Chance of the {answer['yeas_needed']} needed ({answer['threshold']}): {percent(answer['p_pass'])}")
    for name, party in answer["parties"].items():
        say(f"  {name}: {party['expected_yeas']:.0f} of {party['seated']}")
    rule = (
        "An absence counts as a nay." if answer["threshold"] == "3/5" else "Absences lower the yeas needed."
    )
    say(f"Vacant seats: {answer['vacancies']}. Likely absences: {answer['expected_absent']:.0f}. {rule}")
    if answer["wins_ties"]:
        say("The Vice President is taken to break a tie in its favour.")
    patterns = sorted(answer["patterns"].items(), key=lambda pair: -pair[1]["chance"])
    print_rows(
        "How it could go",
        [
            {
                "pattern": PATTERNS[name],
                "chance": percent(found["chance"]),
                "members_for": round(found["supporters"]),
            }
            for name, found in patterns
            if found["chance"] >= LEAST_CHANCE
        ],
    )


def print_whip(answer: Answer) -> None:
    say(f"{answer['bill_id']}  {answer['name' if answer['is_shell'] else 'title']}")
    if answer["is_shell"]:
        say(f"A shell, which now bears another bill's text. As introduced: {answer['title']}")
    elif answer["current_title"] not in (None, answer["title"]):
        say(f"Now: {answer['current_title']}")
    say(f"As of {answer['as_of']}. {answer['ending'] or ''}".rstrip())
    if answer["ending"]:
        return
    print_rows(
        "Its path, with each step's chance if it comes to that", [_step(step) for step in answer["path"]]
    )
    if answer["limited_debate"]:
        say(f"Under {answer['limited_debate']}, the Senate needs no cloture.")
    say()
    _count(answer)
    members = answer["members"]
    print_rows(
        "Most in play",
        [
            {"member": row["member"], "yea": percent(row["p_yea"]), "why": row["reason"]}
            for row in members
            if row["in_play"]
        ][:MOST_IN_PLAY],
    )
    print_rows(
        "Every member",
        [
            {"member": row["member"], "yea": percent(row["p_yea"]), "declared": row["declared"]}
            for row in sorted(members, key=lambda row: -row["p_yea"])
        ],
    )


def print_members(answer: Answer, is_simulated: bool) -> None:
    """Without a vote left there is only the header, and the reason on standard error."""
    from congress_platform.answers.whip import MEMBER_COLUMNS  # other commands need not wait for the models

    if answer["ending"]:
        warn(f"{answer['bill_id']}: {answer['ending']}")
    vote = {name: answer.get(name) for name in ("bill_id", "chamber", "procedure")} | {
        "is_simulated": is_simulated
    }
    write_csv(
        sys.stdout, [*MEMBER_COLUMNS, *vote], ([*row.values(), *vote.values()] for row in answer["members"])
    )
