import csv
import os
import re
import shutil
import subprocess

import pandas as pd
import pytest
from lxml import html

from congress_platform.core.home import SIMULATED_NOTICE
from congress_platform.site.charts import Chart, Point
from congress_platform.site.pages import PAGES, write_report
from congress_platform.site.papers import Claim
from congress_platform.warehouse.tables import published_files
from congress_platform_tests.support.pipeline import one

MARKUP = '=1+1</script><img src=x onerror="document.title=1">'


@pytest.fixture(scope="module")
def site(demo, tmp_path_factory):
    """The demo's report, built again after every title and name has been replaced by markup."""
    folder = tmp_path_factory.mktemp("site")
    files = {name: [path] for name, path in published_files(demo).items()}
    for table, columns in (("bills", ("title", "short_title")), ("legislators", ("full_name", "last_name"))):
        marked = pd.read_parquet(files[table]).assign(**dict.fromkeys(columns, MARKUP))
        files[table] = [tmp_path_factory.mktemp(table) / "marked.parquet"]
        marked.to_parquet(files[table][0])
    write_report(demo, files, folder)
    return folder


@pytest.mark.parametrize("name", PAGES)
def test_every_page_is_marked_self_contained_and_keeps_text_as_text(site, name):
    page = html.fromstring((site / f"{name}.html").read_text())
    assert SIMULATED_NOTICE in page.text_content() and "This needs" not in page.text_content()
    assert not page.xpath("//img | //*[@onerror] | //script[not(@src)]")
    for address in page.xpath("//@src | //@href"):
        assert address.startswith(("#", "data:,")) or (site / address.partition("#")[0]).is_file(), address


def test_the_csv_has_every_bill_and_no_formula(site, demo):
    with (site / "bills.csv").open(encoding="utf-8-sig") as file:
        rows = list(csv.DictReader(file))
    assert len(rows) == one(demo, "select count(*) from bill_forecasts")
    assert {(row["title"], row["is_simulated"]) for row in rows} == {(f"'{MARKUP}", "true")}


@pytest.mark.skipif(not shutil.which("chromium"), reason="needs chromium on PATH")
@pytest.mark.parametrize(
    ("address", "expected"),
    [
        ("index.html", "Sponsor"),
        ("index.html#hr5-114", "How the chances moved"),
        ("members.html#X900001", "Scores"),
    ],
)
def test_the_scripts_work_from_disk(site, tmp_path, address, expected):
    flags = (
        "--headless --disable-gpu --no-first-run --disable-background-networking "
        "--disable-component-update --disable-sync"
    ).split()
    flags += ["--no-sandbox"] * (os.geteuid() == 0) + [
        "--host-resolver-rules=MAP * ~NOTFOUND",
        f"--user-data-dir={tmp_path}",
    ]
    command = [
        "chromium",
        *flags,
        "--enable-logging=stderr",
        "--virtual-time-budget=5000",
        "--dump-dom",
        f"{site.as_uri()}/{address}",
    ]
    done = subprocess.run(command, capture_output=True, text=True, timeout=120)
    page = html.fromstring(done.stdout)
    shown = page.get_element_by_id("detail" if "#" in address else "list").text_content()
    assert expected in shown and MARKUP in shown and not page.xpath("//img")
    assert not re.search(r":CONSOLE", done.stderr)


def test_a_chart_has_a_title_units_and_a_tooltip_for_each_mark():
    figure = html.fromstring(
        Chart(
            "Rates", "Congress", "Share", {"One": [Point(1, 0.1, "a < b"), Point(2, 0.3, "c")]}, percent="y"
        ).__html__()
    )
    assert figure.findtext("figcaption") == "Rates" and figure.xpath("//title/text()") == ["a < b", "c"]
    assert {"Congress", "Share", "20%"} <= set(figure.xpath("//text/text()"))


@pytest.mark.parametrize(
    ("ours", "is_simulated", "verdict"),
    [
        (0.105, False, "reproduced"),
        (0.08, False, "better"),
        (0.12, False, "worse"),
        (None, False, "needs Congress 109"),
        (0.1, True, "simulated: no comparison"),
    ],
)
def test_verdicts(ours, is_simulated, verdict):
    facts = type("Facts", (), {"value": lambda *_: ours, "figure": lambda *_, style: ""})()
    assert Claim("Error", 0.1, "task model 109:hr error", 0.007, -1).row(facts, is_simulated)[1] == verdict
