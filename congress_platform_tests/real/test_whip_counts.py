"""Whip counts on the 116th, from a model that has only the two Congresses before it to learn from."""

import numpy as np
import pytest

from congress_platform.answers.whip import whip_count
from congress_platform_tests.real.known_bills import (
    BIPARTISAN,
    DEMOCRATIC,
    DRAWN_PARTISAN,
    DRAWN_UNCONTROVERSIAL,
    REPUBLICAN,
    TRIVIAL,
)
from congress_platform_tests.support.pipeline import rows

ACROSS_THE_AISLE = {"house": 12, "senate": 5}


@pytest.fixture
def home(last_three):
    return last_three


def whip(home, bill, chamber=None, procedure=None):
    return whip_count(home, f"{bill}-116", chamber, None, procedure, None)


def yeas(count, party):
    return count["parties"][party]["expected_yeas"]


@pytest.mark.parametrize(
    ("bill", "own", "other"),
    [(bill, "Democrat", "Republican") for bill in [*DEMOCRATIC, "hr1384", "hr1", "s1129", "hres766"]]
    + [(bill, "Republican", "Democrat") for bill in [*REPUBLICAN, "hr899", "hr784", "s311"]],
)
def test_a_partisan_bill_gets_few_votes_across_the_aisle(home, bill, own, other):
    count = whip(home, bill)
    assert yeas(count, other) <= ACROSS_THE_AISLE[count["chamber"]] < yeas(count, own) / 3


@pytest.mark.parametrize("bill", [*BIPARTISAN, *TRIVIAL])
def test_a_bipartisan_or_trivial_bill_keeps_most_of_both_parties(home, bill):
    parties = whip(home, bill)["parties"]
    assert all(
        parties[name]["expected_yeas"] > 0.6 * parties[name]["seated"] for name in ("Democrat", "Republican")
    )


@pytest.mark.parametrize(
    ("bill", "own", "other", "issue"),
    [
        ("s1631", "Republican", "Democrat", "immigration"),
        ("hres350", "Republican", "Democrat", "elections"),
        ("s4835", "Democrat", "Republican", "fossil fuels"),
        ("hr1263", "Democrat", "Republican", "guns"),
    ],
)
def test_a_party_issue_divides_the_parties_however_few_have_signed(home, bill, own, other, issue):
    count = whip(home, bill)
    assert count["party_issue"] == issue and yeas(count, other) <= ACROSS_THE_AISLE[count["chamber"]]
    assert yeas(count, own) > 0.6 * count["parties"][own]["seated"]


def test_most_bills_of_a_random_draw_read_right(home):
    def counts(bills):
        return [whip(home, bill) for bill in bills]

    def weaker(count):
        parties = (count["parties"][name] for name in ("Democrat", "Republican"))
        return min(parties, key=lambda party: party["expected_yeas"] / party["seated"])

    divided = [
        weaker(count)["expected_yeas"] <= ACROSS_THE_AISLE[count["chamber"]]
        for count in counts(DRAWN_PARTISAN)
    ]
    agreed = [
        party["expected_yeas"] > party["seated"] / 2 for party in map(weaker, counts(DRAWN_UNCONTROVERSIAL))
    ]
    assert np.mean(divided) > 0.7 and np.mean(agreed) > 0.7


def test_the_rules_and_the_record(home):
    for_the_people, defence = whip(home, "hr1"), whip(home, "hr6395")
    assert (for_the_people["chamber"], for_the_people["yeas_needed"]) == ("senate", 60) and for_the_people[
        "p_pass"
    ] < 0.03
    assert (defence["chamber"], defence["procedure"], defence["yeas_needed"]) == ("senate", "override", 67)
    assert [step["yeas"] for step in defence["path"] if step["step"] == "won"] == [335, 84, 322]
    assert next(step["p_veto"] for step in for_the_people["path"] if step["step"] == "president") > 0.9
    assert whip(home, "hr748")["ending"] == "It is law."
    assert yeas(whip(home, "hr784", procedure="suspension"), "Democrat") <= 12
    assert yeas(whip(home, "hr1384"), "Democrat") < 200
    assert 51 <= whip(home, "s311")["expected_yeas"] <= 57
    senators = {row["member"]: row["p_yea"] for row in whip(home, "s311")["members"]}
    assert senators["Robert P. Casey, Jr. (D-PA)"] > 0.5 > senators["Kyrsten Sinema (D-AZ)"]
    assert whip(home, "sjres77")["procedure"] == "passage"


def test_a_republican_turned_independent_does_not_vote_like_a_democrat(home):
    for bill, chance in (("hr1384", 0), ("hr784", 1)):
        [mitchell] = [row for row in whip(home, bill)["members"] if row["legislator_id"] == "M001201"]
        assert mitchell["party"] == "Neither" and mitchell["p_yea"] == pytest.approx(chance, abs=0.2)


def test_amendments_have_their_sponsors(home):
    assert rows(
        home, "select legislator_id from amendment_sponsors where roll_call_id = 'h115-116.2019'"
    ) == [("B001308",)]


def test_a_bill_that_is_supposed_vetoed_has_passed_and_a_president_signs_his_partys(home):
    path = whip(home, "hr1384")["path"]
    [house] = [step for step in path if step["step"] == "if_vetoed" and step["chamber"] == "house"]
    assert path[0]["expected_yeas"] < 200 < house["expected_yeas"]
    assert next(step["p_veto"] for step in whip(home, "hr899")["path"] if step["step"] == "president") < 0.05
