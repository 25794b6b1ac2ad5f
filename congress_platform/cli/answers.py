"""Answers in words, for people."""

from typing import Any

from congress_platform.answers.formats import percent
from congress_platform.cli.bill import print_bill, print_draft, print_recruits, write_recruits
from congress_platform.cli.output import mark_simulated, print_json, print_rows, say
from congress_platform.cli.whip import print_members, print_whip
from congress_platform.core.congresses import ordinal
from congress_platform.core.home import Home

Answer = dict[str, Any]


def _member(answer: Answer) -> None:
    def ranged(row: dict[str, Any], name: str) -> str:
        return (
            ""
            if row[name] is None
            else f"{row[name]:.2f} ({row[name + '_low']:.2f}-{row[name + '_high']:.2f})"
        )

    say(
        f"{answer['label']}, {answer['legislator_id']}, {answer['chamber'].title()}; "
        f"first served on {answer['first_served_on']}"
    )
    scores = [
        {
            "congress": row["congress"],
            "chamber": row["chamber"],
            "ideology": ranged(row, "ideology"),
            "leadership": ranged(row, "leadership"),
            "ideal_point": ""
            if row["ideal_point"] is None
            else f"{row['ideal_point']:+.2f} (s.e. {row['ideal_point_se']:.2f})",
            "note": "" if row["has_enough_data"] else "too few cosponsorships to place",
        }
        for row in answer["scores"]
    ]
    print_rows("Scores (ideology: 0 left, 1 right; 95% intervals)", scores)
    for name in ("committees", "bills", "furthest_bills", "collaborators"):
        print_rows(name.replace("_", " ").capitalize(), answer[name])
    dollars = [
        {
            name: value if name == "cycle" else "unknown" if value is None else f"${value:,.0f}"
            for name, value in row.items()
        }
        for row in answer["money"]
    ]
    print_rows("Money, in the cycles that elected the member", dollars)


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
            "member": _member,
            "whip": print_whip,
            "influence": _influence,
            "graph": _graph,
        }[kind](answer)
