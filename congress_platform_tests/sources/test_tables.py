from datetime import date

import pytest

from congress_platform.core.errors import UserError
from congress_platform_tests.support.records import ASSIGNMENTS_HEADER, ROLLCALLS_HEADER, workbook, write

FILE = "voteview/S112_rollcalls.csv"
CLEAN = ROLLCALLS_HEADER + (
    "112,Senate,1,2011-01-26,1,1,60,40,S1,Passed,Café,On "
    "Passage\n112,Senate,2,2011-02-03,1,2,1,99,,Failed,Two,On the Motion\n"
)


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.replace(",", ";"),
        CLEAN.replace(",", "\t"),
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        "Senate roll calls\n\n" + CLEAN + ",,,,,,,,,,,\n\n",
        CLEAN.replace(ROLLCALLS_HEADER, ROLLCALLS_HEADER.upper().replace("_", " ")),
        CLEAN.replace("2011-01-26", "1/26/2011").replace("2011-02-03", "2/3/2011"),
        CLEAN.replace("2011-01-26", "26.01.2011").replace("2011-02-03", "03.02.2011"),
        CLEAN.replace(",60,", ", 60.0 ,"),
    ],
)
def test_voteview_saved_by_a_spreadsheet_reads_the_same(archive, parse, saved):
    write(archive / FILE, CLEAN)
    expected = parse("voteview")
    assert [row["date"] for row in expected["rollcalls"]] == [date(2011, 1, 26), date(2011, 2, 3)]
    write(archive / FILE, saved)
    assert parse("voteview") == expected


def test_an_ambiguous_date_is_not_guessed(archive, parse):
    write(archive / FILE, CLEAN.replace("2011-01-26", "01/02/2011").replace("2011-02-03", "02/03/2011"))
    with pytest.raises(UserError, match="01/02/2011 is ambiguous"):
        parse("voteview")


def test_bad_rows_are_set_aside(archive, parse):
    write(archive / FILE, CLEAN + "112,Senate,3\n112,Senate,4,2011-03-01,1,four,1,1,,,,\n")
    found = parse("voteview")
    assert len(found["rollcalls"]) == 2
    assert [row["reason"] for row in found["set_aside"]] == [
        "3 fields where 12 belong",
        "clerk_rollnumber cannot be 'four'",
    ]


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        ("2011-02-03", "215-03-27", "date cannot be '215-03-27'"),
        ("2011-02-03", "11-02-03", "date cannot be '11-02-03'"),
        ("2011-02-03", "2105-03-27", "date cannot be '2105-03-27'"),
        ("Senate,2", "x,2", "chamber cannot be 'x'"),
        ("112,Senate,2", "121,Senate,2", "congress cannot be '121'"),
        (",1,99,", ",1,990,", "nay_count cannot be '990'"),
    ],
)
def test_a_value_that_cannot_be_true_costs_only_its_row(archive, parse, old, new, reason):
    write(archive / FILE, CLEAN.replace(old, new))
    found = parse("voteview")
    assert (len(found["rollcalls"]), [row["reason"] for row in found["set_aside"]]) == (1, [reason])


def test_a_quote_that_swallows_roll_calls_is_an_error(archive, parse):
    write(archive / FILE, CLEAN.replace("On Passage", '"On Passage'))
    with pytest.raises(UserError, match="a quote is not closed in the row '112,Senate,1,"):
        parse("voteview")


@pytest.mark.parametrize("amount", ["1e999", "-1e300", "inf"])
def test_an_impossible_amount_is_set_aside(archive, parse, amount):
    write(
        archive / "fec/2012/pas2.txt",
        "".join(f"{'|' * 14}{sum}{'|' * 7}{n}\n" for n, sum in enumerate([5, amount])),
    )
    found = parse("fec")
    assert ([row["transaction_amt"] for row in found["pas2"]], len(found["set_aside"])) == ([5], 1)


def test_fec_quotes_are_just_characters(archive, parse):
    write(
        archive / "fec/2012/cn.txt",
        'H0OH00001|"BUD ALDER|||OH|||||C1|||||\nH0OH00002|BIRCH, BO|||OH||||||||||\n',
    )
    assert [(row["cand_name"], row["cycle"]) for row in parse("fec")["cn"]] == [
        ('"BUD ALDER', 2012),
        ("BIRCH, BO", 2012),
    ]


def test_an_unquoted_thomas_id_is_not_octal(archive, parse):
    person = (
        "- {id: {bioguide: X000001, thomas: 00172}, name: {first: No, last: Alder, middle: ~}, terms: []}"
    )
    write(archive / "legislators/legislators-current.yaml", person)
    [row] = parse("legislators")["people"]
    assert (row["thomas_id"], row["first_name"], row["middle_name"]) == ("00172", "No", None)


def test_the_assignments_header_need_not_come_first(archive, parse):
    seat = [112, 305, 7, "Alder, Ann", 1, 1, "2011-02-03", "", "", 11, "OH"]
    workbook(
        archive / "committees/senate_assignments.xls", [["Senate assignments"], ASSIGNMENTS_HEADER, [], seat]
    )
    [row] = parse("assignments")["assignments"]
    assert (row["chamber"], row["role_code"], row["assigned_on"], row["ended_on"]) == (
        "senate",
        11,
        date(2011, 2, 3),
        None,
    )
