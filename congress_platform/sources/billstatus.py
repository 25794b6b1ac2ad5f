"""govinfo's BILLSTATUS XML, in schemas 1.0.0 and 3.0.0.

The declared version can be absent or wrong, so the parser goes by the layout. It walks direct children only:
`<amendments>` and `<relatedBills>` nest sponsors, actions and titles that are not the bill's.
"""

from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

from congress_platform.sources.archive import congress_folders, files_under
from congress_platform.sources.base import Malformed, Rows, Source, day, day_in, past_day, record_id, required
from congress_platform.sources.bill_tables import GROUPS, SCHEMAS, identify, summary_text
from congress_platform.sources.safe_xml import DATA, Element, parse_xml
from congress_platform.sources.sink import Sink

FILES = r"(^|/)(BILLSTATUS[^/]*|fdsys_billstatus)\.xml$"


def parse_bill(data: bytes, file: str, partition: str) -> Rows:
    bill = parse_xml(data, DATA).find("bill")
    if bill is None:
        raise Malformed("no <bill> element")
    key, top, parts = record_id(file), _fields(bill), {child.tag: child for child in bill}
    identity = identify(
        top.get("type") or top.get("billType"),
        top.get("number") or top.get("billNumber"),
        top.get("congress"),
        partition,
    )
    introduced = day_in(identity[1], top.get("introducedDate"), "introducedDate")
    subjects = _unwrap(parts.get("subjects"), "billSubjects")
    area = bill.findtext("policyArea/name") or (
        subjects.findtext("policyArea/name") if len(subjects) else None
    )
    titles = enumerate(map(_fields, parts.get("titles", ())))
    return {
        "bills": [
            (
                key,
                file,
                *identity,
                introduced,
                past_day(top.get("updateDate")),
                top.get("title"),
                area or None,
            )
        ],
        "titles": [(key, n, title.get("titleType"), title.get("title")) for n, title in titles],
        "sponsors": [
            *_people(key, parts.get("sponsors", ()), is_cosponsor=False),
            *_people(key, parts.get("cosponsors", ()), is_cosponsor=True),
        ],
        "actions": list(_actions(key, parts.get("actions", ()))),
        "committees": list(_committees(key, _unwrap(parts.get("committees"), "billCommittees"))),
        "subjects": [
            (key, name.text)
            for part in subjects
            if part.tag == "legislativeSubjects"
            for name in part.iter("name")
        ],
        "related_bills": list(_related(key, parts.get("relatedBills", ()))),
        "summaries": list(_summaries(key, _unwrap(parts.get("summaries"), "billSummaries"))),
        "amendment_votes": _amendment_votes(key, parts.get("amendments", ())),
    }


def _fields(element: Element) -> dict[str, Any]:
    return {child.tag: child.text for child in element}


def _unwrap(element: Element, wrapper: str) -> Element:
    """What is inside an element, past the wrapper that schema 1.0.0 puts there."""
    if element is None:
        return ()
    return next(element.iterchildren(wrapper), element)


def _people(key: int, items: Iterable[Element], is_cosponsor: bool) -> Iterator[tuple[Any, ...]]:
    for position, item in enumerate(items):
        person = _fields(item)
        yield (
            key,
            position,
            is_cosponsor,
            person.get("bioguideId") or item.findtext("identifiers/bioguideId") or None,
            None,
            person.get("fullName"),
            person.get("state"),
            past_day(person.get("sponsorshipDate")),
            past_day(person.get("sponsorshipWithdrawnDate")),
        )


def _actions(key: int, children: Iterable[Element]) -> Iterator[tuple[Any, ...]]:
    items = [child for child in children if child.tag == "item"]
    for position, item in enumerate(reversed(items)):  # published newest first
        action = _fields(item)
        yield (
            key,
            position,
            required(day(action.get("actionDate")), "actionDate"),
            action.get("actionTime"),
            action.get("text"),
            action.get("actionCode"),
            [code.text for code in item.iter("systemCode") if code.text],
            None,
        )


def _committees(key: int, items: Iterable[Element]) -> Iterator[tuple[Any, ...]]:
    for item in items:
        committee = _fields(item)
        activities = [_fields(activity) for part in item.iterchildren("activities") for activity in part]
        for activity in activities or [{}]:
            yield (
                key,
                committee.get("systemCode"),
                committee.get("name"),
                activity.get("name"),
                activity.get("date"),
            )
        for subcommittees in item.iterchildren("subcommittees"):
            yield from _committees(key, subcommittees)


def _related(key: int, items: Iterable[Element]) -> Iterator[tuple[Any, ...]]:
    for item in items:
        other = _fields(item)
        bill_id = f"{other['type'].lower()}{other['number']}-{other['congress']}"
        kinds = [kind.text for part in item.iterchildren("relationshipDetails") for kind in part.iter("type")]
        for kind in kinds or [None]:
            yield key, bill_id, kind


def _summaries(key: int, items: Iterable[Element]) -> Iterator[tuple[Any, ...]]:
    for item in items:
        summary = _fields(item)
        # In 1.0.0 updateDate is the day of the action summarised, not the day the summary appeared.
        published = summary.get("lastSummaryUpdateDate") or summary.get("updateDate")
        yield (
            key,
            summary.get("actionDesc"),
            past_day(published),
            summary_text(summary.get("text") or item.findtext("cdata/text")),
        )


def _amendment_votes(key: int, amendments: Iterable[Element]) -> list[tuple[Any, ...]]:
    """The notes of roll calls on amendments: Voteview gives neither their thresholds nor their sponsors."""
    found = {
        (key, day(note.getparent().findtext("actionDate")), words, sponsor): None
        for amendment in amendments
        for sponsor in [amendment.findtext("sponsors/item/bioguideId") or None]
        for actions in amendment.iterchildren("actions")
        for note in actions.iter("text")
        if "Record Vote N" in (words := note.text or "") or "(Roll no" in words
    }
    return list(found)


def find(archive: Path, congress: str) -> list[Path]:
    return files_under(congress_folders(archive, "bills", congress), rf"{FILES}|^(?!govtrack).*\.zip$")


def parse(paths: list[Path], sink: Sink) -> None:
    sink.read_each(paths, FILES, partial(parse_bill, partition=sink.partition))


SOURCE = Source(
    "billstatus",
    "govinfo's BILLSTATUS XML: one record per bill.",
    "congress",
    SCHEMAS,
    find,
    parse,
    files="bills/CONGRESS/BILLSTATUS-*.zip",
    credit="Library of Congress and US Government Publishing Office (govinfo); public domain",
    groups=GROUPS,
)
