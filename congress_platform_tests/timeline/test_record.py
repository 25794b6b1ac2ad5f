from datetime import date

import pandas as pd
import pytest

from congress_platform.timeline.dating import DATING
from congress_platform.timeline.record import Record
from congress_platform_tests.support.pipeline import rows

DAY = date(2015, 9, 1)


def test_no_table_shows_a_later_date(demo):
    record = Record(demo.marts, DATING, DAY)
    for name in DATING:
        relation = record.relation(name)
        dated = [
            column for column, kind in zip(relation.columns, relation.types, strict=True) if kind == "DATE"
        ]
        for column in dated if name != "congresses" else ["complete_through"]:
            assert (relation.max(column).fetchall()[0][0] or DAY) <= DAY, (name, column)
    assert record.query("select count(*) as n from nominate_scores").n[0] == 0
    assert record.query("select count(current_title) as n from bills where congress = 114").n[0] == 0


def test_facts_answer_for_each_rows_own_day(demo):
    [(bill, member, joined, left)] = rows(
        demo,
        "select bill_id, legislator_id, joined_on, withdrawn_on from cosponsorships "
        "where withdrawn_on is not null order by all limit 1",
    )
    days = pd.to_datetime([joined, joined, left, left]) - pd.to_timedelta([1, 0, 1, 0], "D")
    asked = pd.DataFrame({"n": range(4), "bill_id": bill, "legislator_id": member, "day": days})
    record, on = Record(demo.marts, ["cosponsorships"]), ["bill_id", "legislator_id"]
    assert record.facts("cosponsorships", asked, on, ["joined_on"], in_force=True).n.tolist() == [1, 2]
    assert record.facts("cosponsorships", asked, on, ["withdrawn_on"]).withdrawn_on.notna().tolist() == [
        False,
        False,
        True,
    ]
    assert record.on(joined).facts("cosponsorships", asked, on, ["withdrawn_on"]).withdrawn_on.isna().all()


def test_a_step_reaches_only_the_marts_that_it_declares(demo):
    with pytest.raises(KeyError):
        Record(demo.marts, ["bills"]).facts("bill_stages", pd.DataFrame(), ["bill_id"], ["stage"])


def test_a_running_congress_gives_no_training_rows_not_even_its_successes(demo):
    record = Record(demo.marts, ["bill_outcomes", "congresses"])
    assert rows(demo, "select bool_or(enacted) from bill_outcomes where congress = 114") == [(True,)]
    assert set(record.training_outcomes(115).congress) == {111, 112, 113}
    assert set(record.training_outcomes(113).congress) == {111, 112}
