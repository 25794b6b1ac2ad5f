"""The site as files."""

import re
from types import SimpleNamespace

import pytest
from lxml import etree, html

from congress_platform.core.home import SIMULATED_NOTICE
from congress_platform.site import words
from congress_platform.site.charts import Chart, Point
from congress_platform.site.claims import NO_REASON, Claim
from congress_platform_tests.support.pipeline import one, rows

ATOM = {"a": "http://www.w3.org/2005/Atom"}


def text_of(site, name):
    return " ".join(html.fromstring((site / name).read_text()).text_content().split())


def test_every_page_is_marked_and_every_link_leads_to_a_file(site):
    pages = list(site.rglob("*.html"))
    assert len(pages) > 15
    for path in pages:
        page = html.fromstring(path.read_text())
        assert SIMULATED_NOTICE in page.text_content(), path
        for address in page.xpath("//@src | //@href | //@action"):
            assert (
                address.startswith(("#", "data:,")) or (path.parent / address.partition("?")[0]).is_file()
            ), address


@pytest.mark.parametrize("name", ["index", "networks", "record", "papers", "data", "congress-113/scores"])
def test_the_demo_fills_every_section(site, name):
    assert "This needs" not in text_of(site, f"{name}.html")


def test_a_mover_is_compared_with_thirty_days_ago(demo, site):
    front = html.fromstring((site / "index.html").read_text())
    lines = front.xpath("//section[h2 = 'What is moving']//tbody/tr")
    then = dict(
        rows(
            demo,
            "select bill_id, own.p_enact from recent_backtests as own join bill_forecasts using (bill_id) "
            "where known_on = as_of - 30",
        )
    )
    older = [line for line in lines if "when filed" not in line[3].text]
    assert older
    for line in older:
        shown = float(line[3].text.strip("<>%\n")) / 100
        assert shown == pytest.approx(then[line[0][0].get("href").partition("=")[2]], abs=0.01)


def test_a_committee_counts_the_bills_that_got_out(demo, site):
    [(key, sent, out)] = rows(
        demo,
        """select committee_id, count(*), count_if(survived_committee) from referrals join bills using (bill_id)
        join bill_outcomes using (bill_id) where bills.congress = 114 and bill_type in ('hr', 'hjres')
            and committee_id like 'HS__' and not is_reserved group by 1 order by 2 desc, 1 limit 1""",
    )
    text = text_of(site, f"committee-{key}.html")
    assert f"Of the {sent} bills of its own chamber sent to it in the 114th Congress, {out} got past" in text
    assert "Chair" in text


def test_feeds_are_atom_and_lead_to_bills(site):
    feeds = list(site.glob("feeds/*.xml"))
    assert {path.name.partition("-")[0] for path in feeds} == {"committee", "subject"}
    entries = [entry for path in feeds for entry in etree.parse(path).xpath("//a:entry", namespaces=ATOM)]
    assert len(entries) > 100
    for entry in entries:
        assert entry.findtext("a:title", namespaces=ATOM).startswith("[Simulated] ")
        assert re.fullmatch(r"\.\./bill\.html\?id=\w+-114", entry.find("a:link", ATOM).get("href"))


def test_the_data_page_gives_each_congresss_last_action_and_vote(demo, site):
    acted = one(demo, "select max(acted_on) from bill_actions where bill_id like '%-113'")
    voted = one(demo, "select max(voted_on) from roll_calls where congress = 113")
    [line] = html.fromstring((site / "data.html").read_text()).xpath("//tr[normalize-space(td) = '113th']")
    assert [cell.text.strip() for cell in line[2:4]] == [str(acted), str(voted)]


def test_a_chart_plots_the_figures_that_it_lists():
    points = [Point(1, 0.1, "a < b", 0.05, 0.2), Point(2, 0.3, "c")]
    chart = Chart("Rates", "Congress", "Share", {"One": points}, percent="y")
    assert chart.figures(points[0]) == ["1", "10.0% (5.0% to 20.0%)"]
    picture = html.fromstring(chart.svg())
    assert "a < b. Congress: 1. Share: 10.0% (5.0% to 20.0%)" in picture.xpath("//title/text()")
    assert {"Congress", "Share", "20%"} <= set(picture.xpath("//text/text()"))


@pytest.mark.parametrize(
    ("ours", "tuned", "is_simulated", "expected"),
    [
        (0.105, "", False, ["reproduced", ""]),
        (0.105, "We chose.", False, ["close, but tuned toward it", "We chose."]),
        (0.08, "", False, ["better", NO_REASON]),
        (0.12, "We chose.", False, ["worse, after tuning", f"We chose. {NO_REASON}"]),
        (None, "", False, ["not run", "It needs the 109th Congress, and a run with the studies."]),
        (0.1, "", True, ["simulated: no comparison", ""]),
    ],
)
def test_verdicts(ours, tuned, is_simulated, expected):
    facts = SimpleNamespace(value=lambda *_: ours, figure=lambda *_, style: "")
    assert (
        Claim("Error", 0.1, "task model 109:hr error", 0.007, -1, tuned=tuned).row(facts, is_simulated)[1:3]
        == expected
    )


def test_codes_are_put_in_words():
    assert words.cases("109-112:house_democrats") == "109th to 112th, House Democrats"
    assert words.yano_feature("sponsor:X1", {"X1": "Ann Alder"}, {}) == "Sponsored by Ann Alder"
