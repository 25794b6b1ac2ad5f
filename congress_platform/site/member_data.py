"""Members, for the pages that list them and show one. Career points move with every vote, so none of this is kept."""

from collections.abc import Sequence
from dataclasses import asdict

from congress_platform.answers.formats import plain
from congress_platform.answers.lookup import Members
from congress_platform.answers.member import CARDS, CAREER, POSTS, SCORES, far_end_notes
from congress_platform.answers.report_card import card_notes, card_rows, unplaced
from congress_platform.site.blocks import Facts, Row
from congress_platform.site.files import Writer

PLOTTED = ("ideal_point", "ideology", "leadership", "effectiveness")


def by_member(rows: list[Row]) -> dict[str, list[Row]]:
    found: dict[str, list[Row]] = {}
    for row in rows:
        found.setdefault(row.pop("legislator_id"), []).append(plain(row))
    return found


def _cards(facts: Facts, congress: int) -> list[Row]:
    scores = {(row["legislator_id"], row["chamber"]): row for row in facts.rows(SCORES, None, congress)}
    far_ends, found = far_end_notes(facts.database, None, congress), []
    for card in facts.rows(CARDS, None, congress):
        key = card["legislator_id"], card["chamber"]
        why_not = unplaced(scores[key]) if key in scores else "this Congress's bills are not in the archive"
        figures = card | scores.get(key, {}) | (dict.fromkeys(("ideology", "leadership")) if why_not else {})
        found.append(
            {
                **{
                    name: plain(figures.get(name))
                    for name in ("legislator_id", "chamber", "caucus", *PLOTTED)
                },
                "rows": [list(row.values()) for row in card_rows(card)],
                "notes": card_notes(card),
                "far_end": far_ends.get(key),
                "unplaced": why_not,
            }
        )
    return found


def write_members(facts: Facts, writer: Writer, congresses: Sequence[int]) -> None:
    members = Members(facts.database)
    careers, posts = (by_member(facts.rows(query, None)) for query in (CAREER, POSTS))
    listed = [
        {
            "id": key,
            "label": members.label(key),
            **{name: row[name] for name in ("chamber", "district", "first_served_on", "last_congress")},
            **asdict(members.spellings[key]),
            "served": sorted({spell["congress"] for spell in careers.get(key, [])}),
        }
        for key, row in members.by_id.items()
    ]
    writer.script("members", listed)
    writer.script("careers", {"careers": careers, "posts": posts})
    for congress in congresses:
        writer.script(f"cards-{congress}", _cards(facts, congress))
