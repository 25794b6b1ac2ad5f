"""The calendar of Congresses."""

import re
from collections.abc import Iterable
from datetime import UTC, date, datetime
from zoneinfo import ZoneInfo

from congress_platform.core.errors import UserError

FIRST = 93  # the oldest Congress for which any publisher has bill records
LAST = 199
FIRST_REPORTED = 114  # every choice of features and settings was made on the Congresses before
WASHINGTON = ZoneInfo("America/New_York")

SEATS = {"h": 441, "s": 100}  # with the delegates
LAWMAKING_TYPES = ("hr", "s", "hjres", "sjres")
BILL_TYPES = (*LAWMAKING_TYPES, "hres", "sres", "hconres", "sconres")
BILL_KINDS = {"hr": 0, "s": 0, "hjres": 1, "sjres": 1, "hconres": 2, "sconres": 2, "hres": 3, "sres": 3}
LIKE, NEARLY_THE_SAME = 0.35, 0.6  # cosines of two titles


def _clock() -> datetime:
    return datetime.now(UTC)


def timestamp() -> str:
    """Now, in UTC."""
    return _clock().isoformat(timespec="seconds")


def today() -> date:
    """The date in Washington."""
    return _clock().astimezone(WASHINGTON).date()


def first_day(congress: int) -> date:
    return date(1787 + 2 * congress, 1, 3)


def last_day(congress: int) -> date:
    """A Congress ends at noon of the day on which the next begins."""
    return first_day(congress + 1)


def sitting_on(day: date) -> int:
    congress = (day.year - 1787) // 2
    return congress if day >= first_day(congress) else congress - 1


def cycles(congress: int) -> tuple[int, int]:
    """The election cycle that chose a Congress, and the one that runs while it sits."""
    return 1786 + 2 * congress, 1788 + 2 * congress


def ordinal(number: int) -> str:
    suffix = "th" if 11 <= number % 100 <= 13 else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number}{suffix}"


def parse_range(text: str) -> list[int]:
    """`109-116` or `114` as the Congresses it names."""
    found = re.fullmatch(r"\s*(\d+)\s*(?:[-\N{EN DASH}]\s*(\d+)\s*)?", text)
    if not found:
        raise UserError(f"--congresses takes a number or a range such as 109-116, not {text!r}.")
    first, last = int(found[1]), int(found[2] or found[1])
    if not FIRST <= first <= last <= LAST:
        raise UserError(f"--congresses {text} must run upward, between {FIRST} and {LAST}.")
    return list(range(first, last + 1))


def ranges(numbers: Iterable[int], step: int = 1) -> list[tuple[int, int]]:
    """The first and last of each unbroken run."""
    runs: list[tuple[int, int]] = []
    for number in sorted(set(numbers)):
        first = runs.pop()[0] if runs and number == runs[-1][1] + step else number
        runs.append((first, number))
    return runs


def spans(numbers: Iterable[int], step: int = 1) -> str:
    """`104-108, 111` for a set of numbers."""
    return ", ".join(
        str(first) if first == last else f"{first}-{last}" for first, last in ranges(numbers, step)
    )


LINK_WORDS = {
    "hr": "house-bill",
    "s": "senate-bill",
    "hjres": "house-joint-resolution",
    "sjres": "senate-joint-resolution",
    "hres": "house-resolution",
    "sres": "senate-resolution",
    "hconres": "house-concurrent-resolution",
    "sconres": "senate-concurrent-resolution",
}


def congress_gov(congress: int, bill_type: str, number: int) -> str:
    return f"https://www.congress.gov/bill/{ordinal(congress)}-congress/{LINK_WORDS[bill_type]}/{number}"


CITATIONS = {
    "hr": "H.R.",
    "s": "S.",
    "hjres": "H.J.Res.",
    "sjres": "S.J.Res.",
    "hres": "H.Res.",
    "sres": "S.Res.",
    "hconres": "H.Con.Res.",
    "sconres": "S.Con.Res.",
}
MEASURE_NAMES = {kind: f"{words.replace('-', ' ').capitalize()}s" for kind, words in LINK_WORDS.items()}


def citation(bill_id: str, with_congress: bool = False) -> str:
    """`H.R. 748`, or `H.R. 748 (116th)`, for `hr748-116`."""
    kind, number, congress = re.findall(r"[a-z]+|\d+", bill_id)
    return f"{CITATIONS[kind]} {number}" + f" ({ordinal(int(congress))})" * with_congress
