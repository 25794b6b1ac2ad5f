"""One home through a run of bad nights, against a mirror of a small simulated archive. The tests go in order."""

import json
import os
import shutil
import subprocess
import time
from functools import partial

import dagster as dg
import pytest

from congress_platform.checks.raw import check_raw
from congress_platform.core.home import Home
from congress_platform.defs.catalog import TABLES
from congress_platform.defs.graph import Graph
from congress_platform.defs.instance import open_instance
from congress_platform.defs.planner import QUIET
from congress_platform.sources.catalog import SOURCES
from congress_platform.warehouse.tables import published
from congress_platform_tests.support import pipeline
from congress_platform_tests.support.mirror import serving
from congress_platform_tests.support.on_day import command_on
from congress_platform_tests.support.pipeline import assert_same_tables, materializations, new_home, one, rows
from congress_platform_tests.support.records import change_zip, write_zip, xml_bill
from congress_platform_tests.support.upstream import write_upstream

COMMAND = command_on("2017-01-20")
congress = partial(pipeline.congress, command=COMMAND)
BILLS = "bills/114/BILLSTATUS-114-hr.zip"


@pytest.fixture(scope="module")
def mirror(tmp_path_factory):
    upstream = tmp_path_factory.mktemp("upstream")
    write_upstream(upstream)
    with serving(upstream) as server, pytest.MonkeyPatch.context() as patch:
        patch.setenv("CONGRESS_MIRROR", server.url)
        yield server


@pytest.fixture(scope="module")
def home(mirror, parsed, tmp_path_factory):
    home = new_home(tmp_path_factory.mktemp("nights"), parsed)
    done = congress(*arguments(home, "113-115"))
    assert "files from 127.0.0.1" in done.stderr
    return home


def arguments(home, span="114"):
    return ["run", "--home", str(home.root), "--congresses", span]


def kill_when(home, ready, meanwhile=lambda: None):
    with subprocess.Popen([*COMMAND, *arguments(home)], stderr=subprocess.DEVNULL) as process:
        while not ready():
            assert process.poll() is None, "the run ended before it could be killed"
            time.sleep(0.01)
        meanwhile()
        process.kill()


def refusal_to_release(home):
    job = Graph(home).definitions().resolve_implicit_global_asset_job_def()
    only = job.get_subset(asset_selection={dg.AssetKey("release")})
    [failed] = only.execute_in_process(
        QUIET, open_instance(home), raise_on_error=False
    ).get_step_failure_events()
    return failed.step_failure_data.user_failure_data.description


def test_the_first_night_fills_the_archive(home):
    assert rows(
        home,
        "select congress, count(bill_id) > 0 from congresses left join bills using (congress) group by 1 order by 1",
    ) == [(113, True), (114, True), (115, False)]
    assert one(home, "select count(*) from member_votes") > 0


def test_failed_downloads_change_and_recompute_nothing(home, mirror):
    mirror.faults.update(
        {
            "BILLSTATUS-114-hr.zip": ["page"] * 4,
            "BILLSTATUS-114-s.zip": [404],
            "H114_votes.csv": [(429, 0), "cut"],
            "cn14.zip": [(500, 0)] * 4,
        }
    )
    before = rows(home, "from bill_forecasts")
    with materializations(home) as made:
        assert "downloads that failed" in congress(*arguments(home), expect=1).stderr
    assert rows(home, "from bill_forecasts") == before
    assert ("archive/billstatus", 114) in made
    assert not {name for name, _ in made} & {"raw/billstatus", "raw/voteview", "raw/fec", "bills", *TABLES}
    assert "sent a web page" in congress("status", "--home", home.root).stdout


