"""`congress search`."""

from typing import Any

from congress_platform.answers.lookup import BILL_TABLES, Members
from congress_platform.answers.lookup.bills import respelled, search_bills
from congress_platform.answers.lookup.citations import read_citation
from congress_platform.answers.lookup.ranking import read_query
from congress_platform.answers.lookup.words import key_words, words_of
from congress_platform.answers.routes import NAMES, ONLY_ASKED
from congress_platform.answers.status_words import STANDINGS
from congress_platform.core.home import Home
from congress_platform.warehouse.tables import published, records

TABLES = (
    *("bill_stages", "bill_outcomes", "bill_forecasts", "law_routes", "text_profiles"),
    *("congresses", "legislators", "legislator_terms"),
)
COLUMNS = "bill_id congress matched name standing p_enact".split()


def search(home: Home, typed: str, congress: int | None, limit: int | None) -> dict[str, Any]:
    """The best `limit` bills, how many there are in all, and every member who fits."""
    is_citation = read_citation(typed) is not None
    with published(home, *BILL_TABLES, *TABLES) as database:
        members = Members(database)
        people = [
            {
                "legislator_id": key,
                "label": members.label(key),
                "last_congress": members.by_id[key]["last_congress"],
            }
            for key in members.matching(typed)
        ]
        found = search_bills(database, typed, congress) if key_words(words_of(typed)) or not people else []
        rows = records(
            database,
            f"""{ONLY_ASKED} select bill_id, name, standing, if(is_final, null, p_enact) as p_enact
            from ({NAMES}) join ({STANDINGS}) using (bill_id) join bill_outcomes using (bill_id)
            left join bill_forecasts using (bill_id)""",
            " ".join(match.bill_id for match in found[:limit]),
        )
        suggestion = None
        if not (found or people or is_citation) and (query := read_query(database, typed)).unknown:
            suggestion = respelled(database, query) or None
    by_id = {row["bill_id"]: row for row in rows}
    bills = [
        by_id[match.bill_id] | {"congress": match.congress, "matched": match.name} for match in found[:limit]
    ]
    return {
        "words": typed,
        "is_citation": is_citation,
        "bills": [{name: bill[name] for name in COLUMNS} for bill in bills],
        "total": len(found),
        "members": people,
        "suggestion": suggestion,
    }
