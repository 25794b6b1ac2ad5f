from dataclasses import replace
from datetime import date

import pytest

from congress_platform.models.votes.rules import Progress

HOUSE, SENATE = "house passage 1/2", "senate cloture 3/5, senate passage 1/2"
BOTH = "passed_house passed_senate"
AMENDMENT = "Proposing a balanced budget amendment to the Constitution of the United States."


def progress(bill_type, stages="", events="", title="To test."):
    """Events are written `event chamber words`, with semicolons between."""
    found = [tuple([*event.split(maxsplit=2), ""][:3]) for event in events.split(";") if event]
    return Progress(f"{bill_type}1-116", bill_type, title, set(stages.split()), found)


def left(bill):
    return ", ".join(f"{vote.chamber} {vote.procedure} {vote.threshold}" for vote in bill.votes_left())


@pytest.mark.parametrize(
    ("bill", "expected"),
    [
        (progress("hr"), f"{HOUSE}, {SENATE}"),
        (progress("s"), f"{SENATE}, {HOUSE}"),
        (progress("hres"), HOUSE),
        (progress("hr", "passed_house"), SENATE),
        (progress("hjres", title=AMENDMENT), "house passage 2/3, senate cloture 3/5, senate passage 2/3"),
        (
            progress("hres", events="taken_up house moved to suspend the rules and pass"),
            "house suspension 2/3",
        ),
        (progress("hres", events="taken_up house under suspension of the rules; failed house"), HOUSE),
        (progress("sres", events="cloture_invoked senate Cloture on the motion to proceed invoked"), SENATE),
        (
            progress("sres", events="cloture_invoked senate Cloture on the measure invoked"),
            "senate passage 1/2",
        ),
        (progress("hr", BOTH, "passed house; passed senate"), HOUSE),
        (
            progress(
                "hr",
                BOTH,
                "passed house; cloture_invoked senate; passed senate; concurred_with_amendment house",
            ),
            SENATE,
        ),
        (progress("hr", BOTH, "conference_requested house"), f"{HOUSE}, {SENATE}"),
        (progress("hr", BOTH, "conference_requested house; conference_report_agreed house"), SENATE),
        (progress("s", f"{BOTH} presented"), ""),
        (progress("s", f"{BOTH} vetoed"), "senate override 2/3, house override 2/3"),
        (progress("hr", f"{BOTH} vetoed", "override_passed house"), "senate override 2/3"),
    ],
)
def test_the_votes_that_are_left(bill, expected):
    assert left(bill) == expected and bill.ending is None


@pytest.mark.parametrize(
    ("bill_type", "title", "statute"),
    [
        ("s", "To provide for reconciliation pursuant to title II of S. Con. Res. 5.", "reconciliation"),
        ("sconres", "Setting forth the congressional budget for fiscal year 2030.", "Budget Act"),
        (
            "sjres",
            "Providing for congressional disapproval under chapter 8 of title 5, of a rule.",
            "Review Act",
        ),
        ("sjres", "Disapproving the rule submitted by the Department of Tests.", "Review Act"),
        (
            "sjres",
            "To direct the removal of United States Armed Forces from hostilities in Utopia.",
            "War Powers",
        ),
        ("sjres", "Terminating the national emergency declared on 1 April.", "Emergencies"),
        (
            "sjres",
            "Providing for disapproval of the proposed foreign military sale to Utopia.",
            "Arms Export",
        ),
        ("s", "A bill to implement the United States-Utopia Free Trade Agreement.", "trade"),
        ("s", "A bill to amend chapter 8 of title 5, United States Code, on major rules.", None),
        ("s", "A bill to establish a truth and reconciliation commission.", None),
        ("sres", "Urging the removal of United States Armed Forces from Utopia.", None),
    ],
)
def test_some_statutes_spare_a_measure_the_sixty_votes(bill_type, title, statute):
    bill = progress(bill_type, title=title)
    assert statute in bill.limited_debate if statute else bill.limited_debate is None
    assert ("cloture" in left(bill)) == (statute is None)


@pytest.mark.parametrize(
    ("bill", "words"),
    [
        (progress("hr", f"{BOTH} enacted"), "is law"),
        (progress("hr", f"{BOTH} vetoed veto_sustained"), "sustained"),
        (progress("hr", f"{BOTH} vetoed", "pocket_vetoed house"), "pocket"),
        (progress("hres", "passed_house"), "agreed to"),
        (progress("hconres", f"{BOTH} agreed_by_both"), "agreed to"),
        (progress("hjres", f"{BOTH} agreed_by_both", title=AMENDMENT), "states"),
    ],
)
def test_a_measure_with_no_vote_left_says_why(bill, words):
    assert words in bill.ending and not bill.votes_left()


@pytest.mark.parametrize(
    ("events", "expected"),
    [
        ("placed_on_calendar senate", None),
        ("motion_to_proceed_made senate; cloture_filed senate", "cloture"),
        ("cloture_filed senate; cloture_rejected senate", None),
        ("motion_to_proceed_agreed senate; taken_up senate", "passage"),
        ("taken_up house", None),
    ],
)
def test_a_measure_is_scheduled_until_the_chamber_disposes_of_it(events, expected):
    assert progress("s", events=events).leaders_procedure("senate") == expected
    assert replace(progress("s", events=events), idle_in={"senate"}).leaders_procedure("senate") is None


def test_reconciliation_needs_cloture_once_its_fiscal_year_is_over():
    title = "To provide for reconciliation pursuant to title I of the budget for fiscal year 2020."
    bill = progress("hr", "passed_house", title=title)
    days = (date(2019, 12, 1), date(2020, 9, 30), date(2020, 10, 1))
    assert [left(replace(bill, as_of=day)) for day in days] == ["senate passage 1/2"] * 2 + [SENATE]
