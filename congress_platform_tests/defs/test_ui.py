"""A real daemon and web server, used as the owner would, on one small home. The tests go in order."""

import time
import zipfile
from contextlib import ExitStack

import pytest

from congress_platform.simulation.archive import write_archive
from congress_platform_tests.support.dagster_ui import PLACE, serving_ui, wait_for
from congress_platform_tests.support.pipeline import materializations, new_home, one, rows
from congress_platform_tests.support.records import write_zip, xml_bill

CONGRESSES = ["111", "112", "113", "114"]
REQUESTS = "... on DryRunInstigationTick { evaluationResult { skipReason runRequests { runConfigYaml } } }"


@pytest.fixture(scope="module")
def home(parsed, tmp_path_factory):
    home = new_home(tmp_path_factory.mktemp("ui"), parsed)
    write_archive(home.archive, house_bills=100)
    home.adopt(home.archive, offline=True)
    return home


@pytest.fixture(scope="module")
def server():
    with ExitStack() as stack:
        yield stack


@pytest.fixture(scope="module")
def ui(home, server):
    return server.enter_context(serving_ui(home))


def preview_sensor(ui):
    query = (
        f"mutation($it: SensorSelector!) {{ sensorDryRun(selectorData: $it, cursor: null) {{ {REQUESTS} }} }}"
    )
    return ui.ask(query, it={**PLACE, "sensorName": "new_congress"})["evaluationResult"]["runRequests"]


def test_materialize_all_fills_a_fresh_home(home, ui):
    backfill = ui.backfill(ui.assets(), CONGRESSES)
    assert backfill["status"] == "COMPLETED_SUCCESS", backfill
    assert one(home, "select count(p_enact) from bill_forecasts") > 100
    assert ui.unsynced(CONGRESSES) == set()
    tags = [tag for run in backfill["runs"] for tag in run["tags"] if "partition_range" in tag["key"]]
    assert {(tag["key"].rpartition("_")[2], tag["value"]) for tag in tags} == {
        ("start", "111"),
        ("end", "114"),
    }
    logs = "\n".join(ui.log(run["id"]) for run in backfill["runs"])
    assert "OK created sql" in logs and "rows of billstatus 111-114" in logs


def test_a_model_that_is_asked_for_is_fitted_again_and_leaves_nothing_stale(home, ui):
    path = home.results / "bill_trees/114.parquet"
    before = path.stat().st_mtime_ns
    run = ui.materialize("bill_trees", partition=114)
    assert ui.outcome(run) == "SUCCESS" and "the same as before" in ui.log(run)
    assert path.stat().st_mtime_ns > before and ui.unsynced(CONGRESSES) == set()


def test_a_backfill_of_congresses_that_are_not_adjacent_skips_the_one_between(home, ui):
    with materializations(home) as made:
        assert ui.backfill(["bill_metadata"], [112, 114])["status"] == "COMPLETED_SUCCESS"
    assert made == {("bill_metadata", 112), ("bill_metadata", 114)} and ui.unsynced(CONGRESSES) == set()


def test_a_partition_cannot_be_added(ui):
    query = """mutation($it: RepositorySelector!) { addDynamicPartition(
        repositorySelector: $it, partitionsDefName: "congress", partitionKey: "116th") { __typename } }"""
    assert ui.ask(query, it=PLACE)["__typename"] != "AddDynamicPartitionSuccess"
    assert ui.partitions("bill_trees") == CONGRESSES


def test_after_an_edit_to_one_congress_the_ui_and_the_release_agree(home, ui):
    path = home.archive / "bills/114/BILLSTATUS-114-hr.zip"
    with zipfile.ZipFile(path) as zipped:
        members = {name: zipped.read(name) for name in zipped.namelist()}
    name = "BILLSTATUS-114hr3.xml"
    write_zip(path, members | {name: members[name].replace(b"(simulated)", b"(corrected)")})
    assert ui.outcome(ui.materialize("raw/billstatus", partition=114)) == "SUCCESS"
    assert {"stg_bills", "release"} <= ui.unsynced()
    run = ui.materialize("release")
    assert ui.outcome(run) == "FAILURE"
    assert "behind their inputs: dbt" in ui.log(run) and "Launch the job `refresh`" in ui.log(run)


def test_a_run_says_that_it_waits_and_can_be_cancelled(home, ui):
    with home.lock():
        run = ui.launch("refresh")
        wait_for(lambda: "Waiting: another run is at work" in ui.log(run))
        ui.ask("mutation($id: String!) { terminateRun(runId: $id) { __typename } }", id=run)
        assert ui.outcome(run) == "CANCELED"


def test_a_run_cancelled_at_work_leaves_the_release_and_no_run_open(home, ui):
    release, run = home.release.resolve(), ui.launch("refresh")
    wait_for(
        lambda: "Making dbt" in ui.log(run) and any("dbt: " in ui.log(n) for n in ui.runs("__ASSET_JOB")[:1])
    )
    ui.ask("mutation($id: String!) { terminateRun(runId: $id) { __typename } }", id=run)
    assert ui.outcome(run) == "CANCELED" and home.release.resolve() == release
    assert ui.outcome(ui.runs("__ASSET_JOB")[0]) != "SUCCESS"


def test_new_tables_are_never_released_beside_the_old_report(home, ui):
    before_report = {
        "ops": {"make_what_is_stale": {"config": {"assets": sorted({*ui.assets()} - {"report", "release"})}}}
    }
    assert ui.outcome(ui.launch("refresh", before_report)) == "SUCCESS"
    run = ui.materialize("release")
    assert ui.outcome(run) == "FAILURE" and "behind their inputs: report" in ui.log(run)
    assert one(home, "select count(*) from bills where title like '%corrected%'") == 0


def test_a_schedules_tick_makes_what_is_stale_and_says_what_it_skipped(home, ui):
    query = f"""mutation($it: ScheduleSelector!, $at: Float) {{
        scheduleDryRun(selectorData: $it, timestamp: $at) {{ {REQUESTS} }} }}"""
    tick = ui.ask(query, it={**PLACE, "scheduleName": "daily_refresh"}, at=time.time())
    [request] = tick["evaluationResult"]["runRequests"]
    run = ui.launch("refresh", request["runConfigYaml"])
    assert ui.outcome(run) == "SUCCESS" and ui.unsynced() == set()
    assert "Making report: " in ui.log(run) and "Skipped, since neither" in ui.log(run)
    assert rows(home, "select bill_id from bills where title like '%corrected%'") == [("hr3-114",)]


def test_the_sensor_runs_a_new_congress_after_a_preview_and_a_restart(home, ui, server):
    assert not preview_sensor(ui)
    sponsor = "<sponsors><item><bioguideId>X900001</bioguideId></item></sponsors>"
    write_zip(
        home.archive / "bills/115/BILLSTATUS-115-hr.zip", {"BILLSTATUS-115hr1.xml": xml_bill(1, 115, sponsor)}
    )
    assert preview_sensor(ui) == preview_sensor(ui) != []
    before = ui.runs("refresh")
    server.close()
    with serving_ui(home) as again:
        [run] = wait_for(lambda: {*again.runs("refresh")} - {*before})
        assert again.outcome(run) == "SUCCESS" and again.partitions("bill_trees") == [*CONGRESSES, "115"]
    assert rows(home, "select bill_id from bill_forecasts where congress = 115") == [("hr1-115",)]
