import errno
import json
import time
from contextlib import closing
from datetime import date
from email.utils import formatdate

import pytest

from congress_platform.core.files import checksum
from congress_platform.downloads import fetch as fetch_module
from congress_platform.downloads.fetch import Fetcher, retry_after
from congress_platform.downloads.kinds import fault
from congress_platform.downloads.publishers import CURRENT_ROSTER, address, downloads
from congress_platform.downloads.refresh import keep_dated_roster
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
    def run(count=1):
        with closing(Fetcher(tmp_path / "archive")) as fetcher:
            return [fetcher.fetch(item) for item in downloads("billstatus", [112], date(2020, 1, 1))[:count]][
                -1
            ]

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
    assert len(mirror.faults[NAME]) == (5 if trouble in ("cut", "truncated", 429, 500) else 8)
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


@pytest.mark.parametrize("answer", [404, "redirect"])
def test_a_file_that_never_existed_is_absent_not_failed(mirror, fetch, tmp_path, answer):
    mirror.faults[NAME] = [answer]
    assert fetch().state == "unpublished"
    assert not (tmp_path / "archive" / FILE).exists()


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


@pytest.mark.parametrize(
    ("suffix", "content"),
    [
        (".csv", "congress,chamber,icpsr\n112,Sen"),
        (".csv", "Busy\n"),
        (".yaml", "- id: ["),
        (".yaml", "Busy"),
        (".xls", "Busy"),
    ],
)
def test_a_file_of_the_wrong_kind_is_refused(tmp_path, suffix, content):
    assert fault(write(tmp_path / "file", content), suffix)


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
