from datetime import date

import pytest

from congress_platform.core.check_results import latest_checks
from congress_platform.defs.dbt_resource import dbt_events
from congress_platform.defs.refresh import Refresh, refresh
from congress_platform.timeline.dating import DATING
from congress_platform.warehouse.project import Project
from congress_platform_tests.support.pipeline import build, new_home, rows, staged
from congress_platform_tests.warehouse.traps import write_traps


@pytest.fixture(scope="module")
def home(tmp_path_factory, parsed):
    folder = tmp_path_factory.mktemp("traps")
    return build(new_home(folder / "home", parsed), write_traps(folder / "archive"))


def text(home, query):
    return [" ".join(map(str, row)) for row in staged(home, f"{query} order by all")]


def test_bills(home):
    assert text(
        home, "select bill_id, sponsor_id, is_reserved, title, current_title from bills where congress = 112"
    ) == [
        "hr1-112 X000001 False To tax houses. An act about health.",
        "hr2-112 X000001 True Reserved for the Speaker. Reserved for the Speaker.",
        "hr3-112 None False To test a parser. To test a parser.",
        "hr4-112 X000001 False From the XML. From the XML.",
    ]


def test_the_status_field_is_not_believed(home):
    assert text(home, "select bill_id, reported from bill_outcomes where survived_committee") == [
        "hr4-112 False"
    ]


def test_a_cosponsor_counts_once_on_any_day(home):
    assert text(
        home, "select legislator_id, unresolved_name, joined_on, withdrawn_on from cosponsorships"
    ) == [
        "X000002 None 2011-02-01 None",
        "X000003 None 2011-02-01 2011-03-01",
        "X000003 None 2011-05-01 None",
        "None Nobody, N. 2011-02-01 None",
    ]


def test_a_repeated_action_is_one_action_with_every_committee(home):
    assert text(
        home, "select text[:10], action_codes, committee_ids from bill_actions where bill_id = 'hr4-112'"
    ) == [
        "Committee  [] ['HSAG', 'HSJU']",
        "On passage ['8000', 'H37100'] []",
    ]


def test_referrals_take_their_committee_from_the_list_and_their_day_from_washington(home):
    assert text(home, "select bill_id, committee_id, referred_on from referrals") == [
        "hr1-112 HSJU 2011-02-01",
        "hr1-112 HSPW 2011-04-01",
        "hr1-112 SSJU 2011-09-01",
        "hr4-112 HSAG 2011-02-01",
    ]


def test_files_are_complete_through_their_download_or_else_their_latest_stamp(home):
    assert text(home, "select congress, complete_through, is_open from congresses") == [
        "112 2013-06-01 False",
        "113 2015-01-04 False",
        "114 2015-01-04 True",
    ]


def test_party_caucus_and_majority_go_by_date(home):
    assert text(
        home,
        "select legislator_id, started_on, party, caucus, in_majority from legislator_terms "
        "where state in ('VT', 'NY')",
    ) == [
        "X000004 2011-01-03 Republican Republican True",
        "X000004 2011-06-01 Independent Democrat True",
        "X000005 2011-01-03 Democrat Democrat False",
        "X000005 2011-06-01 Democrat Democrat True",
    ]


def test_a_second_chair_is_chair_only_once_the_first_has_left(home):
    assert text(
        home, "select legislator_id, started_on, ended_on, role from committee_seats where congress = 112"
    ) == [
        "X000001 2011-01-03 2012-03-01 chair",
        "X000002 2011-01-03 2012-03-01 member",
        "X000002 2012-03-01 2013-01-03 chair",
        "X000003 2011-02-10 2013-01-03 member",
    ]


def test_the_first_roster_counts_from_the_first_day_and_a_leftover_is_not_it(home):
    assert text(
        home,
        "select committee_id, legislator_id, started_on, ended_on, role from committee_seats where congress = 113",
    ) == [
        "HSJU X000001 2013-01-03 2014-05-01 chair",
        "HSJU X000007 2013-01-03 2014-05-01 member",
        "HSJU X000007 2014-05-01 2015-01-03 chair",
    ]


