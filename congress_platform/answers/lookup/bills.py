"""The bills that a citation or some words mean."""

import re
from dataclasses import replace

import duckdb

from congress_platform.answers.lookup.choice import only
from congress_platform.answers.lookup.citations import ANY_ADDRESS, Citation, read_citation
from congress_platform.answers.lookup.ranking import POINTS, SURE, Match, Query, ranked, read_query
from congress_platform.answers.lookup.words import key_words, words_of
from congress_platform.core.congresses import citation
from congress_platform.core.errors import NotFound, UserError

BILL_TABLES = ("bills", "bill_names", "search_words")
CLEAR_LEAD = 100  # points over any bill of another name


def _cited(database: duckdb.DuckDBPyConnection, cited: Citation) -> list[Match]:
    """Without a Congress, the newest first; but a title typed after the number picks among them."""
    if cited.is_law:
        law = f"{cited.kind} {cited.congress}-{cited.number}"
        rows = database.execute("select bill_id, congress from bill_names where name = ? order by 1", [law])
        return [Match(bill_id, congress, SURE, law) for bill_id, congress in rows.fetchall()]
    rows = database.execute(
        "select bill_id, congress from bills where bill_type = ? and number = ? and congress = coalesce(?, congress) "
        "order by congress desc",
        [cited.kind, cited.number, cited.congress],
    )
    found = [Match(bill_id, congress, SURE, citation(bill_id)) for bill_id, congress in rows.fetchall()]
    if len(found) > 1 and key_words(words_of(cited.rest)):
        titled = {match.bill_id for match in ranked(database, read_query(database, cited.rest))}
        return [match for match in found if match.bill_id in titled] or found
    return found


def search_bills(database: duckdb.DuckDBPyConnection, typed: str, congress: int | None = None) -> list[Match]:
    """Best first. A citation or an address is never read as words."""
    if cited := read_citation(typed):
        return _cited(database, replace(cited, congress=cited.congress or congress))
    if re.search(ANY_ADDRESS, typed.strip().lower()):
        raise NotFound(f"The address {typed!r} is not that of a bill or a law.")
    if not key_words(words_of(typed)):
        raise UserError("Name a bill, such as hr1-116, or give words of its title.")
    return ranked(database, read_query(database, typed), congress)


def respelled(database: duckdb.DuckDBPyConnection, query: Query) -> str:
    """The key words, with the nearest known word for each that no title has, or without it if none is near."""
    from rapidfuzz import fuzz, process

    known = [
        word
        for (word,) in database.sql(
            "select word from search_words group by 1 order by -count(*), 1"
        ).fetchall()
    ]
    near = {
        word: process.extractOne(word, known, scorer=fuzz.ratio, score_cutoff=80) for word in query.unknown
    }
    swaps = {word: found[0] if found else "" for word, found in near.items()}
    return " ".join(filter(None, (swaps.get(word, word) for word in query.keys)))


def _label(match: Match) -> str:
    return f"{match.bill_id} {match.name[:60]}"


def _by_citation(database: duckdb.DuckDBPyConnection, cited: Citation, congress: int | None) -> str:
    asked = cited.congress or congress or database.sql("select max(congress) from bills").fetchall()[0][0]
    found = _cited(database, cited)
    if found and (cited.congress or (len(found) == 1 and key_words(words_of(cited.rest)))):
        return found[0].bill_id
    if cited.is_law:
        raise NotFound(f"There is no {cited.kind} {asked}-{cited.number} among the bills that are loaded.")
    if (bill_id := f"{cited.kind}{cited.number}-{asked}") in [match.bill_id for match in found]:
        return bill_id
    near = database.execute(
        "select bill_id from bills where bill_type = $1 "
        "order by abs(number - $2) + 0.9 * abs(congress - $3), bill_id limit 3",
        [cited.kind, cited.number, asked],
    ).fetchall()
    raise NotFound(f"There is no bill {bill_id}. The nearest: {', '.join(one for (one,) in near) or 'none'}.")


def matches(database: duckdb.DuckDBPyConnection, typed: str, congress: int | None = None) -> list[Match]:
    """The bill that is meant, and then its namesakes. Words that single out no name are an error."""
    if cited := read_citation(typed):
        bill_id = _by_citation(database, cited, congress)
        return [Match(bill_id, int(bill_id.partition("-")[2]), SURE, "")]
    found = search_bills(database, typed, congress)
    if congress and not (found and found[0].score >= SURE):
        # Another Congress's law, asked for by name, is not this one's bill to repeal it.
        found = [match for match in search_bills(database, typed) if match.score >= SURE] or found
    if not found:
        near = ranked(
            database, read_query(database, respelled(database, read_query(database, typed))), congress
        )
        hint = f" The nearest: {'; '.join(map(_label, near[:3]))}." if near else ""
        raise NotFound(f"No bill's title has the words {typed!r}.{hint}")
    first = found[0]
    if first.score >= SURE:
        return [match for match in found if match.score >= SURE]
    name = key_words(words_of(first.name))
    rival = next((match for match in found if key_words(words_of(match.name)) != name), None)
    is_alone = (
        rival is None and sum(match.congress == first.congress for match in found) <= 2
    )  # with a companion
    is_ahead = rival and first.score >= max(rival.score + CLEAR_LEAD, POINTS["phrase_in_name"])
    if not (is_alone or is_ahead):
        only(typed, "bills", [_label(match) for match in found])
    return [first]


def find_bill(database: duckdb.DuckDBPyConnection, typed: str, congress: int | None = None) -> str:
    """A citation without a Congress is of `congress`, or the newest. Words are sought in `congress` first."""
    return matches(database, typed, congress)[0].bill_id