def test_a_second_run_is_refused_and_killed_runs_leave_the_tables(home, mirror):
    def change(members):
        del members["BILLSTATUS-114hr2.xml"]
        members["BILLSTATUS-114hr3.xml"] = members["BILLSTATUS-114hr3.xml"].replace(
            b"(simulated)", b"(corrected)"
        )
        members["BILLSTATUS-114hr4.xml"] = b"<billStatus>"

    def try_second_run():
        assert "Another run is at work" in congress(*arguments(home), expect=1).stderr

    release, bills = home.release.resolve(), rows(home, "from bills")
    change_zip(mirror.archive / BILLS, change)
    mirror.faults["BILLSTATUS-114-hr.zip"] = ["stall"]
    kill_when(home, mirror.stalled.is_set, try_second_run)
    kill_when(home, lambda: any((home.work / "warehouse/current").glob("*.parquet")))
    kill_when(home, lambda: not (home.results / "checks/bill_metadata.json").exists())
    assert (home.release.resolve(), rows(home, "from bills")) == (release, bills)
    assert "behind their inputs" in refusal_to_release(home)


def test_the_next_run_heals_beside_a_reader_and_equals_a_cold_run(home, mirror, parsed, tmp_path):
    said = rows(home, "from bill_forecast_history")
    sponsor = "<sponsors><item><bioguideId>X900001</bioguideId></item></sponsors>"
    write_zip(
        mirror.archive / "bills/115/BILLSTATUS-115-hr.zip",
        {"BILLSTATUS-115hr1.xml": xml_bill(1, 115, sponsor).replace("2017-02-01", "2017-01-10")},
    )
    with published(home) as reader:
        congress(*arguments(home, "114-115"))
        assert reader.sql("select count(*) from bills where bill_id = 'hr2-114'").fetchall() == [(1,)]
    assert rows(
        home, "select bill_id, title like '%corrected%' from bills where bill_id similar to 'hr[234]-114'"
    ) == [("hr3-114", True)]
    assert one(home, "select count(*) from bills where congress = 113") > 0
    assert said and {*said} < {*rows(home, "from bill_forecast_history")}
    assert "BILLSTATUS-114hr4.xml" in congress("status", "--home", home.root).stdout
    assert all(run.is_finished for run in open_instance(home).get_runs())
    cold = new_home(tmp_path, parsed)
    shutil.copytree(home.ledger, cold.ledger)
    congress(*arguments(cold, "113-115"), "--archive", home.archive, "--offline")
    assert_same_tables(home, cold)


def test_a_new_congress_without_roster_members_or_votes_is_forecast_provisionally(home):
    assert rows(home, "select bill_id, is_provisional from bill_forecasts") == [("hr1-115", True)]
    assert (
        0
        < one(
            home,
            "select probability from bill_backtests where congress = 115 and model = 'best' order by 1 limit 1",
        )
        < 1
    )


def test_a_source_that_shrinks_sharply_blocks(home, mirror):
    release = home.release.resolve()
    change_zip(mirror.archive / BILLS, lambda members: [members.pop(name) for name in list(members)[10:]])
    error = congress(*arguments(home), expect=1).stderr
    assert "has_not_shrunk" in error and "--allow-shrink" in error
    assert home.release.resolve() == release
    assert (
        "has_not_shrunk"
        in json.loads(congress("status", "--home", home.root, "--format", "json").stdout)["failure"]
    )
    assert "has_not_shrunk" in refusal_to_release(home)
    assert not any(result.blocks for result in check_raw(home, SOURCES["billstatus"], allow_shrink=True))


def test_a_first_night_without_the_house_bills_publishes_nothing(mirror, parsed, tmp_path):
    mirror.faults["BILLSTATUS-113-hr.zip"] = ["page"] * 4
    home = new_home(tmp_path, parsed)
    assert "BILLSTATUS-113-hr.zip: 127.0.0.1" in congress(*arguments(home, "113"), expect=1).stderr
    assert not home.release.exists() and not mirror.faults["BILLSTATUS-113-hr.zip"]


def test_with_no_network_and_no_archive_the_message_says_what_to_do(parsed, tmp_path):
    with serving(tmp_path) as closed:
        pass
    command = [*COMMAND, *arguments(new_home(tmp_path, parsed))]
    done = subprocess.run(
        command, env={**os.environ, "CONGRESS_MIRROR": closed.url}, capture_output=True, text=True
    )
    assert done.returncode == 1
    assert all(
        word in done.stderr.splitlines()[-1] for word in (closed.url[7:], "--archive", "congress demo")
    )
    assert not Home.at(tmp_path).release.exists()
