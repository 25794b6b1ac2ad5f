"""Which Congresses a run covers."""

from contextlib import suppress
from datetime import date

from congress_platform.core.congresses import first_day, sitting_on
from congress_platform.core.errors import UserError
from congress_platform.core.home import Home
from congress_platform.downloads.publishers import FIRST_BILLSTATUS
from congress_platform.sources.archive import congresses_in
from congress_platform.warehouse.tables import published, release_record

HANDOVER_DAYS = 45


def every_congress(home: Home, day: date) -> list[int]:
    """Those in the archive and, unless offline, the 108th to the sitting one."""
    online = [] if home.offline else range(FIRST_BILLSTATUS, sitting_on(day) + 1)
    return sorted({*congresses_in(home.archive), *online})


def loaded_congresses(home: Home) -> list[int]:
    """Those that have raw partitions, even empty ones."""
    return sorted(int(path.name) for path in (home.raw / "billstatus").glob("[0-9]*"))


def remember_choice(home: Home, congresses: list[int], day: date) -> None:
    asked = {*home.settings.get("congresses", []), *congresses}
    passed_over = (
        home.settings.get("passed_over", []) if "congresses" in home.settings else every_congress(home, day)
    )
    home.remember(congresses=sorted(asked), passed_over=sorted({*passed_over} - asked))


def kept_congresses(home: Home, day: date) -> list[int]:
    """What the schedules keep current: those that runs have asked for, and any that have come since the first."""
    settings = home.settings
    passed_over = {*settings.get("passed_over", []), *range(settings.get("newest_at_first_run", 0) + 1)}
    return sorted({*settings.get("congresses", []), *({*every_congress(home, day)} - passed_over)})


def unreleased_congresses(home: Home, day: date) -> list[int]:
    """Those that are kept, but that the release does not have: they have just begun, or their files have just come."""
    released = release_record(home).get("raw_rows", {})
    with_rows = {
        int(partition)
        for source in ("billstatus", "govtrack_bills", "bill_text", "govtrack_votes", "voteview")
        for partition, rows in released.get(source, {}).items()
        if any(rows.values())
    }
    with_files = congresses_in(home.archive)
    return [
        congress
        for congress in kept_congresses(home, day)
        if str(congress) not in released.get("billstatus", {})
        or (congress in with_files and congress not in with_rows)
    ]


def open_congresses(home: Home, day: date) -> list[int]:
    """Those that can still change from day to day, by the published data. The clock only adds a new one."""
    found = set()
    with suppress(UserError), published(home, "congresses") as database:  # a run mends a missing release
        found = {
            congress
            for (congress,) in database.sql("select congress from congresses where is_open").fetchall()
        }
    kept = kept_congresses(home, day)
    if home.offline:
        return sorted(found.intersection(kept).union(kept[-1:]))
    sitting = sitting_on(day)
    outgoing = [sitting - 1] if (day - first_day(sitting)).days <= HANDOVER_DAYS else []
    return sorted(found.union([sitting], outgoing).intersection(kept))
