"""The simulated site, as a visitor uses it."""

import csv
import re
import shutil

import pandas as pd
import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from congress_platform import api
from congress_platform.answers.formats import percent
from congress_platform.core.congresses import citation
from congress_platform.site.build import write_site
from congress_platform.warehouse.tables import published_files
from congress_platform_tests.support.pipeline import one, rows

MARKUP = '=1+1</script><img src=x onerror="document.title=1">'
INTERNAL = (
    r"[a-z]+_[a-z]+|\d:[a-z]|\b[hs][a-z]*\d+-1\d\d\b|\b[A-Z]\d{6}\b|passed origin"
    r"|\b(undefined|null|NaN|nan|None\b(?!\.))"
)
PAGES = """index.html bills.html?q=farm bill.html?id={live} bill.html?id={law} bill.html?id=hr9999-114 members.html
    member.html?id=X900001 committees.html committee-{committee}.html watch.html?bills={live},{law} networks.html
    congress-113/scores.html record.html papers.html data.html 404.html""".split()


@pytest.fixture(scope="module")
def known(demo):
    return {
        "live": one(
            demo,
            "select min(bill_id) from whip_counts join bill_forecasts using (bill_id) "
            "where stage = 'out_of_committee' and p_enact > 0",
        ),
        "law": one(demo, "select min(bill_id) from bill_outcomes where enacted and congress = 113"),
        "committee": one(
            demo,
            "select mode(committee_id order by committee_id) from referrals where committee_id like 'HS__'",
        ),
    }


def listed(page):
    return [
        address.partition("=")[2]
        for address in page.eval_on_selector_all(".bills a", "links => links.map((a) => a.search)")
    ]


@pytest.mark.parametrize("address", PAGES)
def test_a_page_is_accessible_fits_a_phone_and_shows_no_internal_name(page, visit, known, address):
    page.set_viewport_size({"width": 360, "height": 740})
    main = visit(address.format(**known))
    findings = Axe().run(page).response["violations"]
    assert [
        (found["id"], found["nodes"][0]["html"])
        for found in findings
        if found["impact"] in ("serious", "critical")
    ] == []
    page.eval_on_selector_all("details", "folds => folds.forEach((fold) => (fold.open = true))")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    assert [found[0] for found in re.finditer(INTERNAL, main.inner_text())] == []


@pytest.mark.parametrize(
    "typed",
    [
        "farm",
        "designating programs",
        "To abolish",
        "HB 5",
        "house bill 5 (113th)",
        "P.L. 113-{number}",
        "zebra",
    ],
)
def test_the_site_ranks_as_the_command_does(demo, page, visit, known, typed):
    typed = typed.format(number=re.search(r"\d+", known["law"])[0])
    visit("index.html")
    page.get_by_role("searchbox").fill(typed)
    page.keyboard.press("Enter")
    expect(page.locator("#count")).to_contain_text(re.compile(r"\d bills?|No bill"))
    expected = [bill["bill_id"] for bill in api.search(typed, limit=50, home=demo.root)["bills"]]
    assert listed(page) == expected and bool(expected) == (typed != "zebra")


def test_members_are_found_as_the_command_finds_them(demo, page, visit):
    member = api.member("X900001", home=demo.root)
    for typed in (
        f"{member['last_name']}, {member['first_name']}",
        member["state"],
        f"Rep. {member['label']}",
    ):
        visit(f"members.html?q={typed}")
        expected = [row["label"] for row in api.search(typed, home=demo.root)["members"]]
        assert page.locator(".names a").all_inner_texts() == expected and member["label"] in expected


def test_filters_live_in_the_address_and_the_download_is_the_list(demo, page, visit, known, served):
    visit("bills.html", served)
    first = listed(page)
    page.get_by_label("Congress", exact=True).select_option("113")
    expect(page.locator(".bills")).to_contain_text("(113th)")
    page.get_by_label("Committee", exact=True).select_option(known["committee"])
    page.get_by_label("Stage").focus()
    page.get_by_label("Stage").select_option("enacted")
    query = f"""select distinct bill_id from referrals join bill_outcomes using (bill_id)
        where enacted and congress = 113 and committee_id = '{known["committee"]}'"""
    expected = {bill_id for (bill_id,) in rows(demo, query)}
    expect(page.locator(".bills li")).to_have_count(len(expected))
    expect(page.get_by_label("Stage")).to_be_focused()
    page.reload()
    expect(page.get_by_label("Stage")).to_have_value("enacted")
    with page.expect_download() as download:
        page.get_by_role("button", name="Download").click()
    with download.value.path().open(encoding="utf-8-sig") as file:
        assert [row["bill_id"] for row in csv.DictReader(file)] == listed(page) and set(
            listed(page)
        ) == expected
    for _ in range(3):
        page.go_back()
    expect(page.get_by_label("Congress", exact=True)).to_have_value("114")
    assert listed(page) == first


