import errno
import json
import time
from contextlib import closing
from datetime import date
from email.utils import formatdate

import pytest

from congress_platform.core.congresses import LAWMAKING_TYPES
from congress_platform.core.files import checksum
from congress_platform.core.home import Home
from congress_platform.downloads import fetch as fetch_module
from congress_platform.downloads.fetch import Fetcher, retry_after
from congress_platform.downloads.publishers import CURRENT_ROSTER, address, downloads
from congress_platform.downloads.refresh import (
    check_downloads,
    forget_other_failures,
    keep_dated_roster,
    refresh_source,
)
from congress_platform_tests.support.mirror import serving
from congress_platform_tests.support.records import write, write_zip, xml_bill

NAME = "BILLSTATUS-112-hr.zip"
FILE = f"bills/112/{NAME}"


def publish(mirror, count):
    return write_zip(
        mirror.archive / FILE, {f"BILLSTATUS-112hr{n}.xml": xml_bill(n) for n in range(1, count + 1)}
    )


@pytest.fixture
def mirror(tmp_path, monkeypatch):
    with serving(tmp_path / "upstream") as server:
        monkeypatch.setenv("CONGRESS_MIRROR", server.url)
        publish(server, 5)
        yield server


@pytest.fixture
def waits(monkeypatch):
    slept = []
    monkeypatch.setattr(time, "sleep", slept.append)
    return slept


@pytest.fixture
def fetch(mirror, waits, tmp_path):
    def run(count=1, day=date(2020, 1, 1)):
        with closing(Fetcher(tmp_path / "archive")) as fetcher:
            return [fetcher.fetch(item) for item in downloads("billstatus", [112], day)[:count]][-1]

    return run


def test_a_file_is_recorded_and_then_asked_for_only_if_changed(mirror, fetch, tmp_path):
    assert [fetch().state, fetch().state] == ["downloaded", "unchanged"]
    path = tmp_path / "archive" / FILE
    record = json.loads((tmp_path / f"archive/downloads/{FILE}.json").read_text())
    assert (record["size"], record["sha256"], record["url"]) == (
        path.stat().st_size,
        checksum(path),
        mirror.url + mirror.log[0][0],
    )
    assert record["checked_at"] >= record["downloaded_at"]
    _, status, headers = mirror.log[-1]
    assert (
        status == 304
        and headers["If-Modified-Since"]
        and headers["User-Agent"].startswith("congress_platform/")
    )
    path.write_bytes(b"damaged on disk")
    assert fetch().state == "downloaded"


@pytest.mark.parametrize("trouble", ["cut", "truncated", "page", "redirect", 429, 500, 404, 403])
def test_a_bad_night_leaves_the_last_copy_and_the_next_one_heals(mirror, fetch, tmp_path, trouble):
    fetch()
    before = {path: path.read_bytes() for path in (tmp_path / "archive").rglob("*") if path.is_file()}
    upstream = publish(mirror, 6)
    mirror.faults[NAME] = [trouble] * 9
    failed = fetch()
    assert failed.state == "failed" and failed.reason.startswith("127.0.0.1")
    assert len(mirror.faults[NAME]) == (8 if trouble in (403, 404) else 5)
    assert {path: path.read_bytes() for path in (tmp_path / "archive").rglob("*") if path.is_file()} == before
    mirror.faults.clear()
    assert fetch().state == "downloaded"
    assert (tmp_path / "archive" / FILE).read_bytes() == upstream.read_bytes()


def test_retries_back_off_and_honour_retry_after(mirror, fetch, waits):
    mirror.faults[NAME] = [500, (429, 17), "cut"]
    assert (fetch().state, waits) == ("downloaded", [1, 17, 4])
    assert retry_after(formatdate(time.time() + 3600, usegmt=True)) == pytest.approx(3600, abs=60)


def test_a_host_that_asks_for_a_long_rest_gets_it(mirror, fetch, waits):
    mirror.faults[NAME] = [(429, 3600)]
    assert (fetch(count=3).state, waits, len(mirror.log)) == ("failed", [], 1)


