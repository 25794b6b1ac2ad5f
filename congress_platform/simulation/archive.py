"""A whole simulated archive. Its Congresses go through the formats in the order in which the real ones did."""

import io
import zipfile
from collections.abc import Iterable, Iterator
from datetime import date, timedelta
from pathlib import Path

import numpy as np

from congress_platform.core.congresses import cycles, first_day, last_day
from congress_platform.core.files import replacing
from congress_platform.core.home import SIMULATED_MARKER, SIMULATED_NOTICE
from congress_platform.simulation import bill_files, people_files, vote_files
from congress_platform.simulation.legislation import Session
from congress_platform.simulation.people import elect
from congress_platform.simulation.versions import Version, later_versions

CONGRESSES = [111, 112, 113, 114]
LAST_DAY = date(2016, 6, 30)  # the last Congress is still sitting
HOUSE_BILLS = 500

Files = Iterator[tuple[str, bytes]]


def simulate(seed: int = 0, house_bills: int = HOUSE_BILLS, until: date = LAST_DAY) -> list[Session]:
    rng = np.random.default_rng(seed)
    chambers = {(chamber.congress, chamber.name): chamber for chamber in elect(CONGRESSES, rng)}
    sessions = [
        Session(chambers[congress, "house"], chambers[congress, "senate"], rng) for congress in CONGRESSES
    ]
    for session in sessions:
        session.sit(house_bills, until)
    return [session for session in sessions if first_day(session.congress) <= until]


def write_archive(
    folder: Path, seed: int = 0, house_bills: int = HOUSE_BILLS, until: date = LAST_DAY
) -> list[Session]:
    """The files as they were on the day `until`. The same arguments give the same bytes. Gives what was planted."""
    sessions = simulate(seed, house_bills, until)
    for name, data in _files(sessions, until, np.random.default_rng(seed)):
        with replacing(folder / name) as scratch:
            scratch.write_bytes(data)
    return sessions


def _zipped(members: Iterable[tuple[str, bytes]]) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as zipped:
        for name, data in members:
            zipped.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED, 1)
    return buffer.getvalue()


def _files(sessions: list[Session], until: date, rng: np.random.Generator) -> Files:
    yield SIMULATED_MARKER, f"{SIMULATED_NOTICE}\n".encode()
    yield (
        "legislators/legislators-current.yaml",
        people_files.legislators([c for s in sessions for c in s.chambers.values()]),
    )
    yield "legislators/executive.yaml", people_files.president([session.congress for session in sessions])
    yield "committees/committees-current.yaml", people_files.committees()
    for age, session in enumerate(sessions):
        chambers = list(session.chambers.values())
        if (listed_on := first_day(session.congress) + timedelta(25)) <= until:
            yield f"committees/membership/{listed_on}.yaml", people_files.roster(chambers)
        yield from _bills(session, age, until)
        yield from _votes(session, age)
        members = [member for chamber in chambers for member in chamber.members]
        for cycle in cycles(session.congress)[: 2 if session is sessions[-1] else 1]:
            for kind, data in people_files.fec(cycle, members, until, rng).items():
                yield f"fec/{cycle}/{kind}{cycle % 100:02d}.zip", _zipped([(f"{kind}.txt", data)])


def _bills(session: Session, age: int, until: date) -> Files:
    congress, updated = session.congress, min(until, last_day(session.congress) + timedelta(60))
    if age <= 1:
        records = (
            (f"bills/{b.kind}/{b.kind}{b.number}/data.json", bill_files.govtrack_json(b, updated))
            for b in session.bills
        )
        yield f"bills/{congress}/govtrack-{congress}.zip", _zipped(records)
    for kind in sorted({bill.kind for bill in session.bills}) if age >= 1 else ():
        bills, schema = (
            [bill for bill in session.bills if bill.kind == kind],
            "1.0.0" if age == 1 else "3.0.0",
        )
        records = (
            (f"BILLSTATUS-{congress}{kind}{b.number}.xml", bill_files.billstatus_xml(b, updated, schema))
            for b in bills
        )
        yield f"bills/{congress}/BILLSTATUS-{congress}-{kind}.zip", _zipped(records)
        # The newest bills still await their text.
        printed = [Version(b, f"i{kind[0]}", b.body) for b in bills if (updated - b.introduced).days > 10]
        printed += [version for b in bills for version in later_versions(b, session.bills)]
        texts = (
            (f"{name}.txt", text.body.encode()) if age == 1 else (f"{name}.xml", bill_files.text_xml(text))
            for text in printed
            for name in [f"BILLS-{congress}{kind}{text.bill.number}{text.code}"]
        )
        yield f"text/{congress}/BILLS-{congress}-1-{kind}.zip", _zipped(texts)


def _votes(session: Session, age: int) -> Files:
    if age <= 1:
        yield (
            f"votes/{session.congress}/govtrack-votes-{session.congress}.zip",
            _zipped(map(vote_files.govtrack_json, session.roll_calls)),
        )
    for chamber in session.chambers.values():
        stem = f"voteview/{chamber.name[0].upper()}{session.congress}"
        rolls = [roll for roll in session.roll_calls if roll.chamber is chamber]
        yield f"{stem}_members.csv", vote_files.voteview_members(chamber)
        if age >= 1:
            yield f"{stem}_rollcalls.csv", vote_files.voteview_roll_calls(chamber, rolls)
            yield f"{stem}_votes.csv", vote_files.voteview_votes(chamber, rolls)
