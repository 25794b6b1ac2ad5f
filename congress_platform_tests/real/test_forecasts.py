"""The 116th on 30 December 2020, from models that have only the two Congresses before it to learn from."""

import pytest

from congress_platform.answers.bill import describe_bill
from congress_platform.answers.draft import Draft, score_draft
from congress_platform_tests.support.pipeline import congress, one, rows


@pytest.mark.parametrize("bill", ["sjres37", "sjres54", "hjres46", "sjres7", "hjres76"])
def test_a_certain_veto_is_foreseen(last_three, bill):
    assert max(row["p_enact"] for row in describe_bill(last_three, f"{bill}-116")["history"]) < 0.1


def test_an_override_that_is_half_done_is_likely(last_three):
    answer = describe_bill(last_three, "hr6395-116")
    assert answer["p_enact"] > 0.75
    assert "House: overrode the veto" in [row["event"] for row in answer["history"]]
    assert (322, 87) in [(row["yeas"], row["nays"]) for row in answer["roll_calls"]]


def test_four_days_leave_no_time_for_what_has_not_moved(last_three):
    laws = "select sum(p_enact) from bill_forecasts where stage in"
    assert one(last_three, f"{laws} ('introduced', 'hearing')") < 1
    assert (
        one(last_three, f"{laws} ('ordered_reported', 'out_of_committee', 'passed_origin', 'passed_both')")
        < 8
    )
    draft = score_draft(last_three, Draft("asdf qwerty", ["Frank Pallone"], ["Energy and Commerce"], []))
    assert draft["p_survive"] < 0.05 and draft["p_enact"] < 0.001 and draft["is_unfamiliar"]


def test_a_constitutional_amendment_never_becomes_law(last_three):
    assert rows(
        last_three,
        """select distinct p_enact from bill_forecasts join bills using (bill_id)
        where bill_type = 'hjres' and starts_with(title, 'Proposing an amendment to the Constitution')""",
    ) == [(0,)]


def test_status_says_that_the_115th_has_no_joint_resolutions(last_three):
    assert "Congress 115 have no H.J.Res., S.J.Res." in congress("status", "--home", last_three.root).stdout
