"""Which files each source has, and at which address."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from functools import partial
from itertools import product

from congress_platform.core.congresses import BILL_TYPES, LAWMAKING_TYPES, cycles, first_day, sitting_on
from congress_platform.sources.base import WHOLE

FIRST_BILLSTATUS = 108
FIRST_TEXT = 113
FIRST_VOTEVIEW = 101  # earlier files lack the clerk's roll numbers, from which ids are made
FIRST_CYCLE = 1980
CURRENT_ROSTER = "downloads/committee-membership-current.yaml"

# Scheme and host, then the path under them.
PUBLISHERS = {
    "govinfo": ("https://www.govinfo.gov", "/bulkdata"),
    "propublica": ("https://s3.amazonaws.com", "/pp-projects-static/congress/bills"),
    "voteview": ("https://voteview.com", "/static/data/out"),
    "legislators": ("https://unitedstates.github.io", "/congress-legislators"),
    "rosters": ("https://raw.githubusercontent.com", "/unitedstates/congress-legislators"),
    "stewart": ("https://web.mit.edu", "/cstewart/www/data"),
    "fec": ("https://www.fec.gov", "/files/bulk-downloads"),
}

# Commits of unitedstates/congress-legislators that hold a settled roster, by their date.
PAST_ROSTERS = {
    "2012-11-09": "741fce9580821a9f1f3bc328992f3be70c78050d",
    "2012-11-29": "efa2b58a7541bccdb978d18d24616ee9c5ed9815",
    "2013-03-20": "5ba221a5c3fead42d3b96f709aca6dedd6ed0eb4",
    "2013-05-06": "e883c307734ca936084c3651daeb13f471ff5c21",
    "2014-11-13": "b095f5fdd35963965926714fdb5c8c77b9a20312",
    "2015-02-24": "9362e3f36f77c5489683bb12ad380ea8883736a2",
    "2015-07-26": "3d776d971f4d9fed751ddbff9eca8f0206bd7a8b",
    "2016-12-17": "13f965402b317a33b63d84d1b47dfeeac7a16915",
    "2017-01-28": "cfb0b7c25575d411ffa9bd3103c877a884acb4e0",
    "2017-03-01": "aa933544dc63d5a7284eff68e3e128c61e9a0d4f",
    "2018-09-19": "a92517933a5ee1ce13cefe287f1769ae12eb9927",
    "2019-02-11": "e30bf4f4f57565f20e81f6d3dfa176bc2b6384c2",
    "2019-04-23": "6d39dd508d33c0ca95117fa5746a1e6b2eac79f5",
    "2020-08-30": "44c81c78b1b64ee92139ca9927e9090a999b8c8e",
    "2021-03-07": "2eb9cdefa38177a72d9e43dedc769ce5140e6ee1",
    "2021-08-15": "8435c031125a407acd34f8e81fd61bb6f012d273",
    "2022-10-11": "0f2df27a16047142f90689955b42c9930a31df25",
    "2023-02-18": "a7dce6956e6fe4f5f72549e1e848199f735404cd",
    "2023-05-14": "75d8966fcae0162f83a48e474ec045bdd34e91b6",
    "2024-09-12": "de5e1820e675951a65ec1f9b3f1e97398ab44b69",
    "2025-01-21": "c9550e52aef59e30730188ed6ea53fda9fcb6375",
    "2025-04-03": "647223f5cf5c335839b6e75481fa6bd64a749deb",
    "2026-04-22": "6eb22fcac8bc53af454fe03f4adf221f9ddb45ec",
}


# For how many days after it begins a Congress, session or cycle may lack a file.
DAYS_WITHOUT_BILLS, DAYS_WITHOUT_FILES, DAYS_WITHOUT_MONEY = 30, 120, 240


@dataclass(frozen=True)
class Download:
    url: str
    file: str
    """Its path in the archive."""
    source: str
    partition: str = WHOLE
    never_changes: bool = False
    has_just_begun: bool = False
    """Whether the publisher may have no such file yet."""
    members: str | None = None
    """For a zip of bills, how their names start."""


def address(publisher: str, path: str) -> str:
    """`CONGRESS_URL_<PUBLISHER>` replaces a publisher's base address; `CONGRESS_MIRROR` replaces every host."""
    host, folder = PUBLISHERS[publisher]
    base = (
        os.environ.get(f"CONGRESS_URL_{publisher.upper()}")
        or (os.environ.get("CONGRESS_MIRROR") or host).rstrip("/") + folder
    )
    return f"{base.rstrip('/')}/{path}"


