"""Every source, by name."""

from congress_platform.sources import (
    assignments,
    bill_text,
    billstatus,
    committees,
    download_records,
    fec,
    govtrack_bills,
    govtrack_votes,
    labels,
    legislators,
    rosters,
    voteview,
)
from congress_platform.sources.base import Source

MODULES = (
    legislators,
    committees,
    assignments,
    rosters,
    govtrack_bills,
    billstatus,
    bill_text,
    govtrack_votes,
    voteview,
    fec,
    download_records,
    labels,
)
SOURCES: dict[str, Source] = {module.SOURCE.name: module.SOURCE for module in MODULES}
