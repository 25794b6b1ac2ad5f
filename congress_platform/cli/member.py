"""A member, in words."""

from typing import Any

from congress_platform.cli.output import print_rows, say
from congress_platform.core.congresses import citation, ordinal

Answer = dict[str, Any]
MEASURES = {
    "effectiveness": ("Effectiveness (1 is average)", ".2f"),
    "effectiveness_any": ("with text that other laws carried", ".2f"),
    "bipartisanship": ("Bipartisanship", ".0%"),
    "party_unity": ("Party unity", ".1%"),
    "missed_share": ("Missed votes", ".1%"),
}
OUTCOMES = {"out_of_committee": "got out of committee", "laws": "became law"}


def _shown(value: float | None, style: str) -> str:
    return "" if value is None else format(value, style)


def _place(card: Answer, name: str, group: str) -> str:
    place = card[f"{name}_place_in_{group}"]
    return "" if place is None else f"{ordinal(place)} of {card[f'{name}_peers_in_{group}']}"


def _card(card: Answer) -> None:
    rows = [
        {
            "measure": label,
            "value": _shown(card[name], style) or "none",
            **{f"in_the_{group}": _place(card, name, group) for group in ("chamber", "party")},
        }
        for name, (label, style) in MEASURES.items()
    ]
    print_rows(
        f"Report card, {ordinal(card['congress'])} {card['chamber'].title()} (1st is the highest)", rows
    )
    for name, words in OUTCOMES.items():
        if card["sponsored"] and (expected := card[f"expected_{name}"]) is not None:
            say(
                f"  {card[name]} of {card['sponsored']} bills {words}; at introduction we expected {expected:.1f} "
                f"({card[f'expected_{name}_low']:.0f} to {card[f'expected_{name}_high']:.0f})."
            )
    notes = {
        f"{card['still_open']} are still open, and what was expected is for the Congress's end.": card[
            "still_open"
        ],
        f"The {card['chamber'].title()}'s bills of this Congress are not in the archive.": card["sponsored"]
        is None,
        f"Served {card['share_served']:.0%} of it: effectiveness is ranked per day, from a quarter on.": (
            card["share_served"] < 0.95
        ),
        "The Speaker votes by choice, so has no party unity and misses no votes.": card["was_speaker"],
        "A delegate has no vote on the floor.": card["is_delegate"],
        "Changed party: each vote and bill counts against the party of its day.": card["changed_party"],
    }
    for note in (note for note, holds in notes.items() if holds):
        say(f"  {note}")


def _career(answer: Answer) -> None:
    scores = {(row["congress"], row["chamber"]): row for row in answer["scores"]}
    rows = [
        {
            "congress": row["congress"],
            "chamber": row["chamber"].title(),
            "career_point": _shown(row["career_point"], "+.2f"),
            **{name: _shown(row[name], style) for name, (_, style) in MEASURES.items() if name in row},
        }
        for row in answer["career"]
    ]
    print_rows("Career (points by votes, on one scale: Democrats near -1, Republicans near +1)", rows)

    def ranged(row: Answer, name: str) -> str:
        return (
            ""
            if row[name] is None
            else f"{row[name]:.2f} ({row[name + '_low']:.2f}-{row[name + '_high']:.2f})"
        )

    rows = [
        {
            "congress": congress,
            "chamber": chamber.title(),
            "ideology": ranged(row, "ideology"),
            "leadership": ranged(row, "leadership"),
            "ideal_point": ""
            if row["ideal_point"] is None
            else f"{row['ideal_point']:+.2f} (s.e. {row['ideal_point_se']:.2f})",
            "note": "" if row["has_enough_data"] else "too few cosponsorships in the archive to place",
        }
        for (congress, chamber), row in scores.items()
    ]
    print_rows("Scores (ideology by cosponsorship: 0 left, 1 right; 95% intervals)", rows)
    if answer["note"]:
        say(f"  In the {ordinal(answer['card']['congress'])}: {answer['note']}")


def _money(answer: Answer) -> None:
    dollars = [
        {
            name: value if name == "cycle" else "unknown" if value is None else f"${value:,.0f}"
            for name, value in row.items()
        }
        for row in answer["money"]
    ]
    print_rows("Money, in the cycles that elected the member", dollars)
    for first in answer["donors"][:1]:
        print_rows(
            f"Largest gifts from committees in the {first['cycle']} cycle (its files are {first['coverage']})",
            [{"donor": row["donor"], "amount": f"${row['amount']:,.0f}"} for row in answer["donors"]],
        )


def print_member(answer: Answer) -> None:
    say(
        f"{answer['label']}, {answer['legislator_id']}, {answer['chamber'].title()}; "
        f"first served on {answer['first_served_on']}"
    )
    print_rows(
        "Leadership posts",
        [
            {"office": row["office"], "from": row["started_on"], "to": row["ended_on"]}
            for row in answer["posts"]
        ],
    )
    if answer["card"]:
        _card(answer["card"])
    _career(answer)
    print_rows(
        "Notable votes against the party, in the card's Congress",
        [
            {
                "day": row["voted_on"],
                "vote": row["position"],
                "others_of_party": row["others_of_party"],
                "tally": f"{row['yeas']} to {row['nays']}",
                "on": f"{citation(row['bill_id'])}: {row['subject']}" if row["bill_id"] else row["subject"],
            }
            for row in answer["against_party"]
        ],
    )
    for name in ("committees", "bills", "furthest_bills", "collaborators"):
        print_rows(name.replace("_", " ").capitalize(), answer[name])
    _money(answer)