@pytest.mark.parametrize(
    ("address", "condition"),
    [
        ("chamber=senate", "chamber = 'senate'"),
        ("sponsor=X900001", "sponsor_id = 'X900001'"),
        ("chance=0.1", "p_enact >= 0.1 and not is_final"),
        ("subject={subject}", "lower(policy_area) = '{subject}'"),
        ("stage=open", "not is_final"),
    ],
)
def test_each_filter(demo, page, visit, address, condition):
    subject = one(demo, "select min(lower(policy_area)) from bills where not contains(policy_area, ' ')")
    visit(f"bills.html?shown=9999&{address.format(subject=subject)}")
    query = """select bill_id from bills join bill_outcomes using (bill_id, congress)
        left join bill_forecasts using (bill_id, congress)"""
    expected = rows(demo, f"{query} where congress = 114 and {condition.format(subject=subject)} order by 1")
    assert sorted(listed(page)) == [bill_id for (bill_id,) in expected] != []


def test_a_long_list_says_that_it_is_cut_and_the_keyboard_keeps_its_place(page, visit):
    visit("bills.html")
    expect(page.locator("#count")).to_contain_text("the first 50 are shown")
    page.get_by_role("button", name="Show more").press("Enter")
    expect(page.locator(".bills a").nth(50)).to_be_focused()
    page.get_by_role("searchbox").press_sequentially("farm")
    expect(page).to_have_url(re.compile(r"\?q=farm$"))
    expect(page.get_by_role("searchbox")).to_be_focused()
    page.go_back()
    expect(page.get_by_role("searchbox")).to_have_value("")


def test_a_live_bill_says_what_the_commands_say(demo, page, visit, known):
    main, bill = visit(f"bill.html?id={known['live']}"), api.bill(known["live"], home=demo.root)
    chances = [bill[name] for name in ("p_pass_house", "p_pass_senate", "p_enact", "p_enact_any")]
    assert page.locator(".chances strong").all_inner_texts() == ["Done", *map(percent, chances)]
    last = page.get_by_role("group", name="How its chances moved").locator("tr").last
    expect(last.locator("td").last).to_have_text(percent(bill["p_enact"]))
    expect(page.locator("figure svg").first).to_be_visible()
    expect(main).to_contain_text(bill["reasons"][-1]["reason"])
    members = api.whip(known["live"], home=demo.root)["members"]
    shown = dict(
        line.rsplit(" ", 1)
        for line in page.locator("section:has(h2:text('voted on it')) li").all_text_contents()
    )
    assert len(shown) == len(members)
    for member in members:
        assert float(shown[member["member"]].strip("<>%")) / 100 == pytest.approx(member["p_yea"], abs=0.011)
    page.get_by_role("group", name="Similar earlier bills").get_by_role("link").first.click()
    expect(page.locator("h1")).to_contain_text(citation(bill["similar_bills"][0]["bill_id"], True))


def test_a_decided_bill_leads_with_its_fate_and_our_forecast(demo, page, visit, known):
    main = visit(f"bill.html?id={known['law']}")
    expect(page.locator(".lead")).to_contain_text("Became law on")
    first = api.bill(known["law"], home=demo.root)["history"][0]
    expect(main).to_contain_text(f"{percent(first['p_enact'])} of becoming law")
    steps = page.get_by_role("group", name="Its steps").locator("td:last-child").all_inner_texts()
    assert steps[0] == "Introduced" and steps[-2:] == ["Sent to the President", "Became law"]
    dead = one(
        demo,
        "select min(bill_id) from bill_outcomes join route_outcomes using (bill_id, congress) "
        "where congress = 113 and not (survived_committee or was_carried)",
    )
    visit(f"bill.html?id={dead}")
    expect(page.locator(".lead")).to_have_text("Died in committee.")
    expect(page.locator(".chances")).to_have_count(0)


