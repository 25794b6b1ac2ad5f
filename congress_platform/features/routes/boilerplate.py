"""The parts of a bill that say nothing of what it does, and that a law often leaves out when it takes the bill in."""

import re

HEADINGS = (
    "Short title|Table of contents|Findings?|Congressional findings|Purposes?|"
    "Sense of (?:the )?(?:Congress|Senate|House)|"
    "Definitions?|Effective dates?|Severability|Authorization of appropriations|Budgetary effects|"
    "Determination of budgetary effects|References?|Explanatory statement|Statement of appropriations|"
    "Availability of funds"
)
# Wordings that are alike in every bill of their kind, however few such bills there have been.
STOCK_PHRASES = """
    The facility of the United States Postal Service located at.
    shall be known and designated as the Post Office Building.
    References. Any reference in a law, map, regulation, document, paper, or other record of the United States to the
    facility referred to in subsection (a) shall be deemed to be a reference to the Post Office Building.
    Any reference in any law, regulation, map, document, record, or other paper of the United States to the Federal
    building and United States courthouse referred to in section 1 shall be considered to be a reference to the.
    The community-based outpatient clinic of the Department of Veterans Affairs located in. shall after the date of the
    enactment of this Act be known and designated as the Department of Veterans Affairs Medical Center.
    Designation. The facility of the United States Postal Service. Designation. The United States courthouse located at.
"""
# The first letter is tested apart, which makes the search several times faster.
HEADING = re.compile(rf"[.)] (?=[STFCPDEABR])(?i:{HEADINGS})\b".encode())
LABEL = re.compile(rb"(?<!Sec\. )(?<![\w,.])(\d{1,4})\.$|\(([a-y])\)$")
# A section that changes a law's own definitions or dates is the bill's substance.
AMENDS, AMENDS_WITHIN = re.compile(rb"\b(is|are) (each |further )?amended"), 600
LONGEST_SUBSECTION = 50_000
NEW_PART = re.compile(rb" (?:DIVISION [A-Z]|TITLE [IVX]+)\b")
AFTER_NUMBER = re.compile(rb"\. (?<=\d\. )[A-Z]")


def _next_section(text: bytes, start: int, end: int, number: int | None) -> int:
    """Where the section after `number` begins. A sentence can end in a number too, but seldom in the next one."""
    for found in AFTER_NUMBER.finditer(text, start, end):
        if label := _label(text, found.start() + 1):
            following = int(label[1])
            if number is None or following == number + 1 or (following > number and following % 100 == 1):
                return label.start()
    return end


def _label(text: bytes, end: int) -> re.Match[bytes] | None:
    """The number of a section, or the letter of a subsection, that ends here. A table of contents has none."""
    return LABEL.search(text, max(end - 5, 0), end)


def boilerplate_spans(text: bytes) -> list[int]:
    """Start and end, in turn, of each section or subsection under one of the headings."""
    spans, at = [], 0
    while heading := HEADING.search(text, at):
        at = heading.end()
        if label := _label(text, heading.start() + 1):
            next_letter = (
                text.find(b" (%c) " % (label[2][0] + 1), at, at + LONGEST_SUBSECTION) if label[2] else -1
            )
            end = _next_section(
                text, at, next_letter if next_letter > 0 else len(text), int(label[1]) if label[1] else None
            )
            # In print, the sections of an appropriation are written like the entries of a table of contents.
            if b"contents" not in text[at - 8 : at + 30].lower() and (part := NEW_PART.search(text, at, end)):
                end = part.start()
            if not AMENDS.search(text, at, min(end, at + AMENDS_WITHIN)):
                spans += [label.start(), at := end]
    return spans
