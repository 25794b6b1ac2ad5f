import csv
import io
import json
import shutil
import signal
import subprocess
import zipfile

import pyarrow.parquet as pq
import pytest

from congress_platform.core.home import SIMULATED_NOTICE, Home
from congress_platform.defs.catalog import TABLES
from congress_platform_tests.support.pipeline import COMMAND, rows
from congress_platform_tests.support.records import json_bill, write


def test_the_demo_says_where_the_report_is_and_marks_every_output(demo, cli):
    output = (demo.root.parent / "output.txt").read_text()
    assert str(demo.report) in output and SIMULATED_NOTICE in output and "Warning" not in output
    assert SIMULATED_NOTICE in demo.report.read_text()
    for command in (["status"], ["sql", "select 1"], ["sql", "select 1", "--format", "csv"]):
        assert SIMULATED_NOTICE in cli(*command, "--home", demo.root)[2]
    for name in ["congresses", *(name for name, table in TABLES.items() if table.published)]:
        assert rows(demo, f"select distinct is_simulated from {name}") == [(True,)], name


def test_the_demo_writes_nothing_outside_its_home(demo, installation):
    with zipfile.ZipFile(next(installation.parent.glob("*.whl"))) as wheel:
        shipped = set(wheel.namelist())
    found = {
        path.relative_to(installation).as_posix()
        for path in installation.rglob("*.*")
        if path.is_file() and path.suffix != ".pyc"
    }
    assert found <= shipped
    assert {path.name for path in demo.root.parent.iterdir()} == {demo.root.name, "output.txt"}


def test_sql_formats(demo, cli):
    query = (
        "select '=1+1' as a, -2 as b, date '2020-01-02' as c, null as d, ['x'] as e, "
        "chr(27) || '[2J' as f, 'nan'::double as g"
    )
    output = {
        name: cli("sql", query, "--home", demo.root, "--format", name)[1] for name in ("table", "csv", "json")
    }
    assert json.loads(output["json"]) == [
        {"a": "=1+1", "b": -2, "c": "2020-01-02", "d": None, "e": ["x"], "f": "\x1b[2J", "g": None}
    ]
    assert list(csv.reader(io.StringIO(output["csv"])))[1][:5] == ["'=1+1", "-2", "2020-01-02", "", '["x"]']
    assert "\x1b" not in output["table"] and "[2J" in output["table"]
    assert json.loads(cli("sql", "from bills where false", "--home", demo.root, "--format", "json")[1]) == []
    assert cli("sql", "pivot bills on chamber using count(*) group by congress", "--home", demo.root)[0] == 0


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ("drop view bills", "read-only"),
        ("select 1; copy bills to 'out.csv'", "read-only"),
        ("explain analyze copy bills to 'out.csv'", "read-only"),
        ("copy (pivot bills on chamber) to 'out.csv'", "read-only"),
        ("from bill", "Did you mean bills"),
        ("selec 1", "syntax error"),
        ("select repeat('x', 50000001)", "A cell is over the limit"),
    ],
)
def test_sql_refuses_in_one_line(demo, cli, query, message, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    status, output, error = cli("sql", query, "--home", demo.root)
    assert (status, output) == (1, "") and message in error.splitlines()[-1]
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    "query",
    ["select count(distinct range) from range(10000000000)", "select length(repeat('x', 4000000000))"],
)
def test_sql_stays_within_its_memory(demo, query):
    with subprocess.Popen(
        [*COMMAND, "sql", query, "--home", demo.root], stderr=subprocess.PIPE, text=True
    ) as process:
        error = process.stderr.read()
    assert process.returncode == 1 and "limit of 2 GB" in error.splitlines()[-1]


def test_sql_stops_on_ctrl_c(demo):
    endless = "select max(md5(range::text)) from range(1000000000000)"
    with subprocess.Popen(
        [*COMMAND, "sql", endless, "--home", demo.root], stderr=subprocess.PIPE, text=True
    ) as process:
        assert SIMULATED_NOTICE in process.stderr.readline()  # printed just before the query starts
        process.send_signal(signal.SIGINT)
        assert (process.stderr.read(), process.wait()) == ("", -signal.SIGINT)


def test_a_day_before_the_first_congress_is_refused_on_a_used_home(demo, cli):
    arguments = ["--home", demo.root, "--archive", demo.archive, "--offline", "--as-of", "1990-01-01"]
    status, _, error = cli("run", *arguments)
    assert status == 1 and "before the first Congress" in error
    assert not (demo.root / "as-of/1990-01-01").exists()