def test_a_members_page_has_the_card_and_plots_what_it_reports(demo, page, visit):
    main, member = visit("member.html?id=X900001&congress=113"), api.member("X900001", 113, home=demo.root)
    expect(page.get_by_role("group", name="Report card")).to_contain_text(
        f"{member['card']['effectiveness']:.2f}"
    )
    point = f"{member['scores'][0]['ideal_point']:+.2f}"
    expect(main).to_contain_text(f"ideal point is {point}")
    expect(page.get_by_role("img", name="By votes", exact=True)).to_contain_text(member["full_name"])
    visit("congress-113/scores.html")
    tips = page.locator("svg title").all_text_contents()
    [tip] = [tip for tip in tips if tip.startswith(f"{member['full_name']}. Ideal point")]
    assert float(re.search(r": (\S+)\. Place", tip)[1]) == pytest.approx(float(point), abs=0.011)


def test_a_watchlist_is_kept_and_shared(browser, page, visit, known, served):
    visit(f"bill.html?id={known['live']}", served)
    page.get_by_role("button", name="Watch this bill").click()
    visit("watch.html", served)
    page.get_by_label("Bills to add").fill(f"{citation(known['law'], True)}, H.R. 99999")
    page.keyboard.press("Enter")
    expect(page.locator("#count")).to_contain_text("No bill has the number “H.R. 99999”")
    assert listed(page) == [known["live"], known["law"]]
    other = browser.new_page()
    other.goto(page.locator("#share").input_value())
    other.get_by_role("button", name="Add these to my list").click()
    other.get_by_role("button", name=f"Remove {citation(known['live'], True)}").click()
    expect(other.locator("#count")).to_be_focused()
    other.reload()
    expect(other.locator(".bills li")).to_have_count(1)
    other.close()


@pytest.mark.parametrize(
    ("address", "message"),
    [
        ("bill.html?id=hr9999-114", "We hold no H.R. 9999 (114th)."),
        ("bill.html?id=hr1-90", "We hold no bills of the 90th Congress."),
        ("bill.html?id=constructor", "This address names no bill."),
        ("member.html?id=Z1", "names no member"),
        ("bills.html?congress=90", "We hold no bills of that Congress."),
        ("watch.html?bills=nonsense", "We hold no such bill"),
    ],
)
def test_an_unknown_address_says_so(visit, address, message):
    expect(visit(address)).to_contain_text(message)


@pytest.mark.parametrize("lost", ["bills-114/hr-0.js", "data/site.js"])
def test_a_failed_load_says_so(page, visit, site, tmp_path, lost):
    copy = shutil.copytree(site, tmp_path / "site")
    (copy / lost).unlink()
    visit("bill.html?id=hr5-114", copy.as_uri())
    expect(page.get_by_role("alert")).to_contain_text("did not load")


def test_text_stays_text_and_missing_data_is_called_that(demo, page, visit, tmp_path):
    """The last Congress again, with markup for every title and name, and without the Senate's bills."""
    files = {name: [path] for name, path in published_files(demo).items()}
    for table, columns in (
        ("bills", ("title", "current_title", "short_title", "current_short_title")),
        ("legislators", ("full_name", "last_name")),
    ):
        marked = pd.read_parquet(files[table]).assign(**dict.fromkeys(columns, MARKUP))
        files[table] = [tmp_path / f"{table}.parquet"]
        (
            marked[(marked.chamber == "house") | (marked.congress < 114)] if table == "bills" else marked
        ).to_parquet(files[table][0])
    (folder := tmp_path / "site").mkdir()
    write_site(demo, files, [114], folder)
    for address in (
        "index.html",
        "bill.html?id=hr5-114",
        "member.html?id=X900001",
        "congress-114/scores.html",
        "bills.html",
    ):
        expect(visit(address, folder.as_uri())).to_contain_text(MARKUP)
        expect(page.locator("img")).to_have_count(0)
    with page.expect_download() as download:
        page.get_by_role("button", name="Download").click()
    with download.value.path().open(encoding="utf-8-sig") as file:
        assert {(row["name"], row["is_simulated"]) for row in csv.DictReader(file)} == {
            (f"'{MARKUP}", "true")
        }
    senator = one(
        demo, "select min(legislator_id) from member_scores where congress = 114 and chamber = 'senate'"
    )
    expect(visit(f"member.html?id={senator}", folder.as_uri())).to_contain_text(
        "the Senate's bills are not in the archive"
    )
    expect(visit("data.html", folder.as_uri())).to_contain_text("Senate bills")
