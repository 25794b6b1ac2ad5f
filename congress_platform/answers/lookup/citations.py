"""Bills and laws as they are cited."""

import re
from dataclasses import dataclass

from congress_platform.core.congresses import BILL_TYPES, FIRST, LAST, LINK_WORDS

# With only their letters.
KINDS = {
    **{kind: kind for kind in BILL_TYPES},
    **{words.replace("-", ""): kind for kind, words in LINK_WORDS.items()},
    **{"hb": "hr", "sb": "s", "sr": "sres", "houseres": "hres", "senateres": "sres", "senres": "sres"},
    **{"hjr": "hjres", "hj": "hjres", "sjr": "sjres", "sj": "sjres", "hcr": "hconres", "scr": "sconres"},
    **{"hcon": "hconres", "scon": "sconres", "hcres": "hconres", "scres": "sconres"},
    **dict.fromkeys(("publiclaw", "pl", "publ", "publaw", "publicl", "plaw"), "Public Law"),
    **dict.fromkeys(("privatelaw", "pvtl", "privl", "privlaw"), "Private Law"),
}
# These patterns are JavaScript's too.
ADDRESSES = (
    r"congress\.gov/bill/(\d{1,6})[a-z-]*/([a-z-]+)/(\d{1,6})",
    r"govtrack\.us/congress/bills/(\d{1,6})/([a-z]+)(\d{1,6})",
    r"bill(?:s|status)-(\d{1,6})([a-z]+)(\d{1,6})",
)
LAW_ADDRESS = r"plaw-(\d{1,6})(publ|pvtl)(\d{1,6})"
ANY_ADDRESS = r"^https?://|congress\.gov"
_CONGRESS = r"(\d{2,4})(?!\d)(?:st|nd|rd|th)?(?:\W*cong(?:ress)?\b)?"
CITATION = (
    rf"^\W*(?:{_CONGRESS}\W*)?([a-z][a-z. _-]{{0,30}}?)[\W_]*(?:(?:no|number)\W*)?(\d{{1,6}})(?![\da-z])"
    rf"(?:\W+(?:(?:of|in|from) (?:the )?)?{_CONGRESS}(?![a-z]))?([^\n]*)$"
)


@dataclass(frozen=True)
class Citation:
    kind: str
    """A type of bill, `Public Law` or `Private Law`."""
    number: int
    congress: int | None
    rest: str = ""
    """What was typed after it, such as a title."""

    @property
    def is_law(self) -> bool:
        return self.kind not in BILL_TYPES


def read_congress(digits: str | None) -> int | None:
    """From its number or a year."""
    number = int(digits or 0)
    number = (number - 1787) // 2 if number > 1787 else number
    return number if FIRST <= number <= LAST else None


def read_citation(typed: str) -> Citation | None:
    text = " ".join(typed.lower().split())
    for pattern in (*ADDRESSES, LAW_ADDRESS):
        if (found := re.search(pattern, text)) and (kind := KINDS.get(found[2].replace("-", ""))):
            return Citation(kind, int(found[3]), int(found[1]))
    if not (found := re.search(CITATION, text, re.ASCII)):
        return None
    before, letters, number, after, rest = found.groups()
    if not (kind := KINDS.get(re.sub("[^a-z]", "", letters))):
        return None
    if kind not in BILL_TYPES:  # the Congress comes first
        second = re.search(r"\d+\D+(\d{1,6})", text[found.start(3) :])
        return Citation(kind, int(second[1]) if second else 0, int(number))
    digits = after or before
    return Citation(kind, int(number), (read_congress(digits) or int(digits)) if digits else None, rest)
