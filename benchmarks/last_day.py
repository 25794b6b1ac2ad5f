"""An archive as it was before the newest Congress's last day with both new bills and roll calls."""

import json
import zipfile
from collections.abc import Callable
from pathlib import Path

from lxml import etree

from congress_platform import api

LAST_DAY = """select congress, voted_on::varchar as day from roll_calls
    where voted_on in (select introduced_on from bills) order by voted_on desc limit 1"""


def _bill_before(day: str, content: bytes) -> bytes | None:
    root = etree.fromstring(content)
    if root.findtext("bill/introducedDate") >= day:
        return None
    for path, stamp in (("actions/item", "actionDate"), ("cosponsors/item", "sponsorshipDate")):
        for item in root.findall(f"bill/{path}"):
            if item.findtext(stamp) >= day:
                item.getparent().remove(item)
    return etree.tostring(root)


def _vote_before(day: str, content: bytes) -> bytes | None:
    return content if json.loads(content)["date"][:10] < day else None


def _rewrite(path: Path, day: str, before: Callable[[str, bytes], bytes | None]) -> None:
    with zipfile.ZipFile(path.resolve()) as old:
        path.unlink()
        with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as new:
            for member in old.namelist():
                if content := before(day, old.read(member)):
                    new.writestr(member, content)


def take_back_last_day(links: Path, home: Path) -> list[Path]:
    """`links` is an archive of links to the real files. Gives those that are now files of their own."""
    congress, day = api.query(LAST_DAY, home).iloc[0]
    bills, votes = (sorted(links.glob(f"{kind}/{congress}/*.zip")) for kind in ("bills", "votes"))
    for path in [*bills, *votes]:
        _rewrite(path, day, _bill_before if path in bills else _vote_before)
    return [*bills, *votes]


def take_back_last_texts(links: Path, count: int = 40) -> list[Path]:
    """The same for the newest Congress's last texts of H.R., about a day's worth."""
    path = max(links.glob("text/*/*-hr.zip"), key=lambda path: (int(path.parent.name), path.name))
    with zipfile.ZipFile(path.resolve()) as old:
        path.unlink()
        with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as new:
            for member in sorted(old.namelist(), key=lambda name: (len(name), name))[:-count]:
                new.writestr(member, old.read(member))
    return [path]
