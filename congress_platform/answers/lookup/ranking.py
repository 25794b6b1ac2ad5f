"""Bills by words of their names, best first.

A bill scores by its best name or title, plus its progress (0 to 450). The very name outweighs any progress, so
namesakes come first, in order of how far they got and then of Congress. Other matches lose a little with age.
"""

import re
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

import duckdb

from congress_platform.answers.lookup.words import key_words, name_words, words_of, years_in

POINTS = {
    "same_name": 3000,  # or its acronym
    "same_key_words": 2000,
    "end_of_acronym": 600,  # NDAA, in "John S. McCain National Defense Authorization Act"
    "phrase_in_name": 500,
    "words_in_name": 400,
    "phrase_in_title": 250,
    "words_in_title": 200,
    "words_apart": 180,  # some in one name or title, and the rest in another
    "whole": 200,  # times the share of a name that the words make up
    "same_spelling": 30,
    "older": 15,  # taken off for each Congress
    "same_year": 300,
    "other_year": 400,  # at most
}
SURE = POINTS["same_key_words"]
# A word that no title has takes the stem of the first of these forms that one has.
ENDINGS = (("$", ""), ("s$", ""), ("$", "s"), ("ies$", "y"), ("(ing|ed)$", ""), ("(ing|ed)$", "e"))
LAW = 450  # its progress


class Name(NamedTuple):
    bill_id: str
    congress: int
    progress: int
    cosponsors: int
    place: int
    name: str
    name_kind: str
    words: str
    years: str
    acronyms: str


class Match(NamedTuple):
    bill_id: str
    congress: int
    score: int
    name: str
    """The name or title that matched."""


@dataclass(frozen=True)
class Query:
    name: list[str]
    keys: list[str]
    years: list[str]
    patterns: list[str]
    """For each key word, the words of its stem."""
    acronyms: list[str]
    """What it would be in `bill_names.acronyms`."""
    unknown: list[str]


def read_query(database: duckdb.DuckDBPyConnection, typed: str) -> Query:
    words = words_of(typed)
    keys = key_words(words)
    tried = {word: [re.sub(ending, other, word) for ending, other in ENDINGS] for word in keys}
    forms = dict(
        database.execute(
            """with known as (select distinct word, stem from search_words)
            select own.word, list(other.word order by other.word) from known as own join known as other using (stem)
            where list_contains(?, own.word) group by 1""",
            [[one for own in tried.values() for one in own] or [""]],
        ).fetchall()
    )
    found = [next((forms[one] for one in tried[word] if one in forms), None) for word in keys]
    acronyms = []
    # Three letters are often a name's initials by chance, so they count only in capitals or before "Act".
    if len(keys) == len(name_words(words)) == 1 and (
        len(keys[0]) > 3 or (len(keys[0]) == 3 and ("act" in words or keys[0].upper() in typed))
    ):
        acronyms = [f"{keys[0]}a", *([] if "act" in words else keys)]
    patterns = [f"(?:{'|'.join(own or [word])})" for word, own in zip(keys, found, strict=True)]
    unknown = [word for word, own in zip(keys, found, strict=True) if not own]
    return Query(name_words(words), keys, years_in(words), patterns, acronyms, unknown)


def _points(query: Query, name: Name, terms: list[re.Pattern[str]], phrase: re.Pattern[str]) -> int:
    words, asked, is_name = f" {name.words} ", f" {' '.join(query.keys)} ", name.name_kind == "name"
    if is_name and words == asked:
        return POINTS["same_name" if name_words(words_of(name.name)) == query.name else "same_key_words"]
    initials = name.acronyms.split()
    if any(one in initials for one in query.acronyms):
        return POINTS["same_name"]
    hits = sum(term.search(words) is not None for term in terms)
    if hits < len(terms):
        if any(len(one) > 3 and own.endswith(one) for one in query.acronyms[1:] for own in initials):
            return POINTS["end_of_acronym"]
        return POINTS["words_apart"] + is_name * POINTS["whole"] * hits // len(terms)
    points = POINTS[f"{'phrase' if phrase.search(words) else 'words'}_in_{name.name_kind}"]
    whole = POINTS["whole"] * min(hits, size := words.count(" ") - 1) // size
    return points + is_name * whole + POINTS["same_spelling"] * (asked in words)


def _with_year(query: Query, name: Name, points: int) -> int:
    """0 if a year was typed that is neither the name's nor its Congress's."""
    if not query.years:
        return points
    if any(year in name.years for year in query.years):
        return points + POINTS["same_year"]
    if not any((int(year) - 1787) // 2 == name.congress for year in query.years):
        return 0
    return min(points, POINTS["other_year"]) if name.years else points


def ranked(database: duckdb.DuckDBPyConnection, query: Query, congress: int | None = None) -> list[Match]:
    """Every bill whose names and titles have, between them, all the key words; or whose name has the acronym."""
    if not query.keys:
        return []
    # Words are only letters and digits, so they are safe in a pattern and in SQL.
    has = [f"regexp_matches(' ' || words || ' ', ' {pattern} ')" for pattern in query.patterns]
    spelled = [
        f"contains(' ' || acronyms || ' ', '{' ' * (n == 0 or len(one) < 4)}{one} ')"
        for n, one in enumerate(query.acronyms)
    ]
    every = " and ".join(f"bool_or({test}) over bill" for test in has)
    rows = database.sql(
        f"""select {", ".join(Name._fields)} from bill_names
        where congress = coalesce({congress or "null"}, congress) and ({" or ".join(has + spelled)})
        window bill as (partition by bill_id) qualify {" or ".join([every, *spelled])} order by bill_id, place"""
    ).fetchall()
    terms = [re.compile(f" {pattern} ") for pattern in query.patterns]
    phrase, found = re.compile(f" {' '.join(query.patterns)} "), []
    for _, names in groupby(map(Name._make, rows), lambda name: name.bill_id):
        scored = ((_with_year(query, name, _points(query, name, terms, phrase)), name) for name in names)
        found.append(max(scored, key=lambda pair: pair[0]))
    return _in_order(query, [pair for pair in found if pair[0]])


def _in_order(query: Query, found: list[tuple[int, Name]]) -> list[Match]:
    newest = max((name.congress for _, name in found), default=0)
    last_filed = max((name.congress for points, name in found if points >= SURE), default=0)

    def score(points: int, name: Name) -> int:
        # A bill that is never filed again may have become law under a longer name: "FDA Food Safety Modernization Act".
        is_heir = (name.name_kind, name.progress, name.congress) == ("name", LAW, last_filed) and len(
            query.keys
        ) > 1
        if is_heir and name.words.endswith(f" {' '.join(query.keys)}"):
            points += POINTS["same_name"] - POINTS["phrase_in_name"] - POINTS["whole"]
        return points + name.progress - (points < SURE) * POINTS["older"] * (newest - name.congress)

    def tie(name: Name) -> tuple[object, ...]:
        """The newest; then the very words before initials, and a present name before a former one."""
        is_literal = name.words == " ".join(query.keys)
        return name.congress, is_literal, is_literal and name.place == 0, name.years, name.cosponsors

    scored = [(score(points, name), name) for points, name in found]
    # The sort is stable, and the bills come in order of id.
    scored.sort(key=lambda pair: (pair[0], tie(pair[1])), reverse=True)
    return [Match(name.bill_id, name.congress, points, name.name) for points, name in scored]
