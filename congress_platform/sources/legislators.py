"""People and their terms, from unitedstates/congress-legislators. Vice presidents decide a tied Senate."""

from pathlib import Path
from typing import Any

from congress_platform.sources.archive import files_under
from congress_platform.sources.base import Rows, Source, day, integer, required, schema, text
from congress_platform.sources.sink import Sink
from congress_platform.sources.yaml_records import read_list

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
    terms = [
        (term, text(term["type"]), required(day(term["start"]), "start"), day(term["end"]))
        for term in person["terms"]
    ]
    if "executive" in Path(file).name.lower():
        return {"executive_terms": [(*dates, text(term.get("party"))) for term, *dates in terms]}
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
        "leadership_roles": [
            (*who, *_texts(role, "title", "chamber"), day(role["start"]), day(role.get("end")))
            for role in person.get("leadership_roles", [])
        ],
    }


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
)