@pytest.mark.parametrize("answer", [404, "redirect", "page"])
@pytest.mark.parametrize(("day", "state"), [(date(2011, 1, 10), "unpublished"), (date(2011, 3, 1), "failed")])
def test_only_a_congress_that_has_just_begun_may_lack_a_file(mirror, fetch, tmp_path, answer, day, state):
    mirror.faults[NAME] = [answer] * 4
    assert fetch(day=day).state == state
    assert not (tmp_path / "archive" / FILE).exists()


def test_so_may_a_session_and_a_cycle():
    def may_lack(source, day):
        return {item.file.rpartition("/")[2] for item in downloads(source, [114], day) if item.has_just_begun}

    assert may_lack("bill_text", date(2016, 2, 1)) == {f"BILLS-114-2-{kind}.zip" for kind in LAWMAKING_TYPES}
    assert may_lack("fec", date(2015, 6, 1)) == {"weball16.zip", "cn16.zip", "cm16.zip", "pas216.zip"}
    assert may_lack("bill_text", date(2016, 9, 1)) == may_lack("fec", date(2016, 1, 1)) == set()


def test_an_error_page_is_tried_again(mirror, fetch):
    mirror.faults[NAME] = ["page", "redirect"]
    assert fetch().state == "downloaded"


def test_a_failure_is_forgotten_once_its_congress_is_not_asked_for(mirror, waits, tmp_path):
    home = Home.at(tmp_path / "home")
    check_downloads(home, "voteview", refresh_source(home, "voteview", [112], False))
    for asked, passes in (([112, 113], False), ([113], True)):
        forget_other_failures(home, asked)
        assert check_downloads(home, "voteview", [])[0].passed == passes


def test_a_much_smaller_file_does_not_destroy_the_last_copy(mirror, fetch, tmp_path):
    fetch()
    before = (tmp_path / "archive" / FILE).read_bytes()
    publish(mirror, 1)
    fetch()
    assert [path.read_bytes() for path in (tmp_path / "archive/downloads/replaced").rglob("*.zip.*")] == [
        before
    ]


def test_a_download_is_limited_in_size(fetch, monkeypatch):
    monkeypatch.setattr(fetch_module, "MAX_DOWNLOAD_BYTES", 100)
    assert "limit of 100 bytes" in fetch().reason


def test_a_full_disk_leaves_the_last_copy(mirror, fetch, tmp_path, monkeypatch):
    def fill(_response, scratch, _name):
        scratch.write_bytes(b"half")
        raise OSError(errno.ENOSPC, "No space left on device")

    fetch()
    before = checksum(tmp_path / "archive" / FILE)
    publish(mirror, 6)
    monkeypatch.setattr(fetch_module, "_save", fill)
    with pytest.raises(OSError, match="No space"):
        fetch()
    assert [checksum(path) for path in (tmp_path / "archive/bills/112").iterdir()] == [before]


def test_addresses(monkeypatch):
    monkeypatch.delenv("CONGRESS_MIRROR")
    first_year, second_year = (downloads("bill_text", [119, 120], date(year, 6, 1)) for year in (2025, 2026))
    assert (len(first_year), len(second_year)) == (4, 8)
    assert second_year[4].url == "https://www.govinfo.gov/bulkdata/BILLS/119/2/hr/BILLS-119-2-hr.zip"
    assert (
        downloads("fec", [110], date(2020, 1, 1))[3].url
        == "https://www.fec.gov/files/bulk-downloads/2006/pas206.zip"
    )
    monkeypatch.setenv("CONGRESS_URL_FEC", "http://127.0.0.1/money/")
    assert address("fec", "2006/cn06.zip") == "http://127.0.0.1/money/2006/cn06.zip"


def test_the_roster_gets_a_dated_copy_whenever_it_changes(tmp_path):
    for day, content in ((1, "a: 1"), (2, "a: 1"), (3, "a: 2")):
        write(tmp_path / CURRENT_ROSTER, content)
        keep_dated_roster(tmp_path, date(2025, 3, day))
    assert sorted(path.stem for path in (tmp_path / "committees/membership").iterdir()) == [
        "2025-03-01",
        "2025-03-03",
    ]
