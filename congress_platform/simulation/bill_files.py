"""A simulated bill in each of the publishers' formats."""

import json
from datetime import date, timedelta
from typing import Any

from lxml import etree
from lxml.builder import E

from congress_platform.simulation.legislation import Bill
from congress_platform.simulation.people import Member
from congress_platform.simulation.versions import Version

SUMMARY_DELAY = timedelta(20)


def govtrack_json(bill: Bill, updated: date) -> bytes:
    def person(member: Member) -> dict[str, str]:
        return {
            "thomas_id": member.thomas,
            "name": f"{member.last_name}, {member.first_name}",
            "state": member.state,
        }

    record = {
        "bill_id": f"{bill.kind}{bill.number}-{bill.congress}",
        "bill_type": bill.kind,
        "number": str(bill.number),
        "congress": str(bill.congress),
        "introduced_at": bill.introduced,
        "updated_at": f"{updated}T12:00:00-05:00",
        "official_title": bill.title,
        "short_title": bill.short_title,
        "titles": [
            {"type": "official", "as": "introduced", "title": bill.title},
            {"type": "short", "as": "introduced", "title": bill.short_title},
        ],
        "sponsor": person(bill.sponsor),
        "cosponsors": [
            {**person(member), "sponsored_at": on, "withdrawn_at": off} for member, on, off in bill.cosponsors
        ],
        "actions": [{"acted_at": action.day, "text": action.text} for action in bill.actions],
        "committees": [
            {
                "committee_id": bill.committee,
                "committee": f"{bill.sponsor.chamber.title()} {bill.topic}",
                "activity": ["referral"],
            }
        ],
        "subjects": bill.words,
        "subjects_top_term": bill.topic,
        "summary": {"as": "Introduced", "date": bill.introduced, "text": bill.body[:200]},
    }
    return json.dumps(record, default=str).encode()


def _element(tag: str, *children: Any, **fields: object) -> Any:
    return E(tag, *(E(name, str(value)) for name, value in fields.items() if value is not None), *children)


def billstatus_xml(bill: Bill, updated: date, schema: str) -> bytes:
    old = schema == "1.0.0"

    def wrapped(tag: str, wrapper: str, *children: Any) -> Any:
        return E(tag, E(wrapper, *children)) if old else E(tag, *children)

    def person(member: Member, **dates: date | None) -> Any:
        name = f"{'Rep' if member.chamber == 'house' else 'Sen'}. {member.last_name}, {member.first_name}"
        return _element("item", bioguideId=member.bioguide, fullName=name, state=member.state, **dates)

    def named_committee(code: str | None) -> list[Any]:
        fields = {"systemCode": f"{code}00".lower()}
        return (
            [_element("committee", **fields) if old else E.committees(_element("item", **fields))]
            if code
            else []
        )

    activity = E.activities(_element("item", name="Referred to", date=f"{bill.introduced}T15:00:00Z"))
    published = {"lastSummaryUpdateDate" if old else "updateDate": bill.introduced + SUMMARY_DELAY}
    summary = _element(
        "item" if old else "summary",
        actionDesc="Introduced in House",
        text=f"<p>{bill.body[:200]}</p>",
        **published,
    )
    record = _element(
        "bill",
        E.titles(
            _element("item", titleType="Official Title as Introduced", title=bill.title),
            _element("item", titleType="Short Title(s) as Introduced", title=bill.short_title),
        ),
        E.sponsors(person(bill.sponsor)),
        E.cosponsors(
            *(person(m, sponsorshipDate=on, sponsorshipWithdrawnDate=off) for m, on, off in bill.cosponsors)
        ),
        E.actions(
            *(
                _element("item", *named_committee(a.committee), actionDate=a.day, text=a.text)
                for a in reversed(bill.actions)
            )
        ),
        wrapped(
            "committees",
            "billCommittees",
            _element(
                "item", activity, systemCode=f"{bill.committee}00".lower(), name=f"{bill.topic} Committee"
            ),
        ),
        wrapped(
            "subjects",
            "billSubjects",
            E.legislativeSubjects(*(_element("item", name=word) for word in bill.words)),
        ),
        wrapped(
            "summaries", "billSummaries", *([summary] if bill.introduced + SUMMARY_DELAY <= updated else [])
        ),
        _element("policyArea", name=bill.topic),
        **{"billType" if old else "type": bill.kind.upper(), "billNumber" if old else "number": bill.number},
        congress=bill.congress,
        introducedDate=bill.introduced,
        updateDate=f"{updated}T12:00:00Z",
        title=bill.short_title,
    )
    return etree.tostring(
        E.billStatus(*([] if old else [E.version(schema)]), record), encoding="UTF-8", xml_declaration=True
    )


def text_xml(version: Version) -> bytes:
    document = E.bill(
        E.form(E("official-title", version.bill.title)), E("legis-body", E.section(E.text(version.body)))
    )
    return etree.tostring(
        document, doctype='<!DOCTYPE bill PUBLIC "-//US Congress//DTDs/bill.dtd//EN" "bill.dtd">'
    )
