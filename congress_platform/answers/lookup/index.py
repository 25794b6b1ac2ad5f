"""The tables that search reads: every name of each bill, and the stem of each word."""

import re
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing

import pandas as pd

from congress_platform.answers.lookup.nicknames import NICKNAMES
from congress_platform.answers.lookup.ranking import LAW
from congress_platform.answers.lookup.words import LINKING, MINOR, key_words, words_of, years_in
from congress_platform.answers.status_words import LAW_NUMBERS, STATUS, STATUSES
from congress_platform.timeline.record import Record

MARTS = ("bills", "bill_stages", "bill_actions", "cosponsorships")
# What a bill's progress adds to a match, in the points of `ranking.py`.
PROGRESS = dict.fromkeys(STATUSES, 0) | {
    **{"hearing": 25, "ordered_reported": 50, "out_of_committee": 100, "failed": 100, "adopted": 100},
    **{"passed_house": 200, "passed_senate": 200, "passed_both": 250, "agreed_by_both": 300, "vetoed": 300},
    **{"presented": 400, "enacted": LAW},
}
SYNONYMS = {
    **{"gun": "firearm", "guns": "firearm", "cannabis": "marijuana", "marihuana": "marijuana"},
    **{"defence": "defense", "covid": "coronavirus", "kids": "child", "children": "child"},
}


def stems(words: Iterable[str]) -> pd.DataFrame:
    """By Porter's rules, as SQLite's full-text search has them."""
    listed = sorted({*words, *SYNONYMS})
    with closing(sqlite3.connect(":memory:")) as database:
        database.executescript(
            """create virtual table words using fts5(word, tokenize = 'porter ascii');
            create virtual table stems using fts5vocab(words, 'instance')"""
        )
        database.executemany("insert into words values (?)", [(SYNONYMS.get(word, word),) for word in listed])
        found = [stem for (stem,) in database.execute("select term from stems order by doc")]
    return pd.DataFrame({"word": listed, "stem": found})


def acronyms(words: list[str]) -> str:
    """With and without small words, each ending in the A of Act: `ptrtoa proa` for Protecting the Right to Organize."""
    if "act" not in words:
        return ""
    before = [word for word in words[words[0] == "the" : words.index("act")] if word.isalpha()]
    spellings = (
        before,
        [word for word in before if word not in ("the", "and")],
        [word for word in before if word not in MINOR | LINKING],
    )
    return " ".join(
        dict.fromkeys("".join(word[0] for word in own) + "a" for own in spellings if len(own) > 1)
    )


def _spellings(name: str) -> Iterator[str]:
    """An acronym in brackets is a name of its own, and so is the rest."""
    yield name
    if inside := re.search(r"\(([^()]*[A-Z]{3}[^()]*)\)", name):
        yield from (inside[1], name.replace(inside[0], " "))
    yield from NICKNAMES.get(name, ())


def _rows(names: list[str], titles: list[str], law_number: str | None) -> Iterator[tuple[str, ...]]:
    kinds = dict.fromkeys(titles, "title") | {one: "name" for name in names for one in _spellings(name)}
    for text, kind in kinds.items():
        words = words_of(text)
        initials = acronyms(words) if kind == "name" else ""
        yield " ".join(text.split()), kind, " ".join(key_words(words)), " ".join(years_in(words)), initials
    if law_number:
        yield law_number, "law_number", "", "", ""


def search_tables(record: Record) -> tuple[pd.DataFrame, pd.DataFrame] | None:
    """`bill_names` and `search_words`."""
    bills = record.database.sql(
        f"""select bill_id, status, law_number, coalesce(cosponsors, 0),
            list_filter([current_title, title], lambda text: text != ''),
            list_filter([current_short_title, short_title] || coalesce(short_titles, []), lambda text: text != '')
        from bills join ({STATUS}) using (bill_id) left join ({LAW_NUMBERS}) using (bill_id)
        left join (select bill_id, count(*) as cosponsors from cosponsorships where withdrawn_on is null group by 1)
            using (bill_id)
        order by bill_id"""
    ).fetchall()
    rows = []
    for bill_id, status, law_number, cosponsors, titles, names in bills:
        progress = PROGRESS[status]
        if titles and titles[0].startswith(
            ("Providing for consideration", "Providing for the consideration")
        ):
            progress = 0  # a rule repeats its bill's title
        rows += [
            (bill_id, place, progress, cosponsors, *row)
            for place, row in enumerate(_rows(names, titles, law_number))
        ]
    if not rows:
        return None
    found = pd.DataFrame(
        rows, columns="bill_id place progress cosponsors name name_kind words years acronyms".split()
    )
    return found, stems(" ".join(found.words).split())
