"""A file replaces the last only once it parses as what it should be."""

import shutil
from contextlib import closing
from datetime import date

import pytest
import yaml

from congress_platform.downloads.fetch import Fetcher
from congress_platform.downloads.publishers import CURRENT_ROSTER, downloads
from congress_platform.sources.catalog import SOURCES
from congress_platform_tests.support.mirror import serving
from congress_platform_tests.support.on_day import set_day
from congress_platform_tests.support.records import write
from congress_platform_tests.support.upstream import write_upstream

DAY = date(2016, 6, 30)
ROSTER, COMMITTEES = "committees/membership/2015-01-28.yaml", "committees/committees-current.yaml"
PAST_ROSTER, PEOPLE = "committees/membership/2015-02-24.yaml", "legislators/legislators-current.yaml"


@pytest.fixture(scope="module")
def upstream(tmp_path_factory):
    return write_upstream(tmp_path_factory.mktemp("upstream"))


@pytest.fixture
def fetch(upstream, tmp_path, monkeypatch):
    """Fetches a file of the 114th, or these bytes in its place."""
    set_day(monkeypatch, DAY)
    write(tmp_path / COMMITTEES, (upstream / COMMITTEES).read_bytes())

    def run(file, instead=None, day=DAY, allow_shrink=False):
        [item] = [item for name in SOURCES for item in downloads(name, [114], day) if item.file == file]
        server.faults = {} if instead is None else {item.url.rpartition("/")[2]: [instead] * 4}
        with closing(Fetcher(tmp_path, allow_shrink)) as fetcher:
            return fetcher.fetch(item)

    with serving(upstream) as server:
        monkeypatch.setenv("CONGRESS_MIRROR", server.url)
        yield run


def entries(path, kept):
    """A YAML file with only this slice of its entries."""
    records = yaml.safe_load(path.read_bytes())
    return yaml.dump(
        records[kept] if isinstance(records, list) else dict(list(records.items())[kept])
    ).encode()


@pytest.mark.parametrize(
    ("file", "other"),
    [
        ("bills/114/BILLSTATUS-114-hr.zip", "bills/113/BILLSTATUS-113-hr.zip"),
        ("bills/114/BILLSTATUS-114-hr.zip", "bills/114/BILLSTATUS-114-s.zip"),
        ("bills/114/BILLSTATUS-114-sjres.zip", "bills/113/BILLSTATUS-113-sjres.zip"),
        ("bills/114/BILLSTATUS-114-hr.zip", "text/114/BILLS-114-1-hr.zip"),
        ("text/114/BILLS-114-1-hr.zip", "bills/114/BILLSTATUS-114-hr.zip"),
        ("text/114/BILLS-114-1-hr.zip", "text/114/BILLS-114-2-hr.zip"),
        ("voteview/H114_votes.csv", "voteview/H113_votes.csv"),
        ("voteview/H114_rollcalls.csv", "voteview/S114_rollcalls.csv"),
        ("voteview/H114_votes.csv", "voteview/H114_members.csv"),
        ("fec/2016/pas216.zip", "fec/2012/pas212.zip"),
        ("fec/2016/weball16.zip", "fec/2014/weball14.zip"),
        ("fec/2016/weball16.zip", "fec/2016/cn16.zip"),
        (PEOPLE, "legislators/legislators-historical.yaml"),
        ("legislators/legislators-historical.yaml", PEOPLE),
        (PEOPLE, COMMITTEES),
        (CURRENT_ROSTER, COMMITTEES),
    ],
)
def test_another_file_at_this_address_leaves_the_good_copy(fetch, upstream, tmp_path, file, other):
    assert fetch(file).state == "downloaded"
    good, refused = (tmp_path / file).read_bytes(), fetch(file, (upstream / other).read_bytes())
    assert refused.state == "failed" and "sent a bad file" in refused.reason
    assert (tmp_path / file).read_bytes() == good


@pytest.mark.parametrize(
    ("file", "content"),
    [
        (
            "voteview/S114_votes.csv",
            b"congress,chamber,rollnumber,icpsr,cast_code\n114,Senate,1,1,1\n114,Sen",
        ),
        ("voteview/S114_votes.csv", b"Busy\n"),
        ("voteview/S114_votes.csv", b""),
        (PEOPLE, b"- id: ["),
        (PEOPLE, b"Busy"),
        (PEOPLE, b"[]"),
        (PAST_ROSTER, b'{"message": "rate limit exceeded"}'),
        ("committees/house_assignments_103-115-1.xls", b"Busy"),
    ],
)
def test_junk_is_not_stored(fetch, tmp_path, file, content):
    assert fetch(file, content).state == "failed" and not (tmp_path / file).exists()


@pytest.mark.parametrize("file", [CURRENT_ROSTER, PAST_ROSTER])
@pytest.mark.parametrize("committees", [3, 5, 8])
def test_a_roster_that_is_cut_between_entries_is_refused_even_the_first_time(
    fetch, upstream, tmp_path, file, committees
):
    refused = fetch(file, entries(upstream / ROSTER, slice(committees)))
    assert refused.state == "failed" and "lists only" in refused.reason and not (tmp_path / file).exists()


def test_a_new_congress_may_have_one_chambers_roster_but_not_part_of_one(fetch, upstream):
    states = [
        fetch(CURRENT_ROSTER, entries(upstream / ROSTER, slice(n)), date(2015, 1, 20)).state for n in (3, 5)
    ]
    assert states == ["unpublished", "downloaded"]


def test_a_list_that_loses_its_end_or_many_entries_is_refused_unless_that_is_meant(fetch, upstream):
    fetch(PEOPLE)
    whole, half = (upstream / PEOPLE).read_bytes(), entries(upstream / PEOPLE, slice(None, None, 2))
    assert "cut short" in fetch(PEOPLE, whole[: whole.rindex(b"\n- ") + 1]).reason
    assert "of the last copy's" in fetch(PEOPLE, half).reason
    assert fetch(PEOPLE, half, allow_shrink=True).state == "downloaded"


def test_a_past_roster_that_came_as_junk_is_fetched_again_and_a_good_one_never(fetch, upstream, tmp_path):
    write(tmp_path / PAST_ROSTER, '{"message": "rate limit exceeded"}')
    assert fetch(PAST_ROSTER).state == "downloaded"
    assert (tmp_path / PAST_ROSTER).read_bytes() == (upstream / ROSTER).read_bytes()
    assert len(list((tmp_path / "downloads/replaced").rglob("*.yaml.*"))) == 1
    shutil.rmtree(tmp_path / "downloads")
    assert [fetch(PAST_ROSTER, 500).state for _ in range(2)] == ["unchanged", "unchanged"]
