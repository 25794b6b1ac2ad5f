"""The members that a name or a state means."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from datetime import date
from typing import Any

import duckdb

from congress_platform.answers.lookup.choice import only
from congress_platform.answers.lookup.words import words_of
from congress_platform.core.congresses import ordinal
from congress_platform.core.errors import NotFound
from congress_platform.core.states import STATES
from congress_platform.warehouse.tables import records

TITLES = frozenset(
    "sen senator rep representative congressman congresswoman del mr mrs ms dr hon jr sr ii iii of from".split()
)
# As in "(R-NJ-4)", "[NJ]" or "R-NJ". The pattern is JavaScript's too.
PARTY_AND_STATE = (
    r"[(\[]\s*(?:[A-Za-z]\s*-\s*)?([A-Za-z]{2})(?:\s*-?\s*\w{1,2})?\s*[)\]]|\b[DRI]-([A-Z]{2})\b(?:-?\d+)?"
)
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


@dataclass(frozen=True)
class Spellings:
    """The words by which one member can be asked for."""

    own: list[str]
    surname: list[str]
    short: list[str]
    """Short forms of the given names, and their beginnings."""
    state: list[str]
    """Its code, and then its name."""

    @classmethod
    def of(cls, row: dict[str, Any]) -> Spellings:
        parts = ("full_name", "first_name", "middle_name", "last_name", "nickname")
        own, surname = (
            set(words_of(" ".join(row[part] or "" for part in parts))),
            words_of(row["last_name"] or ""),
        )
        given = own - set(surname)
        short = {form for forms in SHORT_FORMS if forms & given for form in forms}
        short |= {name[:end] for name in given for end in range(1, len(name))}
        return cls(
            sorted(own), surname, sorted(short), words_of(f"{row['state']} {STATES.get(row['state'], '')}")
        )

    def fit(self, asked: list[str]) -> int | None:
        """The lower the better: by state alone, by surname, by surname and a short form, by other names."""
        code, state = self.state[0], " ".join(self.state[1:])
        text = f" {' '.join(asked)} "
        if asked and text.strip() in (code, state):
            return 0
        rest = (
            text.replace(f" {state} ", " ", 1) if state and not set(asked) <= set(self.own) else text
        ).split()
        others = set(rest) - {*self.own, code}
        if set(rest) & set(self.surname):
            return 1 if not others else 2 if others <= set(self.short) else None
        return 3 if set(rest) & set(self.own) and not others else None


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
                where congress <= (select max(congress) from congresses) and started_on <= date '{day or date.max}'
                order by started_on desc) using (legislator_id)
            where congress >= (select min(congress) from congresses)
            order by congress desc, last_name, legislator_id""",
        )
        self.scope = scope
        self.by_id = {
            row["legislator_id"]: row for row in rows if among is None or row["legislator_id"] in among
        }
        self.spellings = {key: Spellings.of(row) for key, row in self.by_id.items()}

    def label(self, legislator_id: str) -> str:
        row = self.by_id.get(legislator_id)
        return f"{row['full_name']} ({(row['party'] or '?')[0]}-{row['state']})" if row else legislator_id

    def matching(self, typed: str) -> list[str]:
        """A bioguide id, a state, or parts of a name in any order with or without a state. The most recent first."""
        if typed.strip().upper() in self.by_id:
            return [typed.strip().upper()]
        words = words_of(re.sub(PARTY_AND_STATE, r" \1\2", typed))
        fits = {
            key: fit
            for key, own in self.spellings.items()
            if (fit := own.fit([word for word in words if word not in TITLES or word in own.state]))
            is not None
        }
        return [key for key, fit in fits.items() if fit == min(fits.values())]

    def find(self, typed: str) -> str:
        if found := self.matching(typed):
            labels = [
                f"{key} {self.label(key)}, to the {ordinal(self.by_id[key]['last_congress'])}"
                for key in found
            ]
            return only(typed, f"{self.scope}s", labels)
        from rapidfuzz import fuzz, process

        names = {
            " ".join(words_of(row[part] or "")): key
            for key, row in reversed(self.by_id.items())
            for part in ("last_name", "full_name")
        }
        near = process.extract(
            " ".join(words_of(typed)), list(names), scorer=fuzz.ratio, limit=4, score_cutoff=60
        )
        close = dict.fromkeys(names[name] for name, _, _ in near)
        hint = f" Did you mean {'; '.join(f'{key} {self.label(key)}' for key in close)}?" if close else ""
        raise NotFound(f"No {self.scope} fits {typed!r}.{hint}")
