from datetime import date

import duckdb
import pandas as pd
import pytest

from congress_platform.timeline.dating import DATING
from congress_platform.timeline.record import Record, Scope, Timeline
from congress_platform_tests.support.pipeline import result, rows

DAY = date(2015, 9, 1)


def test_no_table_shows_a_later_date(demo):
    record = Record(Scope(demo.marts, tuple(DATING), day=DAY))
    for name in DATING:
        relation = record.database.table(name)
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
    record, on = Timeline(Scope(demo.marts, ("cosponsorships",))), ["bill_id", "legislator_id"]
    assert record.facts("cosponsorships", asked, on, ["joined_on"], in_force=True).n.tolist() == [1, 2]
    assert record.facts("cosponsorships", asked, on, ["withdrawn_on"]).withdrawn_on.notna().tolist() == [
        False,
        False,
        True,
    ]
    counted = record.totals(
        "cosponsorships", asked, on, {"days": "sum(asked_day - joined_on + n)"}, in_force=True
    )
    assert counted.days.astype(float).fillna(-1).tolist() == [-1, 1, (left - joined).days + 1, -1]
    assert record.on(joined).facts("cosponsorships", asked, on, ["withdrawn_on"]).withdrawn_on.isna().all()


def test_an_asset_reaches_only_the_marts_that_it_declares(demo):
    record = Record(Scope(demo.marts, ("bills",)))
    with pytest.raises(KeyError):
        record.facts("bill_stages", pd.DataFrame(), ["bill_id"], ["stage"])
    with pytest.raises(duckdb.CatalogException):
        record.query("from bill_stages")


@pytest.mark.parametrize("kind", [Timeline, Record])
def test_no_way_in_gives_a_later_day_or_congress(demo, kind):
    cap, far = date(2013, 6, 1), date(2016, 6, 1)
    asked = result(demo, "bill_metadata")[["bill_id"]].assign(day=pd.Timestamp(far))
    scopes = {cap: {"day": cap}, date(2015, 1, 3): {"last": 113}}
    for limit, options in scopes.items():
        handed = kind(Scope(demo.marts, ("bills", "bill_actions"), **options))
        latest = [
            handed.query("select max(introduced_on) from bills").iloc[0, 0],
            handed.on(far).query("select max(introduced_on) from bills").iloc[0, 0],
            handed.facts("bill_actions", asked, ["bill_id"], ["acted_on"]).acted_on.max(),
        ]
        assert all(pd.Timestamp(2013, 5, 1) < day <= pd.Timestamp(limit) for day in latest)


@pytest.mark.parametrize(
    "query", ["from bill_outcomes", "from bill_actions", "select current_title from bills"]
)
def test_feature_code_can_query_nothing_that_happened_after_introduction(demo, query):
    scope = Scope(demo.marts, ("bills", "bill_actions", "bill_outcomes"))
    assert len(Record(scope).query(query))
    with pytest.raises((duckdb.CatalogException, duckdb.BinderException)):
        Timeline(scope).query(query)


def test_a_running_congress_gives_no_training_rows_not_even_its_successes(demo):
    assert rows(demo, "select bool_or(enacted) from bill_outcomes where congress = 114") == [(True,)]
    assert set(result(demo, "training_outcomes").congress) == {111, 112, 113}
