"""A member, in words."""

from typing import Any

from congress_platform.answers.member import MOST
from congress_platform.answers.report_card import MEASURES, card_notes, card_rows, shown, unplaced
from congress_platform.cli.output import print_rows, say
from congress_platform.core.congresses import citation, ordinal

Answer = dict[str, Any]


def _card(card: Answer) -> None:
    heading = f"Report card, {ordinal(card['congress'])} {card['chamber'].title()} (1st is the highest)"
    print_rows(heading, card_rows(card))
    for note in card_notes(card):
        say(f"  {note}")


def _career(answer: Answer) -> None:
    scores = {(row["congress"], row["chamber"]): row for row in answer["scores"]}
    rows = [
        {
            "congress": row["congress"],
            "chamber": row["chamber"].title(),
            "career_point": shown(row["career_point"], "+.2f"),
            **{name: shown(row[name], style) for name, (_, style) in MEASURES.items() if name in row},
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
            "note": unplaced(row),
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
            f"The {len(answer['donors'])} largest gifts from committees in the {first['cycle']} cycle "
            f"(its files are {first['coverage']})",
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
        f"Notable votes against the party, in the card's Congress (at most {MOST})",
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
        is_cut = name in ("furthest_bills", "collaborators") and len(answer[name]) == MOST
        print_rows(name.replace("_", " ").capitalize() + f" (the first {MOST})" * is_cut, answer[name])
    _money(answer)
