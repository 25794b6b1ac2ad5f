"""Every version of a bill's text: govinfo's XML, GPO's plain text, or a bare body."""

import html
import re
from functools import partial
from pathlib import Path

from lxml import etree

from congress_platform.sources.archive import congress_folders, files_under
from congress_platform.sources.base import Malformed, Rows, Source, record_id, required, schema
from congress_platform.sources.bill_tables import identify
from congress_platform.sources.safe_xml import PROSE, Element, parse_xml
from congress_platform.sources.sink import Sink

VERSION = (
    r"(?P<version>[a-z]{2,4}(\d[a-z]?)?)"  # a repeated one is numbered, as in `eas2`; `eh1s` is a reprint
)
NAMED = rf"BILLS-(?P<congress>\d+)(?P<type>[a-z]+)(?P<number>\d+){VERSION}\.(xml|txt)$"
IN_TREE = rf"(?P<type>[a-z]+)(?P<number>\d+)/text-versions/{VERSION}/document\.(xml|txt)$"
# Enrolled bills come in another schema, USLM, whose `main` also has the title and the enacting clause.
BODIES = ("preamble", "legis-body", "resolution-body", "{*}main")
NOT_THE_BODY = ("{*}longTitle", "{*}enactingFormula", "{*}resolvingClause", "{*}sidenote", "{*}page")
STRUCK_XML = "//*[@changed = 'deleted'] | //deleted-phrase"
GPO_HEADER = re.compile(r"\[Congressional Bills .{0,200}?\[From the U\.S\. Government", re.DOTALL)
WEB_PAGE = re.compile(r"<(!doctype html|html|head|body|title|meta|div|script)\b", re.IGNORECASE)
GPO_OPENING = re.compile(
    r"(?=\bWhereas\b)|Be it enacted by .*? assembled,|Resolved( by .*?(assembled|concurring\)))?,"
)
GPO_CLOSING = re.compile(
    r"<all>|Passed the (House of Representatives|Senate) \w+ \d+\b.{0,50}?Attest:|Attest: .{0,40}(Clerk|Secretary)\."
    r"|((Union|House|Private) )?Calendar No\. \d+ \d+\w+ CONGRESS|Amend the title so as to read:"
    r"|Speaker of the House of Representatives( pro tempore)?\. (Vice |Acting )?President of"
)
CLOSING_LETTERS = 6000
# One chamber's amendment to the other's text is a whole new text only if it begins so.
SUBSTITUTE = re.compile(
    r"(strike|striking)( out)? all after the (enacting|resolving) clause"
    r"|in lieu of the matter (proposed to be )?inserted",
    re.IGNORECASE,
)
AMENDMENTS = ("eah", "eas", "reah", "res", "as")


def parse_text(data: bytes, file: str, partition: str) -> Rows:
    name = required(re.search(NAMED, file, re.I) or re.search(IN_TREE, file, re.I), "bill in the file's name")
    bill_id, congress, _, _ = identify(
        name["type"], name["number"], name.groupdict().get("congress", partition), partition
    )
    version, is_xml = name["version"].lower(), file.lower().endswith(".xml")
    body = " ".join(_xml_body(data).split()) if is_xml else _plain_body(data.decode("utf-8-sig"))
    if not body:
        raise Malformed("no text")
    is_whole = re.split(r"\d", version)[0] not in AMENDMENTS
    if not is_whole and (instruction := SUBSTITUTE.search(body[:2000])):
        is_whole, body = True, body[instruction.end() :].partition(":")[2].strip() or body
    return {
        "texts": [
            (record_id(file), file, bill_id, congress, version, "xml" if is_xml else "txt", is_whole, body)
        ]
    }


def _xml_body(data: bytes) -> str:
    root = parse_xml(data, PROSE)
    for struck in root.xpath(STRUCK_XML):
        _strike(struck)
    etree.strip_elements(root, *NOT_THE_BODY, with_tail=False)
    bodies = [*root.iterchildren(*BODIES), *root.iterfind("engrossed-amendment-body/amendment")]
    return " ".join(words for body in bodies for words in body.itertext())


def _strike(element: Element) -> None:
    """What a struck element's parts say of themselves holds: a new paragraph can stand inside a struck section."""
    kept = [
        part
        for part in element.xpath(".//*[@changed and @changed != 'deleted']")
        if next(above for above in part.iterancestors() if above is element or above.get("changed"))
        is element
    ]
    element.clear(keep_tail=True)
    for part in kept:
        part.tail = None
        element.append(part)


def _without_struck(words: str) -> str:
    """GPO does not close the mark on an entry of a table of contents, which ends with its paragraph."""
    first, *marked = words.split("<DELETED>")
    ends = (
        re.split("</DELETED>" if "</DELETED>" in part else r"\n\s*\n", part, maxsplit=1) for part in marked
    )
    return " ".join([first, *(end[1] for end in ends if len(end) > 1)]).replace("</DELETED>", " ")


def _plain_body(words: str) -> str:
    """GPO's text without the cover, struck text and the endorsements, so that it matches the XML's body."""
    if WEB_PAGE.search(words[:1000]):
        # govinfo serves GPO's text inside a <pre> element; any other page is an error page or a site's frame.
        printed = re.search(r"<pre[^>]*>(.*?)</pre>", words, re.DOTALL | re.IGNORECASE)
        if not printed or not GPO_HEADER.search(printed[1][:1000]):
            raise Malformed("a web page, not the text of a bill")
        words = html.unescape(printed[1])
    has_cover, words = GPO_HEADER.search(words[:1000]), " ".join(_without_struck(words).split())
    if not has_cover:
        return words
    opening = GPO_OPENING.search(words)
    words = words[opening.end() :] if opening else words
    closing = GPO_CLOSING.search(words, max(len(words) - CLOSING_LETTERS, 0))
    return words[: closing.start() if closing else None].strip()


def find(archive: Path, congress: str) -> list[Path]:
    return [
        *files_under([archive / "text" / congress], rf"{NAMED}|\.zip$"),
        *files_under(congress_folders(archive, "bills", congress), IN_TREE),
    ]


def parse(paths: list[Path], sink: Sink) -> None:
    sink.read_new(paths, NAMED, partial(parse_text, partition=sink.partition), "texts")


SOURCE = Source(
    "bill_text",
    "Every version of each bill's text: one row per file. A file that has not changed is not read again.",
    "congress",
    {
        "texts": schema(
            "record_id:long file bill_id congress:int version text_format is_whole:bool body file_stamp"
        )
    },
    find,
    parse,
    files="text/CONGRESS/BILLS-*.zip",
    credit="US Government Publishing Office (govinfo); public domain",
    groups={"texts": "regexp_extract(bill_id, '^[a-z]+')"},
    reads_only_new=True,
)