def test_status(demo, cli):
    state = json.loads(cli("status", "--home", demo.root, "--format", "json")[1])
    assert [(row["congress"], row["is_open"]) for row in state["congresses"]] == [
        (111, False),
        (112, False),
        (113, False),
        (114, True),
    ]
    assert {row["source"]: row["absent"] for row in state["sources"]}["govtrack_votes"] == "113-114"
    assert [check["name"] for check in state["checks"] if not check["passed"]] == []


def test_run_never_falls_back_on_simulated_data(demo, cli, tmp_path):
    write(tmp_path / "bills/112/data.json", json_bill(1))
    assert "holds the simulated Congress" in cli("run", "--home", demo.root)[2]
    assert "holds simulated data" in cli("run", "--home", demo.root, "--archive", tmp_path, "--offline")[2]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("run --offline --archive nowhere", "no archive folder at"),
        ("run --offline", "no archive folder at"),
        ("run --offline --archive .", "holds no Congress"),
        ("run --offline --archive archive --congresses 110", "it has 112"),
        ("run --congresses 116-109", "must run upward"),
        ("run --congresses all", "range such as 109-116"),
        ("run --congresses 190", "has not begun"),
        ("run --as-of 1/2/2020", "a date such as"),
        ("run --offline --archive archive --as-of 1990-01-01", "before the first Congress"),
        ("run --ofline", "No such option"),
        ("sql x --format xml", "'xml' is not one of"),
        ("sql select", "Nothing is published"),
        ("status --home archive/bills/112/data.json", "is a file"),
        (f"graph chair --output x --congress {10**40}", "Invalid value for '--congress'"),
        ("rnu", "No such command"),
        pytest.param("bill " + "x" * 5000, "over the limit of 4,000 characters", id="a long name"),
        pytest.param("sql " + "x" * 100_001, "over the limit of 100,000 characters", id="a long query"),
    ],
)
def test_a_wrong_path_or_option_gets_one_line(cli, tmp_path, monkeypatch, arguments, message):
    write(tmp_path / "archive/bills/112/data.json", json_bill(1))
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("CONGRESS_HOME", str(tmp_path / "home"))
    status, _, error = cli(*arguments.split())
    assert status != 0 and message in error and len(error.splitlines()) == 1
    assert not (tmp_path / "home").exists()


def test_a_home_from_a_newer_release_is_refused(cli, tmp_path):
    write(tmp_path / "home.json", '{"format_version": 3}')
    assert "newer release" in cli("status", "--home", tmp_path)[2]


def test_an_archive_read_offline_is_not_downloaded_into_unasked(cli, tmp_path):
    Home.at(tmp_path / "home").adopt(tmp_path / "mine", offline=True)
    assert "add --offline, or --archive" in cli("run", "--home", tmp_path / "home")[2]


@pytest.mark.parametrize("command", ["bill hr1", "whip hr1", "draft --title A --sponsor B --committee C"])
def test_tables_from_before_an_upgrade_get_the_remedy_and_stay_readable(demo, cli, tmp_path, command):
    shutil.copytree(demo.release, tmp_path / "current", ignore=shutil.ignore_patterns("undone_stages.*"))
    status, _, error = cli(*command.split(), "--home", tmp_path)
    assert status == 1 and "`congress run` renews them" in error
    assert cli("sql", "from bill_forecast_history", "--home", tmp_path)[0] == 0


def test_features_from_before_an_upgrade_get_the_remedy(demo, cli, tmp_path):
    shutil.copytree(demo.release, tmp_path / "current")
    path = tmp_path / "current" / "tables" / "forecast_features.parquet"
    pq.write_table(pq.read_table(path).drop_columns("on_party_issue"), path)
    status, _, error = cli("recruit", "hr1", "--home", tmp_path)
    assert status == 1 and "`congress run` renews them" in error


def test_a_home_with_only_past_days_names_them(cli, tmp_path):
    (tmp_path / "as-of" / "2015-02-20" / "current").mkdir(parents=True)
    status, _, error = cli("bill", "hr1", "--home", tmp_path)
    assert status == 1 and "With --as-of, it has 2015-02-20." in error


def test_a_vote_model_from_before_an_upgrade_gets_the_remedy(demo, cli, tmp_path):
    shutil.copytree(demo.release, tmp_path / "current")
    path = tmp_path / "current" / "tables" / "whip_weights.parquet"
    pq.write_table(pq.read_table(path, filters=[("term", "!=", "hard_to_veto")]), path)
    status, _, error = cli("whip", "hr1", "--home", tmp_path)
    assert status == 1 and "`congress run` renews them" in error
