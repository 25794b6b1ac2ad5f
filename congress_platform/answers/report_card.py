"""A member's report card in words, for the command and the site."""

from typing import Any

from congress_platform.core.congresses import ordinal

Card = dict[str, Any]
MEASURES = {
    "effectiveness": ("Effectiveness (1 is average)", ".2f"),
    "effectiveness_any": ("with text that other laws carried", ".2f"),
    "bipartisanship": ("Bipartisanship", ".0%"),
    "party_unity": ("Party unity", ".1%"),
    "missed_share": ("Missed votes", ".1%"),
}
OF_BILLS = ("effectiveness", "effectiveness_any", "bipartisanship")
OUTCOMES = {"out_of_committee": "got out of committee", "laws": "became law"}


def shown(value: float | None, style: str) -> str:
    return "" if value is None else format(value, style)


def _place(card: Card, name: str, group: str) -> str:
    place = card[f"{name}_place_in_{group}"]
    return "" if place is None else f"{ordinal(place)} of {card[f'{name}_peers_in_{group}']}"


def card_rows(card: Card) -> list[dict[str, str]]:
    return [
        {
            "measure": label,
            "value": shown(card[name], style)
            or ("no data" if card["sponsored"] is None and name in OF_BILLS else "none"),
            **{f"in_the_{group}": _place(card, name, group) for group in ("chamber", "party")},
        }
        for name, (label, style) in MEASURES.items()
    ]


def card_notes(card: Card) -> list[str]:
    expectations = [
        f"{card[name]} of {card['sponsored']} bills {words}; at introduction we expected {expected:.1f} "
        f"({card[f'expected_{name}_low']:.0f} to {card[f'expected_{name}_high']:.0f})."
        for name, words in OUTCOMES.items()
        if card["sponsored"] and (expected := card[f"expected_{name}"]) is not None
    ]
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
    return [*expectations, *(note for note, holds in notes.items() if holds)]


def unplaced(scores: dict[str, Any]) -> str:
    """Why a member has no score by cosponsorship, from a row of `member.SCORES`. Empty if they have one."""
    if not scores["has_bills"]:
        return f"the {scores['chamber'].title()}'s bills are not in the archive"
    return "" if scores["has_enough_data"] else "too few cosponsorships to place"
