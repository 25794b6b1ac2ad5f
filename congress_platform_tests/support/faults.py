"""What can go wrong in a night. Each fault is set up on a `Night`, and says what the run must then do."""

import re
from contextlib import ExitStack
from dataclasses import dataclass, field
from random import Random
from typing import Any

from congress_platform.core.home import Home
from congress_platform.warehouse.ledger import entries
from congress_platform_tests.support.records import change_zip, write

HOUSE = "bills/113/BILLSTATUS-113-hr.zip"
PEOPLE = "legislators/legislators-current.yaml"


@dataclass
class Night:
    home: Home
    mirror: Any
    rng: Random
    afterwards: ExitStack
    must_fail: bool = False
    must_name: list[str] = field(default_factory=list)

    def change_text(self, file, pattern, new, named):
        path = self.mirror.archive / file
        text, count = re.subn(pattern, new, path.read_text(), count=1, flags=re.MULTILINE)
        assert count
        path.write_text(text)
        self.must_name.append(named)

    def change_bill(self, number, pattern, new):
        def change(members):
            members[name] = re.sub(pattern, new, members[name], count=1)

        name = f"BILLSTATUS-113hr{number}.xml"
        change_zip(self.mirror.archive / HOUSE, change)
        self.must_name.append(name)

    def serve(self, name, answer):
        self.mirror.faults[name], self.must_fail = [answer] * 8, True

    def upstream(self, file):
        return (self.mirror.archive / file).read_bytes()


def bill_updated_decades_ahead(night):
    night.change_bill(night.rng.randint(1, 30), rb"<updateDate>\d{4}", b"<updateDate>2045")


def bill_introduced_decades_ahead(night):
    night.change_bill(night.rng.randint(31, 60), rb"<introducedDate>\d{4}", b"<introducedDate>2045")


def bill_numbered_0(night):
    night.change_bill(night.rng.randint(61, 90), rb"<number>\d+", b"<number>0")


def cast_code_10(night):
    night.change_text("voteview/H113_votes.csv", r",\d$", ",10", "cast_code cannot be '10'")


def chamber_x(night):
    night.change_text("voteview/H113_rollcalls.csv", "^113,House,1,", "113,x,1,", "chamber cannot be 'x'")


def year_215(night):
    night.change_text(
        "voteview/S113_rollcalls.csv", r"^(113,Senate,1,)[\d-]+", r"\g<1>215-03-27", "215-03-27"
    )


def roll_call_in_2105(night):
    night.change_text("voteview/S113_rollcalls.csv", r"^(113,Senate,2,)\d+", r"\g<1>2105", "'2105-")


def term_to_9999(night):
    night.change_text(PEOPLE, r"end: '?2015", "end: '9999", "9999-01-03")


def endless_amount(night):
    def change(members):
        members["pas2.txt"] = members["pas2.txt"].replace(b"|5000|", b"|1e999|", 1)

    change_zip(night.mirror.archive / "fec/2012/pas212.zip", change)
    night.must_name.append("1e999")


def misspelt_label(night):
    night.afterwards.callback(
        write(night.home.archive / "labels/mine.csv", "bill_id,category\nhr1-113,trivail").unlink
    )
    night.must_name.append("trivail")


def error_page(night):
    night.serve(night.rng.choice(["BILLSTATUS-113-hr.zip", "legislators-historical.yaml"]), "page")


def senate_zip_fails(night):
    night.serve("BILLSTATUS-113-s.zip", 500)


def another_congresss_zip(night):
    night.serve("BILLSTATUS-113-hjres.zip", night.upstream("bills/112/BILLSTATUS-112-hjres.zip"))


def roster_cut_between_entries(night):
    roster = (night.home.archive / "downloads/committee-membership-current.yaml").read_bytes()
    night.serve("committee-membership-current.yaml", roster[: roster.index(b"\nSS") + 1])


def connection_cut(night):
    night.serve("S113_votes.csv", "cut")


def small_zips_deleted(night):
    for kind in ("sjres", "hres"):
        (night.home.archive / f"bills/113/BILLSTATUS-113-{kind}.zip").unlink()


def released_files_deleted(night):
    for part in ("tables", "report"):
        night.rng.choice(
            sorted(path for path in (night.home.root / part).iterdir() if path.is_file())
        ).unlink()


def working_files_emptied(night):
    paths = sorted(
        path for path in night.home.work.rglob("*") if path.is_file() and "numba" not in path.parts
    )
    for path in night.rng.sample(paths, 12):
        path.write_bytes(b"")


def ledger_file_emptied(night):
    path = entries(night.home)[0].path
    night.afterwards.callback(path.write_bytes, path.read_bytes())
    path.write_bytes(b"")
    night.must_name.append(path.name)


BAD_RECORDS = [
    bill_updated_decades_ahead,
    bill_introduced_decades_ahead,
    bill_numbered_0,
    cast_code_10,
    chamber_x,
    year_215,
    roll_call_in_2105,
    term_to_9999,
    endless_amount,
    misspelt_label,
]
BAD_DOWNLOADS = [
    error_page,
    senate_zip_fails,
    another_congresss_zip,
    roster_cut_between_entries,
    connection_cut,
]
DAMAGE = [small_zips_deleted, released_files_deleted, working_files_emptied, ledger_file_emptied]
