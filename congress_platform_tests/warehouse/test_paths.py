"""Odd paths through Congress, from the words in a file to the marts and to what a model sees on a day."""

from datetime import date

import pandas as pd
import pytest

from congress_platform.core.check_results import latest_checks
from congress_platform.timeline.record import Record, Scope
from congress_platform_tests.support.pipeline import build, new_home, staged
from congress_platform_tests.support.records import write, xml_bill

HOUSE = "On passage Passed by voice vote."
SENATE = "Passed Senate without amendment by Voice Vote."
AMENDED = "Passed Senate with an amendment by Voice Vote."
VITIATED = "Senate vitiated previous passage."
PRESENTED, LAW = "Presented to President.", "Became Public Law No: 112-1."
EN_BLOC = (
    "Pursuant to section 3 of H. Res. 50, and the motion offered by Mr. A, the following bills passed under "
    "suspension of the rules: S. 1; S. 10, as amended."
)
# A measure's actions on the 1st, 2nd, ... of March, and the day of each stage from passage on.
PATHS = {
    "s1": ([SENATE, EN_BLOC], "passed_senate 1 passed_house 2 agreed_by_both 2"),
    "s10": ([SENATE, EN_BLOC], "passed_senate 1 passed_house 2"),
    "s100": ([SENATE, EN_BLOC], "passed_senate 1"),
    "s2": ([SENATE, "Message on Senate action sent to the House.", VITIATED], ""),
    "s3": (
        [SENATE, ("The House struck all after the enacting clause and inserted H.R. 9.", HOUSE)],
        "passed_senate 1 passed_house 2",
    ),
    "sres1": (["Submitted in the Senate, considered, and passed without amendment.", VITIATED], ""),
    "hres1": ([LAW], ""),
    "hr1": ([PRESENTED], ""),
    "hr2": ([(HOUSE, "VACATING PROCEEDINGS ON ROLL CALL 4 - Agreed to."), HOUSE], "passed_house 2"),
    "hr3": (
        [HOUSE, SENATE, PRESENTED, "Sent to Archivist of the United States unsigned."],
        "passed_house 1 passed_senate 2 agreed_by_both 2 presented 3 enacted 4",
    ),
    "hr4": (
        [HOUSE, ("On motion that the House agree to the Senate amendment Agreed to by voice vote.", AMENDED)],
        "passed_house 1 passed_senate 2 agreed_by_both 2",
    ),
    "hr5": (
        [
            HOUSE,
            AMENDED,
            "On motion that the House disagree to the Senate amendment Agreed to by voice vote.",
            "Senate receded from its amendment by Voice Vote.",
        ],
        "passed_house 1 passed_senate 2 agreed_by_both 4",
    ),
    "hr6": (
        [
            (HOUSE, SENATE, PRESENTED),
            "Vetoed by President.",
            "Failed of passage in Senate over veto by Yea-Nay Vote.",
        ],
        "passed_house 1 passed_senate 1 agreed_by_both 1 presented 1 vetoed 2 veto_sustained 3",
    ),
    "hr7": (["8000:The House carried the bill by acclamation."], "passed_house 1"),
    "hr8": (
        [HOUSE, "The Senate did a new thing.", PRESENTED, LAW],
        "passed_house 1 agreed_by_both 4 enacted 4",
    ),
}


def action(day, words):
    text = words.removeprefix("8000:")
    code = "8000" if text != words else ""
    return f"<item><actionDate>2011-03-0{day}</actionDate><text>{text}</text><actionCode>{code}</actionCode></item>"


@pytest.fixture(scope="module")
def home(tmp_path_factory, parsed):
    folder = tmp_path_factory.mktemp("paths")
    for name, (days, _) in PATHS.items():
        kind = name.rstrip("0123456789")
        actions = [
            action(day, words)
            for day, said in enumerate(days, 1)
            for words in (said if isinstance(said, tuple) else [said])
        ]
        record = xml_bill(name[len(kind) :], inside=f"<actions>{''.join(reversed(actions))}</actions>")
        write(folder / f"archive/bills/112/BILLSTATUS-112{name}.xml", record.replace(">HR<", f">{kind}<"))
    return build(new_home(folder / "home", parsed), folder / "archive")


@pytest.mark.parametrize("name", PATHS)
def test_stages(home, name):
    found = staged(
        home,
        f"select stage, day(reached_on)::text from bill_stages where bill_id = '{name}-112' "
        "and stage not in ('introduced', 'reached_floor', 'expired')",
    )
    words = PATHS[name][1].split()
    assert dict(found) == dict(zip(words[::2], words[1::2], strict=True))


def test_checks_name_what_did_not_fit(home):
    named = {result.name: {row.split()[0] for row in result.examples} for result in latest_checks(home)}
    assert named["no_stray_actions"] == {"hres1-112", "hr1-112", "hr8-112"}
    assert named["coded_passages_are_understood"] == {"hr7-112"}
    assert named["laws_passed_both_chambers"] == {"hr8-112"}


@pytest.mark.parametrize(
    ("day", "stood"), [(date(2011, 2, 28), False), (date(2011, 3, 2), True), (date(2011, 3, 3), False)]
)
def test_a_passage_that_was_undone_stood_on_the_days_between(home, day, stood):
    record = Record(Scope(home.marts, ("bill_stages", "bill_outcomes")))
    asked = pd.DataFrame({"bill_id": ["s2-112"], "day": pd.Timestamp(day)})
    assert ("passed_senate" in set(record.facts("bill_stages", asked, ["bill_id"], ["stage"]).stage)) == stood
    assert record.facts("bill_outcomes", asked, ["bill_id"], ["passed_origin"]).passed_origin[0] == stood
    assert (
        len(record.on(day).query("from bill_stages where bill_id = 's2-112' and stage like 'pass%'")) == stood
    )


def test_a_resolution_was_final_while_its_adoption_stood(home):
    asked = pd.DataFrame({"bill_id": "sres1-112", "day": pd.to_datetime(["2011-03-01", "2011-03-02"])})
    found = Record(Scope(home.marts, ("bill_outcomes",))).facts(
        "bill_outcomes", asked, ["bill_id"], ["is_final"]
    )
    assert found.is_final.tolist() == [True, False]
