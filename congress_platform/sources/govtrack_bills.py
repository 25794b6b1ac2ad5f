"""Bills as GovTrack and unitedstates/congress write them from THOMAS: one `data.json` each."""

from functools import partial
from pathlib import Path
from typing import Any

import orjson

from congress_platform.sources.archive import congress_folders, files_under
from congress_platform.sources.base import Rows, Source, day, day_in, past_day, record_id, required, text
from congress_platform.sources.bill_tables import GROUPS, SCHEMAS, identify, summary_text
from congress_platform.sources.sink import Sink

FILES = r"^(?!(.*/)?(text-versions|amendments|votes)/).*\.json$"


def parse_bill(data: bytes, file: str, partition: str) -> Rows:
    bill, key = orjson.loads(data), record_id(file)
    identity = identify(bill["bill_type"], bill["number"], bill["congress"], partition)
    introduced = day_in(identity[1], bill["introduced_at"], "introduced_at")
    updated = past_day(bill.get("updated_at"))
    display_title = text(bill.get("short_title")) or text(bill.get("official_title"))
    sponsor, summary = bill.get("sponsor"), bill.get("summary")

    def each(name: str) -> list[Any]:
        return bill.get(name) or []

    titles = [(key, n, _title_type(title), text(title["title"])) for n, title in enumerate(each("titles"))]
    return {
        "bills": [
            (key, file, *identity, introduced, updated, display_title, text(bill.get("subjects_top_term")))
        ],
        "titles": titles,
        "sponsors": [
            *([_person(key, 0, sponsor, is_cosponsor=False)] if sponsor else []),
            *(_person(key, n, person, is_cosponsor=True) for n, person in enumerate(each("cosponsors"))),
        ],
        "actions": [_action(key, n, action) for n, action in enumerate(each("actions"))],
        "committees": [row for committee in each("committees") for row in _committee(key, committee)],
        "subjects": [(key, text(subject)) for subject in each("subjects")],
        "related_bills": [
            (key, text(other.get("bill_id") or other.get("amendment_id")), text(other.get("reason")))
            for other in each("related_bills")
        ],
        # The file does not say when its summary appeared; it was there by the file's own stamp.
        "summaries": [(key, text(summary.get("as")), updated, summary_text(text(summary.get("text"))))]
        if summary
        else [],
    }


def _title_type(title: dict[str, Any]) -> str:
    """In BILLSTATUS's words, such as `short title as introduced for portions of this bill`."""
    stage = f" as {title['as']}" if title.get("as") else ""
    return (
        f"{title['type']} title{stage}{' for portions of this bill' if title.get('is_for_portion') else ''}"
    )


def _person(key: int, position: int, person: dict[str, Any], is_cosponsor: bool) -> tuple[Any, ...]:
    get = person.get
    return (
        key,
        position,
        is_cosponsor,
        text(get("bioguide_id")),
        text(get("thomas_id")),
        text(get("name")),
        text(get("state")),
        past_day(get("sponsored_at")),
        past_day(get("withdrawn_at")),
    )


def _action(key: int, position: int, action: dict[str, Any]) -> tuple[Any, ...]:
    stamp = required(text(action["acted_at"]), "acted_at")
    return (
        key,
        position,
        day(stamp),
        stamp[11:19] or None,
        text(action["text"]),
        text(action.get("action_code")),
        [text(code) for code in action.get("committees") or []],
        text(action.get("in_committee") or action.get("committee")),
    )


def _committee(key: int, committee: dict[str, Any]) -> list[tuple[Any, ...]]:
    code, name = text(committee.get("committee_id")), text(committee.get("committee"))
    if committee.get("subcommittee"):
        number = text(committee.get("subcommittee_id"))
        code, name = f"{code}{number}" if code and number else None, text(committee["subcommittee"])
    return [(key, code, name, text(activity), None) for activity in committee.get("activity") or [None]]


def find(archive: Path, congress: str) -> list[Path]:
    return files_under(congress_folders(archive, "bills", congress), rf"{FILES}|^(?!BILLSTATUS).*\.zip$")


def parse(paths: list[Path], sink: Sink) -> None:
    sink.read_each(paths, FILES, partial(parse_bill, partition=sink.partition))


SOURCE = Source(
    "govtrack_bills",
    "GovTrack's JSON from THOMAS: one record per bill.",
    "congress",
    SCHEMAS,
    find,
    parse,
    files="bills/CONGRESS/govtrack-*.zip",
    credit="GovTrack and the unitedstates project, from THOMAS; public domain",
    groups=GROUPS,
)
