"""People and their terms, from unitedstates/congress-legislators. Vice presidents decide a tied Senate."""

from datetime import date
from pathlib import Path
from typing import Any

from congress_platform.core.congresses import today
from congress_platform.sources.archive import files_under
from congress_platform.sources.base import FIRST_MEETING, Rows, Source, day, integer, required, schema, text
from congress_platform.sources.sink import Sink
from congress_platform.sources.yaml_records import read_list

LONGEST_TERMS = {
    "rep": 4,
    "sen": 6,
    "prez": 4,
    "viceprez": 4,
}  # years; Puerto Rico's commissioner serves four
SCHEMAS = {
    "people": schema(
        "file bioguide_id thomas_id lis_id icpsr_id:int govtrack_id:int fec_ids:strs former_ids:strs "
        "first_name middle_name last_name nickname suffix full_name gender born_on:date"
    ),
    "terms": schema(
        "file bioguide_id term_type started_on:date ended_on:date state district:int class:int party caucus how"
    ),
    "affiliations": schema("file bioguide_id term_started_on:date started_on:date party caucus"),
    "leadership_roles": schema("file bioguide_id title chamber started_on:date ended_on:date"),
    "executive_terms": schema("term_type started_on:date ended_on:date party"),
}


def parse_person(person: dict[str, Any], file: str) -> Rows:
    listed = [
        (term, text(term["type"]), required(day(term["start"]), "start"), day(term["end"]))
        for term in person["terms"]
    ]
    terms = [term for term in listed if _is_possible(*term[1:])]
    aside = [
        (
            file,
            text(person["id"].get("bioguide")),
            f"there can be no term as {kind} from {started} to {ended}",
        )
        for _, kind, started, ended in listed
        if not _is_possible(kind, started, ended)
    ]
    if "executive" in Path(file).name.lower():
        rows = [(*dates, text(term.get("party"))) for term, *dates in terms]
        return {"executive_terms": rows, "set_aside": aside}
    roles: list[tuple[Any, ...]] = [
        (*_texts(role, "title", "chamber"), day(role["start"]), day(role.get("end")))
        for role in person.get("leadership_roles", [])
    ]
    far_off = [role for role in roles if any(when and when.year > today().year + 2 for when in role[2:])]
    ids, name, bio = person["id"], person["name"], person.get("bio", {})
    who = file, text(ids["bioguide"])
    row = (
        *who,
        *_texts(ids, "thomas", "lis"),
        integer(ids.get("icpsr")),
        integer(ids.get("govtrack")),
        _list(ids.get("fec", [])),
        _list(ids.get("bioguide_previous", [])),
        *_texts(name, "first", "middle", "last", "nickname", "suffix", "official_full"),
        text(bio.get("gender")),
        day(bio.get("birthday")),
    )
    return {
        "people": [row],
        "set_aside": aside
        + [(*who, f"a post from {role[2]} to {role[3]} lies too far ahead") for role in far_off],
        "terms": [
            (
                *who,
                *dates,
                text(term["state"]),
                integer(term.get("district")),
                integer(term.get("class")),
                *_party(term),
                text(term.get("how")),
            )
            for term, *dates in terms
        ],
        "affiliations": [
            (*who, started, day(spell["start"]), *_party(spell))
            for term, _, started, _ in terms
            for spell in term.get("party_affiliations", [])
        ],
        "leadership_roles": [(*who, *role) for role in roles if role not in far_off],
    }


def _is_possible(kind: str | None, started: date, ended: date | None) -> bool:
    """A term may be listed some months before it starts, and run a little over."""
    years = LONGEST_TERMS.get(kind or "")
    return bool(
        years
        and ended
        and FIRST_MEETING.year <= started.year <= today().year + 1
        and 0 <= (ended - started).days <= (years + 2) * 366
    )


def _texts(record: dict[str, Any], *names: str) -> list[str | None]:
    return [text(record.get(name)) for name in names]


def _party(record: dict[str, Any]) -> list[str | None]:
    return _texts(record, "party", "caucus")


def _list(value: Any) -> list[str | None]:
    return [text(item) for item in (value if isinstance(value, list) else [value])]


def find(archive: Path, _partition: str) -> list[Path]:
    """The publisher's repository also has offices and social media accounts, which are not people."""
    return files_under(
        [archive / "legislators"], r"^(?!committee|.*(social-media|district-offices))[^/]*\.ya?ml$"
    )


def parse(paths: list[Path], sink: Sink) -> None:
    read_list(paths, sink, parse_person)


SOURCE = Source(
    "legislators",
    "Members of Congress: one row per person, term and role.",
    "whole",
    SCHEMAS,
    find,
    parse,
    files="legislators/*.yaml",
    credit="The unitedstates project (congress-legislators); CC0",
    groups={"people": "file", "executive_terms": "term_type"},
)
