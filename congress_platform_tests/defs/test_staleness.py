"""One copy of the demo, through changes of data, settings and code. The tests go in order."""

import re
import shutil
import textwrap
import zipfile

import dagster as dg
import pytest

from congress_platform.defs.catalog import MAKERS
from congress_platform.defs.instance import open_instance
from congress_platform.defs.refresh import Refresh, refresh
from congress_platform.site.bill_data import IN_A_FILE
from congress_platform.tables.storage import table_path
from congress_platform_tests.conftest import CHECKOUT
from congress_platform_tests.support.pipeline import congress, copy_of, materializations, rows
from congress_platform_tests.support.records import change_zip, write_zip

BILLS = "bills/114/BILLSTATUS-114-hr.zip"


@pytest.fixture(scope="module")
def home(demo, tmp_path_factory):
    """Copying gives the files new times, so they are read once more."""
    home = copy_of(demo, tmp_path_factory.mktemp("staleness") / "home")
    assert {name.partition("/")[0] for name, _ in made_by_refresh(home)} == {"archive"}
    return home


@pytest.fixture(scope="module")
def package(installation, tmp_path_factory):
    return shutil.copytree(installation, tmp_path_factory.mktemp("edited") / "site") / "congress_platform"


def made_by_refresh(home):
    with materializations(home) as made:
        refresh(home, Refresh())
    return made


def page_dates(home):
    site = home.report.parent
    return {str(path.relative_to(site)): path.stat().st_mtime_ns for path in site.rglob("*.*")}


def made_after_edit(home, package, *edits):
    for file, old, new in edits:
        text = (package / file).read_text()
        assert old in text
        (package / file).write_text(text.replace(old, new, 1))
    with materializations(home) as made:
        arguments = ["run", "--home", home.root, "--archive", home.archive, "--offline"]
        congress(*arguments, env={"PYTHONPATH": str(package.parent)}, cwd=home.root)
    return {name for name, _ in made}


def test_nothing_is_made_twice(home):
    assert made_by_refresh(home) == set()


def test_a_lost_file_is_made_again_and_nothing_after_it(home):
    table_path(home, "bill_context", 113).unlink()
    assert made_by_refresh(home) == {("bill_context", 113)}


def test_emptied_files_of_congresses_that_are_not_adjacent_are_made_again(home):
    for number in (112, 114):
        table_path(home, "member_scores", number).write_bytes(b"")
    assert {number for name, number in made_by_refresh(home) if name == "member_scores"} == {112, 114}


def test_a_night_touches_no_ended_congress_and_fits_no_forecasting_model(home):
    with zipfile.ZipFile(home.archive / BILLS) as zipped:
        members = {name: zipped.read(name) for name in zipped.namelist()}
    [(number,)] = rows(
        home,
        "select max(number) from bills join bill_forecasts using (bill_id) "
        "where bill_type = 'hr' and stage = 'introduced'",
    )
    action = b"<actions><item><actionDate>2016-06-30</actionDate><text>Committee Hearings Held.</text></item>"
    name = f"BILLSTATUS-114hr{number}.xml"
    write_zip(home.archive / BILLS, members | {name: members[name].replace(b"<actions>", action, 1)})
    chances = "select bill_id, p_enact from bill_forecasts where bill_id like 'hr%'"
    before, said = page_dates(home), {*rows(home, chances)}
    made = made_by_refresh(home)
    changed = {page for page, _ in page_dates(home).items() - before.items()}
    moved = {int(bill_id[2:-4]) for bill_id, _ in {*rows(home, chances)} - said}
    assert number in moved and {page for page in changed if page.startswith("bills-") and "/hr-" in page} == {
        f"bills-114/hr-{one // IN_A_FILE}.js" for one in moved
    }
    report = open_instance(home).get_latest_materialization_event(dg.AssetKey("report")).asset_materialization
    assert {folder[-3:] for folder in report.metadata["rebuilt"].value.split(", ")} == {"114"}
    assert rows(home, f"select stage from bill_forecasts where bill_id = 'hr{number}-114'") == [("hearing",)]
    assert {partition for _, partition in made} == {114, None}
    assert [name for name, _ in made if name in MAKERS and MAKERS[name].group == "models"] == []
    assert not {name for name, _ in made} & {"raw/voteview", "legislators", "yano_weights"}
    assert not {name for name, _ in made} & {
        "raw/bill_text",
        "bill_texts",
        "later_texts",
        "text_overlaps",
        "body_terms",
    }


def test_a_new_text_is_matched_in_its_own_congress_alone(home):
    [(law, rider)] = rows(
        home,
        """select max(law_bill_id), (select min(bill_id) from bills anti join law_routes using (bill_id)
            where congress = 114 and bill_type = 'hr' and introduced_on < '2015-02-01')
        from law_routes where congress = 114 and route = 'own_number' and not is_shell and law_bill_id like 'hr%'""",
    )

    def add_rider(members):
        enrolled, introduced = (
            f"BILLS-114{bill[:-4]}{code}.xml" for bill, code in ((law, "enr"), (rider, "ih"))
        )
        section = re.search(rb"<section>.*</section>", members[introduced])[0]
        members[enrolled] = members[enrolled].replace(b"</legis-body>", section + b"</legis-body>")

    change_zip(home.archive / "text/114/BILLS-114-1-hr.zip", add_rider)
    made = made_by_refresh(home)
    assert {partition for name, partition in made if name == "text_overlaps"} == {114}
    found = f"select law_bill_id, p_enact_any from law_routes natural join bill_forecasts where bill_id = '{rider}'"
    assert rows(home, found) == [(law, 1)]


def test_comments_and_unused_code_make_nothing_stale(home, package):
    edits = [
        ("core/progress.py", "\nclass Listener", "\n# A comment.\nclass Listener"),
        ("models/bills/later.py", "\ndef forecast(", "\ndef unused() -> None:\n    pass\n\n\ndef forecast("),
    ]
    assert made_after_edit(home, package, *edits) == set()


def test_a_setting_redoes_its_model_and_what_follows_from_it(home, package):
    made = made_after_edit(home, package, ("models/bills/stage_rates.py", "count() + 1)", "count() + 2)"))
    assert {"later_rates", "later_backtests", "bill_metrics", "metrics", "release"} <= made
    assert {
        name for name in made if name in MAKERS and MAKERS[name].group in ("features", "studies")
    } == set()
    assert not made & {"bills", "bill_trees", "whip_trees", "bill_backtests", "vote_backtests"}


def test_changed_sql_with_the_same_rows_stops_at_its_mart(home, package):
    edit = ("dbt_project/models/marts/donors.sql", "select", "select /* the same */")
    assert made_after_edit(home, package, edit) == {"donors"}


def test_the_manuals_new_model_is_made_and_released_and_nothing_else_is_redone(home, package):
    blocks = re.findall(r"```py\n(.*?) *```", (CHECKOUT / "docs/architecture.md").read_text(), re.DOTALL)
    files = ("models/bills/sides.py", "tables/bills.py", "defs/assets/forecasts.py")
    for file, block in zip(files, blocks, strict=True):
        with (package / file).open("a") as source:
            source.write(textwrap.dedent(block))
    assert made_after_edit(home, package) == {"side_backtests", "report", "release"}
    assert rows(home, "select distinct congress from side_backtests order by 1") == [(112,), (113,), (114,)]