def downloads(source: str, congresses: Sequence[int], today: date) -> list[Download]:
    begun = [congress for congress in congresses if first_day(congress) <= today]
    found = [
        *_shared(source),
        *(item for congress in begun for item in _of_congress(source, congress, today)),
    ]
    return list(dict.fromkeys(found))


def _shared(source: str) -> Iterator[Download]:
    names = {
        "legislators": ("legislators-current", "legislators-historical", "executive"),
        "committees": ("committees-current", "committees-historical"),
    }
    for name in names.get(source, ()):
        yield Download(address("legislators", f"{name}.yaml"), f"{source}/{name}.yaml", source)
    for chamber in ("house", "senate") if source == "assignments" else ():
        name = f"{chamber}_assignments_103-115-1.xls"
        yield Download(address("stewart", name), f"committees/{name}", source, never_changes=True)


def _of_congress(source: str, congress: int, today: date) -> Iterator[Download]:
    begun = first_day(congress)
    age = (today - begun).days
    own = partial(Download, source=source, partition=str(congress), has_just_begun=age < DAYS_WITHOUT_FILES)
    if source == "billstatus" and congress >= FIRST_BILLSTATUS:
        for kind in BILL_TYPES:
            name = f"BILLSTATUS-{congress}-{kind}.zip"
            yield own(
                address("govinfo", f"BILLSTATUS/{congress}/{kind}/{name}"),
                f"bills/{congress}/{name}",
                has_just_begun=age < (DAYS_WITHOUT_BILLS if kind in ("hr", "s") else DAYS_WITHOUT_FILES),
                members=f"BILLSTATUS-{congress}{kind}",
            )
    elif source == "govtrack_bills" and congress < FIRST_BILLSTATUS:
        url = address("propublica", f"{congress}.zip")
        yield own(url, f"bills/{congress}/govtrack-{congress}.zip", never_changes=True)
    elif source == "bill_text" and congress >= FIRST_TEXT:
        for session, kind in product((1, 2) if today.year > begun.year else (1,), LAWMAKING_TYPES):
            name = f"BILLS-{congress}-{session}-{kind}.zip"
            yield own(
                address("govinfo", f"BILLS/{congress}/{session}/{kind}/{name}"),
                f"text/{congress}/{name}",
                has_just_begun=age - 365 * (session - 1) < DAYS_WITHOUT_FILES,
                members=f"BILLS-{congress}{kind}",
            )
    elif source == "voteview" and congress >= FIRST_VOTEVIEW:
        for chamber, kind in product("HS", ("members", "rollcalls", "votes")):
            name = f"{chamber}{congress:03d}_{kind}.csv"
            yield own(address("voteview", f"{kind}/{name}"), f"voteview/{name}")
    elif source == "fec":
        for cycle, kind in product(cycles(congress), ("weball", "cn", "cm", "pas2")):
            name, is_new = (
                f"{kind}{cycle % 100:02d}.zip",
                (today - date(cycle - 1, 1, 1)).days < DAYS_WITHOUT_MONEY,
            )
            if cycle >= FIRST_CYCLE:
                url = address("fec", f"{cycle}/{name}")
                yield own(url, f"fec/{cycle}/{name}", partition=str(cycle), has_just_begun=is_new)
    elif source == "rosters":
        for day, commit in PAST_ROSTERS.items():
            if sitting_on(date.fromisoformat(day)) == congress and day <= today.isoformat():
                url = address("rosters", f"{commit}/committee-membership-current.yaml")
                yield own(url, f"committees/membership/{day}.yaml", never_changes=True, has_just_begun=False)
        if congress == sitting_on(today):
            yield own(address("legislators", "committee-membership-current.yaml"), CURRENT_ROSTER)
