"""Which Congresses a run covers."""

from datetime import date

from congress_platform.core.congresses import first_day, sitting_on
from congress_platform.downloads.publishers import FIRST_BILLSTATUS
from congress_platform.core.home import Home
from congress_platform.sources.archive import congresses_in
from congress_platform.warehouse.tables import published

HANDOVER_DAYS = 45


def every_congress(home: Home, day: date) -> list[int]:
    """Those in the archive and, unless offline, the 108th to the sitting one."""
    online = [] if home.offline else range(FIRST_BILLSTATUS, sitting_on(day) + 1)
    return sorted({*congresses_in(home.archive), *online})


def remember_choice(home: Home, congresses: list[int], day: date) -> None:
    newest = home.settings.get("newest_at_first_run", max(every_congress(home, day), default=0))
    home.remember(
        congresses=sorted({*home.settings.get("congresses", []), *congresses}), newest_at_first_run=newest
    )


def kept_congresses(home: Home, day: date) -> list[int]:
    """What the schedules keep current: those that runs have asked for, and any that have come since the first."""
    asked, newest = home.settings.get("congresses", []), home.settings.get("newest_at_first_run", 0)
    return sorted({*asked, *(congress for congress in every_congress(home, day) if congress > newest)})


def open_congresses(home: Home, day: date) -> list[int]:
    """Those that can still change from day to day, by the published data. The clock only adds a new one."""
    found = set()
    if home.release.exists():
        with published(home) as database:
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
