"""The raw tables that both bill formats fill."""

import html
import re

from congress_platform.core.congresses import BILL_TYPES
from congress_platform.sources.base import Malformed, integer, required, schema, text

TAG = re.compile(r"<[/!?]?[A-Za-z\[-][^>]*>")
SCHEMAS = {
    "bills": schema(
        "record_id:long file bill_id congress:int bill_type number:int introduced_on:date updated_on:date "
        "display_title policy_area"
    ),
    "titles": schema("record_id:long position:int title_type title"),
    "sponsors": schema(
        "record_id:long position:int is_cosponsor:bool bioguide_id thomas_id name state "
        "joined_on:date withdrawn_on:date"
    ),
    "actions": schema(
        "record_id:long position:int acted_on:date acted_time text action_code committee_ids:strs committee_name"
    ),
    "committees": schema("record_id:long committee_id committee_name activity acted_at"),
    "subjects": schema("record_id:long subject"),
    "related_bills": schema("record_id:long related_bill_id relationship"),
    "summaries": schema("record_id:long version published_on:date text"),
    "amendment_votes": schema("record_id:long acted_on:date text sponsor_id"),
}
GROUPS = {"bills": "bill_type"}


def identify(
    bill_type: object, number: object, congress: object, partition: str
) -> tuple[str, int, str, int]:
    """Id, Congress, type and number of a bill that is filed under `partition`."""
    kind = required(text(bill_type), "bill type").lower()
    serial, term = required(integer(number), "bill number"), required(integer(congress), "Congress")
    if kind not in BILL_TYPES:
        raise Malformed(f"{bill_type!r} is not a type of bill")
    if serial < 1:
        raise Malformed(f"no bill has the number {serial}")
    if str(term) != partition:
        raise Malformed(f"belongs to Congress {term} but is filed under {partition}")
    return f"{kind}{serial}-{term}", term, kind, serial


def summary_text(markup: str | None) -> str | None:
    """A summary is HTML, at times escaped twice. This gives its words, on one line."""
    words = html.unescape(html.unescape(TAG.sub(" ", markup or "")))
    return " ".join(words.split()) or None
