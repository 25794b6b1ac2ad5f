"""One copy of the demo, made with its links followed, in a folder whose name means something in an address."""

import shutil
from datetime import date

import dagster as dg
import pytest

from congress_platform.core.errors import UserError
from congress_platform.core.home import SIMULATED_NOTICE, Home
from congress_platform.defs import pruning
from congress_platform.defs.instance import open_instance
from congress_platform.defs.refresh import Refresh, refresh
from congress_platform.publishing.release import is_whole
from congress_platform.warehouse.ledger import entries
from congress_platform_tests.support.pipeline import congress, materializations, one, rows
from congress_platform_tests.support.records import change_zip, write

SAID = "from bill_forecast_history order by all"


@pytest.fixture(scope="module")
def home(demo, tmp_path_factory):
    return Home.at(shutil.copytree(demo.root, tmp_path_factory.mktemp("copied") / "why? 100%20" / "home"))


def run(home, *more, expect=0):
    return congress(
        "run",
        "--home",
        home.root,
        "--archive",
        home.root / "simulated-archive",
        "--offline",
        "--no-studies",
        *more,
        expect=expect,
    )


def test_the_copy_reads_its_own_new_files_and_keeps_what_was_first_said(home, demo):
    def change(members):
        members["BILLSTATUS-114hr3.xml"] = members["BILLSTATUS-114hr3.xml"].replace(
            b"(simulated)", b"(corrected)"
        )
        del members["BILLSTATUS-114hr2.xml"]

    change_zip(home.archive / "bills/114/BILLSTATUS-114-hr.zip", change)
    run(home)
    assert "(corrected)" in one(home, "select title from bills where bill_id = 'hr3-114'") and is_whole(home)
    assert rows(home, SAID) == rows(demo, SAID) and [entry.revision for entry in entries(home)] == [1, 2]
    assert [path.name for path in home.root.parent.parent.iterdir()] == [home.root.parent.name]


def test_lost_and_emptied_files_are_made_again(home, cli):
    tables = {path.name: path.read_bytes() for path in (home.root / "tables").iterdir()}
    (home.root / "tables/bill_outcomes.parquet").unlink()
    (home.root / "report/members.html").unlink()
    patterns = "checks/*.json dbt/*/*.json marts/donors.parquet assets/checks/bill_trees.json assets/report/index.html"
    emptied = [path for pattern in patterns.split() for path in home.work.glob(pattern)]
    emptied += [home.failure, home.results / "bill_forecasts/114.parquet", *home.work.glob("numba/**/*.nbi")]
    emptied += [
        home.raw / "fec/2016/cm.parquet",
        home.raw / "voteview/113/load.json",
        home.root / "tables/bills.parquet",
    ]
    emptied += [home.results / "yano_scores/113.parquet", home.work / "warehouse/current/warehouse.duckdb"]
    for path in emptied:
        path.unlink(missing_ok=True)  # not through a hard link
        path.touch()
    for command in (["bill", "hr1"], ["member", "X900001"], ["sql", "from bill_outcomes"]):
        status, _, error = cli(*command, "--home", home.root)
        assert status == 1 and "`congress run` renews them" in error
    assert (
        cli("status", "--home", home.root)[0] == cli("sql", "from legislators", "--home", home.root)[0] == 0
    )
    run(home)
    assert {path.name: path.read_bytes() for path in (home.root / "tables").iterdir()} == tables
    assert all((home.root / "report" / page).stat().st_size for page in ("index.html", "members.html"))


def test_a_deleted_page_alone_is_repaired(home):
    (home.root / "report/papers.html").unlink()
    with materializations(home) as made:
        refresh(home, Refresh(studies=False))
    assert made == {("release", None)} and (home.root / "report/papers.html").exists()


def test_a_folder_of_ones_own_is_never_replaced_by_a_link(home):
    (home.root / "report").unlink()
    mine = write(home.root / "report/mine.txt", "Notes")
    with pytest.raises(UserError, match="is in the way of the release"):
        refresh(home, Refresh(studies=False))
    mine.unlink()
    refresh(home, Refresh(studies=False))
    assert is_whole(home)


def test_pruning_keeps_what_staleness_the_checks_and_the_score_plots_need(home, monkeypatch):
    def kept():
        scored = instance.fetch_materializations(dg.AssetKey("whip_trees"), limit=99).records
        key = dg.AssetCheckKey(dg.AssetKey("legislators"), "legislators_grain")
        return (
            [
                record.storage_id
                for record in scored
                if "reliability" in record.asset_materialization.metadata
            ],
            instance.get_latest_asset_check_evaluation_record(key).run_id,
        )

    def after_an_idle_run():
        with materializations(home) as made:
            refresh(home, Refresh(studies=False))
        assert made == set()
        return len(instance.get_run_ids()), len(list((home.dagster / "history/runs").glob("*.db")))

    instance = open_instance(home)
    before, runs = kept(), len(instance.get_run_ids())
    monkeypatch.setattr(pruning, "NEWEST_RUNS", 2)
    sizes = [after_an_idle_run() for _ in range(4)]
    assert sizes[2] == sizes[3] and sizes[3][0] < runs and kept() == before and before[0]


def test_an_as_of_run_never_writes_to_the_ledger(home):
    before = entries(home)
    run(home, "--as-of", "2011-06-30")
    assert one(Home(home.root, date(2011, 6, 30)), "select count(*) from bill_forecasts") > 0
    assert entries(home) == before


@pytest.mark.parametrize("content", ["", "[]", '{"format_version": "two"}'])
def test_damaged_settings_stop_a_run_but_no_reader(home, cli, content):
    write(home.root / "home.json", content)
    for command in (["status"], ["sql", "from bill_forecast_history"], ["bill", "hr1"]):
        status, _, error = cli(*command, "--home", home.root)
        assert status == 0 and "home.json is damaged. Restore it" in error and SIMULATED_NOTICE in error
    assert "home.json is damaged" in run(home, expect=1).stderr.splitlines()[-1]
    assert (home.root / "home.json").read_text() == content


def test_a_simulated_home_stays_marked_without_its_settings(home, cli):
    (home.root / "home.json").unlink()
    shutil.rmtree(home.root / "releases")
    assert SIMULATED_NOTICE in cli("status", "--home", home.root)[2]
    assert "holds the simulated Congress" in cli("run", "--home", home.root)[2]