def test_govtrack_roll_calls(home):
    assert text(
        home,
        "select roll_call_id, yeas, nays, tie_break, amendment_id from roll_calls where source = 'govtrack'",
    ) == [
        "h1-112.2011 0 0 None None",
        "h2-112.2011 2 1 None None",
        "h3-112.2011 1 0 None None",
        "s1-112.2011 1 1 yea samdt3-112",
        "s2-112.2011 1 1 None None",
    ]
    assert text(
        home,
        "select legislator_id, position, raw_vote from member_votes where roll_call_id[:2] in ('h1', 'h2')",
    ) == [
        "X000001 other Alder",
        "X000001 yea Aye",
        "X000002 nay No",
        "X000003 yea Aye",
    ]


def test_voteview_roll_calls(home):
    assert text(
        home, "select roll_call_id, bill_id, category, threshold from roll_calls where source = 'voteview'"
    ) == [
        "s10-112.2012 hr4-112 passage 1/2",
        "s3-112.2012 s1-112 amendment 3/5",
        "s4-112.2012 None nomination 1/2",
        "s9-112.2012 hr4-112 cloture 3/5",
    ]
    assert text(
        home,
        "select roll_call_id, legislator_id, position from member_votes where roll_call_id like '%.2012'",
    ) == [
        "s10-112.2012 X000004 yea",
        "s10-112.2012 X000005 not_voting",
        "s10-112.2012 X000006 present",
        "s4-112.2012 X000005 yea",
    ]


def test_money_is_split_by_kind_and_refunds_net_out(home):
    assert staged(
        home,
        "select legislator_id, kind, sum(amount), max(given_on), count(given_on) "
        "from campaign_contributions group by all order by all",
    ) == [
        ("X000001", "gift", 650, date(2011, 4, 1), 2),
        ("X000001", "spent_against", 9000, date(2011, 5, 1), 1),
        ("X000001", "spent_for", 700, None, 0),
    ]
    assert text(home, "select legislator_id, receipts from campaign_finances") == ["X000002 10.0"]


def test_failed_checks_give_the_offending_ids(home):
    failed = {result.name: result for result in latest_checks(home) if not result.passed}
    assert failed["cosponsors_are_resolved"].examples == ["Nobody, N."]
    assert failed["bill_formats_agree"].examples == ["hr4-112"]
    assert failed["vote_sources_agree_on_positions"].examples == ["s1-112.2011 X000004 yea nay"]
    assert "hr3-112" in failed["bills_have_sponsors"].examples
    assert not failed["counts_are_plausible"].blocks


def test_every_asset_is_made_from_next_to_no_data(home):
    refresh(home, Refresh())
    assert rows(home, "select bill_id, p_survive from bill_forecasts") == [("hr1-113", 0.0)]


def test_every_mart_column_is_described_and_dated(home):
    project = Project(home)
    marts = [project.models[name] for name in project.marts]
    assert {node["name"] for node in marts} == set(DATING)
    for node in marts:
        columns = {row[0] for row in staged(home, f"describe {node['name']}")}
        dating = DATING[node["name"]]
        assert node["description"].startswith("One row per")
        assert columns == {name for name, column in node["columns"].items() if column["description"]}, node[
            "name"
        ]
        assert columns == {*dating.fixed.split(), *dating.later}, node["name"]


def test_dbt_unit_tests(home):
    events = dbt_events(
        (home.work / "warehouse/current").resolve(), ["test", "--select", "test_type:unit"], False
    )
    messages = [
        (event["info"]["name"], event["data"].get("status"), event["info"]["msg"]) for event in events
    ]
    statuses = [status for name, status, _ in messages if name == "LogTestResult"]
    assert statuses == ["pass"] * len(Project(home).manifest["unit_tests"]) != [], "\n".join(
        text for *_, text in messages
    )
