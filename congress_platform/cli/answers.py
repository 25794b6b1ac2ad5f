"""Answers in words, for people."""

from typing import Any

from congress_platform.answers.formats import percent
from congress_platform.cli.bill import print_bill, print_draft, print_recruits, write_recruits
from congress_platform.cli.member import print_member
from congress_platform.cli.output import mark_simulated, print_json, print_rows, say
from congress_platform.cli.replication import print_export, print_scores
from congress_platform.cli.whip import print_members, print_whip
from congress_platform.core.congresses import ordinal
from congress_platform.core.home import Home

Answer = dict[str, Any]


def _outcomes(answer: Answer) -> None:
    is_weighed = answer["p_majority"] is not None
    if is_weighed:
        say(f"{answer['equilibria_found']:,} stable outcomes. Weighed by how likely they are for this bill,")
        say(f"the chance of a majority is {percent(answer['p_majority'])}.")
    else:
        say(
            f"{answer['equilibria_found']:,} stable outcomes, of which {answer['passing']:,} have a majority."
        )
    bands: dict[int, list[Answer]] = {}
    for row in answer["tallies"]:
        bands.setdefault((row["yeas"] - 1) // 10, []).append(row)
    print_rows(
        "Tallies",
        [
            {
                "yeas": f"{rows[0]['yeas']} to {rows[-1]['yeas']}",
                "outcomes": sum(row["outcomes"] for row in rows),
            }
            | ({"chance": percent(min(sum(row["chance"] for row in rows), 1))} if is_weighed else {})
            for rows in bands.values()
        ],
    )
    say()
    securing, influential = (
        ", ".join(row["member"] for row in answer[name] or [])
        for name in ("securing_set", "most_influential")
    )
    if influential:
        say(f"The most influential, whose votes single out the outcome with most yeas: {influential}")
        say("For a bill, the senators who would secure a majority are another set: use --bill.")
    elif securing:
        say(f"Every stable outcome passes in which these vote yea: {securing}")
    elif answer["securing_set"] is None:
        say("No senators are named: the majority is not in doubt, or there is nothing to go on.")
    else:
        say("Every stable outcome passes.")


def _influence(answer: Answer) -> None:
    about = (
        f"{answer['bill_id']}, polarity {answer['polarity']:+.2f} from {answer['polarity_from']}"
        if answer["bill_id"]
        else "a bill of polarity 0"
    )
    say(f"The {ordinal(answer['congress'])} Senate ({answer['senators']} senators) on {about}")
    for name, vote in answer["fixed"].items():
        say(f"  {name} is fixed at {vote}")
    print_rows("Penalties tried", answer["grid"] or [])
    if not answer["is_complete"]:
        say(
            f"The search was cut short after {answer['equilibria_found']:,} stable outcomes, "
            "so none are summarised. --fix narrows it."
        )
    else:
        _outcomes(answer)
    say(answer["caution"])


def _graph(answer: Answer) -> None:
    say(f"Wrote {answer['file']}: {answer['nodes']:,} nodes and {answer['edges']:,} edges. {answer['note']}")


def print_answer(home: Home, output_format: str, kind: str, answer: Answer) -> None:
    mark_simulated(home)
    if output_format == "json":
        print_json({**answer, "is_simulated": home.simulated})
    elif output_format == "csv":
        {"whip": print_members, "recruit": write_recruits}[kind](answer, home.simulated)
    else:
        {
            "bill": print_bill,
            "recruit": print_recruits,
            "draft": print_draft,
            "member": print_member,
            "export": print_export,
            "score": print_scores,
            "whip": print_whip,
            "influence": _influence,
            "graph": _graph,
        }[kind](answer)
