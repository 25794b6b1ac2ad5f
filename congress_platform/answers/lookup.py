"""From what people type to the bill, member or committee that they mean."""

import difflib
import re
import unicodedata
from collections.abc import Collection
from datetime import date
from typing import Any

import duckdb

from congress_platform.core.congresses import BILL_TYPES, ordinal
from congress_platform.core.errors import Ambiguous, NotFound, UserError
from congress_platform.warehouse.tables import records

CANDIDATES_SHOWN = 8
TITLES = {
    "sen",
    "senator",
    "rep",
    "representative",
    "del",
    "mr",
    "mrs",
    "ms",
    "dr",
    "hon",
    "jr",
    "sr",
    "ii",
    "iii",
}
# Short forms that are not simply the start of the name.
SHORT_FORMS = [
    set(names.split())
    for names in (
        "william bill billy, robert bob bobby, richard dick rick, james jim jimmy, john jack johnny, "
        "charles chuck charlie, "
        "michael mike, thomas tom tommy, joseph joe, edward ted eddie, theodore ted, "
        "elizabeth liz beth betty, david dave, "
        "stephen steven steve, anthony tony, andrew andy drew, bernard bernie, henry hank, "
        "lawrence larry, gerald jerrold jerry, "
        "margaret maggie peggy, katherine kathleen catherine kathy cathy kate katie, deborah debbie, "
        "patricia patty, susan sue"
    ).split(", ")
]


def words_of(text: str) -> list[str]:
    letters = "".join(
        letter for letter in unicodedata.normalize("NFKD", text) if not unicodedata.combining(letter)
    )
    return re.findall(r"[^\W_]+", re.sub("['\u2019]", "", letters.casefold()))


def _choose(typed: str, what: str, found: list[Any], labels: list[str]) -> Any:
    if len(found) == 1:
        return found[0]
    more = f"; and {len(found) - CANDIDATES_SHOWN} more" if len(found) > CANDIDATES_SHOWN else ""
    raise Ambiguous(
        f"{typed!r} fits {len(found)} {what}: {'; '.join(labels[:CANDIDATES_SHOWN])}{more}. Give the id.",
        [label.split()[0] for label in labels],
    )


class Members:
    """Everyone who has served in the loaded Congresses, or just those given. With `day`, as they were then."""

    def __init__(
        self,
        database: duckdb.DuckDBPyConnection,
        among: Collection[str] | None = None,
        scope: str = "member",
        day: date | None = None,
    ) -> None:
        rows = records(
            database,
            f"""select legislator_id, full_name, first_name, middle_name, last_name, nickname, chamber, state,
                district, party,
                first_served_on, congress as last_congress
            from legislators join (select distinct on (legislator_id) * from legislator_terms
                {f"where started_on <= date '{day}'" if day else ""} order by started_on desc) using (legislator_id)
            where congress >= (select min(congress) from congresses)
            order by congress desc, last_name, legislator_id""",
        )
        self.scope = scope
        self.by_id = {
            row["legislator_id"]: row for row in rows if among is None or row["legislator_id"] in among
        }
        self._words = {
            key: set(
                words_of(
                    " ".join(
                        row[part] or ""
                        for part in ("full_name", "first_name", "middle_name", "last_name", "nickname")
                    )
                )
            )
            for key, row in self.by_id.items()
        }

    def label(self, legislator_id: str) -> str:
        row = self.by_id.get(legislator_id)
        return f"{row['full_name']} ({(row['party'] or '?')[0]}-{row['state']})" if row else legislator_id

    def find(self, typed: str) -> str:
        """A bioguide id, or parts of a name in any order. A state may follow: `Smith (R-NJ)` or `Smith NJ`."""
        if typed.strip().upper() in self.by_id:
            return typed.strip().upper()
        name = re.sub(r"[(\[]\s*(?:[A-Za-z]\s*-\s*)?([A-Za-z]{2})(?:\s*-?\s*\w{1,2})?\s*[)\]]", r" \1", typed)
        asked = [word for word in words_of(name) if word not in TITLES]

        def fits(key: str, loosely: bool) -> bool:
            own, row = self._words[key], self.by_id[key]
            given = own - set(words_of(row["last_name"] or ""))
            short = {form for forms in SHORT_FORMS if forms & given for form in forms} if loosely else set()
            named = [
                word
                for word in asked
                if word in own or word in short or (loosely and any(n.startswith(word) for n in given))
            ]
            return bool(set(named) & own) and set(asked) <= {*named, row["state"].lower()}

        surnamed = [
            key for key, row in self.by_id.items() if set(asked) & set(words_of(row["last_name"] or ""))
        ]
        for pool, loosely in ((surnamed, False), (surnamed, True), (list(self.by_id), False)):
            if found := [key for key in pool if fits(key, loosely)]:
                labels = [
                    f"{key} {self.label(key)}, to the {ordinal(self.by_id[key]['last_congress'])}"
                    for key in found
                ]
                return _choose(typed, f"{self.scope}s", found, labels)
        spellings = {
            " ".join(words_of(row[part] or "")): key
            for key, row in self.by_id.items()
            for part in ("last_name", "full_name")
        }
        close = dict.fromkeys(
            spellings[match] for match in difflib.get_close_matches(" ".join(asked), spellings, n=4)
        )
        hint = f" Did you mean {'; '.join(f'{key} {self.label(key)}' for key in close)}?" if close else ""
        raise NotFound(f"No {self.scope} fits {typed!r}.{hint}")


