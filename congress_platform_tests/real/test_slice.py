import csv
from datetime import date

from congress_platform_tests.real.conftest import SHARED
from congress_platform_tests.support.deletion import PREDICTIONS, assert_same_predictions, delete_after
from congress_platform_tests.support.pipeline import build, new_home, one, rows


def test_outcome_counts_equal_the_reference(real_slice):
    with (SHARED / "reference" / "outcome-counts.csv").open() as file:
        expected = [
            line for line in csv.reader(file) if line[0] in ("113", "114") and line[1] in ("s", "sjres")
        ]
    found = rows(
        real_slice,
        """select congress, bill_type, count(*), count_if(reported), count_if(survived_committee),
            count_if(passed_origin), count_if(enacted)
        from bills join bill_outcomes using (bill_id, congress) where not is_reserved and chamber = 'senate'
            group by all order by all""",
    )
    assert [list(map(str, row)) for row in found] == expected


def test_people_are_resolved(real_slice):
    for table, column in (
        ("bills", "sponsor_id"),
        ("cosponsorships", "legislator_id"),
        ("member_votes", "legislator_id"),
    ):
        assert one(real_slice, f"select count({column}) / count(*) from {table}") >= 0.999


def test_deleting_the_future_changes_no_prediction(real_slice, parsed, tmp_path):
    day = date(2015, 6, 15)
    archive = delete_after(real_slice, tmp_path / "archive", day)
    home = new_home(tmp_path / "home", parsed)
    assert_same_predictions(real_slice, build(home, archive, *PREDICTIONS), day)
