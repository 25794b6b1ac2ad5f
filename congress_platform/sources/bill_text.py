"""The text of bills as introduced: govinfo's XML, GPO's plain text, or a bare body."""

import html
import re
from functools import partial
from pathlib import Path

from congress_platform.sources.archive import congress_folders, files_under
from congress_platform.sources.base import Malformed, Rows, Source, record_id, required, schema
from congress_platform.sources.bill_tables import identify
from congress_platform.sources.safe_xml import PROSE, parse_xml
from congress_platform.sources.sink import Sink

# `ih` and `is` are the introduced versions. Any other version exists only because the bill moved.
NAMED = r"BILLS-(?P<congress>\d+)(?P<type>[a-z]+)(?P<number>\d+)i[hs]\.(xml|txt)$"
IN_TREE = r"(?P<type>[a-z]+)(?P<number>\d+)/text-versions/i[hs]/document\.(xml|txt)$"
BODIES = ("preamble", "legis-body", "resolution-body")
GPO_HEADER = re.compile(r"\[Congressional Bills .{0,200}?\[From the U\.S\. Government", re.DOTALL)
WEB_PAGE = re.compile(r"<(!doctype html|html|head|body|title|meta|div|script)\b", re.IGNORECASE)
GPO_OPENING = re.compile(
    r"(?=\bWhereas\b)|Be it enacted by .*? assembled,|Resolved( by .*?(assembled|concurring\)))?,", re.DOTALL
)


def parse_text(data: bytes, file: str, partition: str) -> Rows:
    name = required(re.search(NAMED, file, re.I) or re.search(IN_TREE, file, re.I), "bill in the file's name")
    bill_id, congress, _, _ = identify(
        name["type"], name["number"], name.groupdict().get("congress", partition), partition
    )
    is_xml = file.lower().endswith(".xml")
    body = " ".join((_xml_body(data) if is_xml else _plain_body(data.decode("utf-8-sig"))).split())
    if not body:
        raise Malformed("no text")
    return {"texts": [(record_id(file), file, bill_id, congress, "xml" if is_xml else "txt", body)]}


def _xml_body(data: bytes) -> str:
    return " ".join(
        words for body in parse_xml(data, PROSE).iterchildren(*BODIES) for words in body.itertext()
    )


def _plain_body(words: str) -> str:
    """GPO's text without the cover and the closing mark, so that it matches the XML's body."""
    if WEB_PAGE.search(words[:1000]):
        # govinfo serves GPO's text inside a <pre> element; any other page is an error page or a site's frame.
        printed = re.search(r"<pre[^>]*>(.*?)</pre>", words, re.DOTALL | re.IGNORECASE)
        if not printed or not GPO_HEADER.search(printed[1][:1000]):
            raise Malformed("a web page, not the text of a bill")
        words = html.unescape(printed[1])
    if not GPO_HEADER.search(words[:1000]):
        return words
    opening = GPO_OPENING.search(" ".join(words.split()))
    return (opening.string[opening.end() :] if opening else words).partition("<all>")[0]


def find(archive: Path, congress: str) -> list[Path]:
    return [
        *files_under([archive / "text" / congress], rf"{NAMED}|\.zip$"),
        *files_under(congress_folders(archive, "bills", congress), IN_TREE),
    ]


def parse(paths: list[Path], sink: Sink) -> None:
    sink.read_each(paths, NAMED, partial(parse_text, partition=sink.partition))


SOURCE = Source(
    "bill_text",
    "Bill text as introduced: one row per file.",
    "congress",
    {"texts": schema("record_id:long file bill_id congress:int text_format body")},
    find,
    parse,
    files="text/CONGRESS/BILLS-*.zip",
    credit="US Government Publishing Office (govinfo); public domain",
    groups={"texts": "regexp_extract(bill_id, '^[a-z]+')"},
)
