"""Atom feeds. The same entries give the same file."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, datetime, time
from pathlib import Path
from urllib.parse import quote

from congress_platform.answers.formats import printable
from congress_platform.core.congresses import WASHINGTON
from congress_platform.core.files import replacing
from congress_platform.core.home import SIMULATED_NOTICE


@dataclass(frozen=True)
class Entry:
    key: str
    """Stays the same from night to night, so that a reader shows the entry once."""
    day: date
    title: str
    text: str
    link: str | None


def write_feed(
    path: Path, key: str, title: str, day: date, entries: Iterable[Entry], is_simulated: bool
) -> None:
    """`day` dates a feed that has no entries."""
    from feedgen.feed import FeedGenerator

    listed = sorted(entries, key=lambda entry: (entry.day, entry.key))
    prefix, mark = "urn:congress-platform:" + "simulated:" * is_simulated, "[Simulated] " * is_simulated
    feed = FeedGenerator()
    feed.id(prefix + quote(key, safe=":"))
    feed.title(mark + printable(title))
    feed.subtitle(SIMULATED_NOTICE if is_simulated else None)
    feed.author(name="Congress forecasts")
    feed.updated(datetime.combine(listed[-1].day if listed else day, time(12), WASHINGTON))
    for entry in listed:
        added = feed.add_entry()  # at the top
        added.id(prefix + quote(entry.key, safe=":"))
        added.title(mark + printable(entry.title))
        added.content(printable(entry.text), type="text")
        added.updated(datetime.combine(entry.day, time(12), WASHINGTON))
        if entry.link:
            added.link(href=entry.link)
    with replacing(path) as scratch:
        scratch.write_bytes(feed.atom_str(pretty=True))
