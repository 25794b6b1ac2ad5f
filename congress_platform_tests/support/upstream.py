"""All that the publishers have on a day: the simulated archive, and a small file wherever that has none."""

import shutil
import zipfile
from datetime import date
from itertools import product

from congress_platform.core.congresses import BILL_TYPES, LAWMAKING_TYPES, sitting_on
from congress_platform.downloads.publishers import PAST_ROSTERS
from congress_platform.simulation.archive import LAST_DAY, write_archive
from congress_platform_tests.support.records import ASSIGNMENTS_HEADER, workbook, write, write_zip

HOUSE_BILLS = 100
FORMER_MEMBER = """- id: {bioguide: X800001}
  name: {first: Ann, last: Alder}
  terms: [{type: rep, start: 1971-01-03, end: 1973-01-03, state: OH, party: Democrat}]
"""
VICE_PRESIDENT = """- id: {bioguide: X800002}
  terms: [{type: viceprez, start: 1973-01-20, end: 1977-01-20, party: Democrat}]
"""


def write_upstream(folder, until=LAST_DAY):
    shutil.rmtree(folder, ignore_errors=True)
    sessions = write_archive(folder, house_bills=HOUSE_BILLS, until=until)
    for path in list(folder.glob("text/*/*.zip")):
        with zipfile.ZipFile(path) as zipped:
            if not zipped.namelist():
                path.unlink()
    for session in sessions[1:]:
        _add_bills(folder, session.congress, until)
    write(folder / "legislators/legislators-historical.yaml", FORMER_MEMBER)
    write(folder / "legislators/executive.yaml", VICE_PRESIDENT)
    write(
        folder / "committees/committees-historical.yaml",
        "- {thomas_id: HSZZ, name: House Committee on Canals}",
    )
    for chamber in ("house", "senate"):
        seat = [92, 102, 7, "Alder, Ann", 1, 1, "1971-02-03", "", "", 0, "OH"]
        workbook(folder / f"committees/{chamber}_assignments.xls", [ASSIGNMENTS_HEADER, seat])
    rosters = {
        sitting_on(date.fromisoformat(path.stem)): path for path in folder.glob("committees/membership/*")
    }
    for day, commit in PAST_ROSTERS.items():
        if roster := rosters.get(sitting_on(date.fromisoformat(day))):
            write(folder / f"commits/{commit}.yaml", roster.read_bytes())
    return folder


def _add_bills(folder, congress, until):
    """From February, a measure of each type that has none, and a later version in each missing zip of texts."""
    if (introduced := date(1787 + 2 * congress, 2, 1)) > until:
        return
    for session, kind in product((1, 2), LAWMAKING_TYPES):
        if not (path := folder / f"text/{congress}/BILLS-{congress}-{session}-{kind}.zip").exists():
            write_zip(path, {f"BILLS-{congress}{kind}{session}pp.txt": "A simulated public print."})
    for kind in BILL_TYPES:
        record = f"""<billStatus><bill><number>1</number><type>{kind}</type><congress>{congress}</congress>
            <introducedDate>{introduced}</introducedDate><updateDate>{introduced}</updateDate>
            <title>Marking a simulated day.</title></bill></billStatus>"""
        if not (path := folder / f"bills/{congress}/BILLSTATUS-{congress}-{kind}.zip").exists():
            write_zip(path, {f"BILLSTATUS-{congress}{kind}1.xml": record})