def find_bill(database: duckdb.DuckDBPyConnection, typed: str, congress: int | None = None) -> str:
    """`hr1-116`, `H.R. 1`, `s 47 (113th)` or words of any title. Without a Congress, the newest is meant."""
    newest = congress or database.sql("select max(congress) from bills").fetchall()[0][0]
    cited = re.fullmatch(
        r"([a-z]+)(\d{1,6})(?:\D+(\d{2,3})(?:st|nd|rd|th)?\D*)?",
        re.sub(r"(?<=\D)[\s.]+|^\s+", "", typed.lower()).strip(),
    )
    if cited and cited[1] in BILL_TYPES:
        kind, number, asked = cited[1], int(cited[2]), int(cited[3] or newest)
        near = records(
            database,
            "select bill_id from bills where bill_type = $1 "
            "order by abs(number - $2) + 0.9 * abs(congress - $3), bill_id limit 3",
            kind,
            number,
            asked,
        )
        if (bill_id := f"{kind}{number}-{asked}") in [row["bill_id"] for row in near]:
            return bill_id
        raise NotFound(
            f"There is no bill {bill_id}. The nearest: {', '.join(row['bill_id'] for row in near) or 'none'}."
        )
    wanted = words_of(typed)
    if not wanted:
        raise UserError("Name a bill, such as hr1-116, or give words of its title.")
    pattern = " + ".join(f"contains(words, ${n})::int" for n in range(2, len(wanted) + 2))
    found = records(
        database,
        f"""select bill_id, congress, coalesce(short_title, title) as title, {pattern} as hits,
            coalesce(list_contains(list_transform(short_titles, lambda name: lower(name)), $1), false) as is_exact
        from (
            select *, replace(lower(concat_ws(' ', title, current_title, short_title,
                array_to_string(short_titles, ' '))), '''', '') as words
            from bills where congress = coalesce({congress or "null"}, congress)
        ) where hits > 0 qualify hits = max(hits) over () order by is_exact desc, congress desc, introduced_on,
            bill_id limit 500""",
        typed.strip().lower(),
        *wanted,
    )
    if not found or found[0]["hits"] < len(wanted):
        hint = (
            f" The nearest: {'; '.join(row['bill_id'] + ' ' + row['title'][:60] for row in found[:3])}."
            if found
            else ""
        )
        raise NotFound(f"No bill's title has the words {typed!r}.{hint}")
    best = [
        row
        for row in found
        if (row["is_exact"], row["congress"]) == (found[0]["is_exact"], found[0]["congress"])
    ]
    return _choose(
        typed,
        "bills",
        [row["bill_id"] for row in best],
        [f"{row['bill_id']} {(row['title'] or '')[:60]}" for row in best],
    )


def find_committee(
    database: duckdb.DuckDBPyConnection, typed: str, chamber: str, congress: int
) -> dict[str, Any]:
    """Among the chamber's full committees that had bills in this Congress or the last."""
    rows = records(
        database,
        """select committee_id, committee_name from committees where chamber = $1 and parent_committee_id is null
        and committee_id in (select committee_id from referrals
            where split_part(bill_id, '-', 2)::int >= $2 - 1) order by 1""",
        chamber,
        congress,
    )
    wanted = set(words_of(typed)) - {"committee", "on", "the", "and"}
    found = [
        row
        for row in rows
        if typed.strip().upper() == row["committee_id"] or wanted <= set(words_of(row["committee_name"]))
    ]
    if not found:
        raise NotFound(
            f"No {chamber.title()} committee fits {typed!r}. There are: "
            f"{'; '.join(' '.join(row.values()) for row in rows)}."
        )
    return _choose(typed, "committees", found, [" ".join(row.values()) for row in found])
