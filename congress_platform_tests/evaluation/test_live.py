from datetime import date

import pandas as pd
import pytest

from congress_platform.evaluation.live import cases, forecasts_to_score, score_live
from congress_platform.timeline.record import Record, Scope
from congress_platform.warehouse.ledger import Entry
from congress_platform_tests.support.pipeline import one, result

SPRING, SUMMER = date(2013, 5, 1), date(2013, 7, 2)


@pytest.fixture
def score(demo, tmp_path):
    """The live record of a ledger that gave every bill of a Congress these chances on these days."""

    def run(congress, chances):
        bills, said = result(demo, "bill_metadata").query("congress == @congress"), []
        for day, chance in chances.items():
            rows = bills.loc[bills.introduced_on <= day, ["bill_id"]]
            path = tmp_path / f"{day}.parquet"
            rows.assign(as_of=day, stage="introduced", p_survive=chance, p_enact=chance).to_parquet(path)
            said.append(Entry(path, day, congress, 1, None))
        record = Record(Scope(demo.marts, ("bill_outcomes", "congresses"), congress, congress))
        rates = pd.read_parquet(demo.results / f"later_rates/{congress}.parquet")
        bills = bills.astype({"introduced_on": "datetime64[ms]"})
        found = score_live(congress, cases(forecasts_to_score(said), record, bills, rates))
        return found.set_index(["task", "model", "split", "metric"]).sort_index()

    return run


def test_an_ended_congress_is_scored_on_what_was_undecided_when_we_spoke(demo, score):
    found = score(113, {SPRING: 0.25, date(2013, 5, 2): 0.9, SUMMER: 0.5}).loc["live_survived_committee"]
    undecided = f"""from bill_outcomes join bills using (bill_id, congress) where congress = 113
        and introduced_on <= '{SPRING}' and coalesce(survived_committee_on > '{SPRING}', true)"""
    brier = found.loc["published", f"113:{SPRING}", "brier"]
    assert brier.rows == one(demo, f"select count(*) {undecided}")
    assert brier.value == pytest.approx(
        one(demo, f"select avg((survived_committee::int - 0.25) ** 2) {undecided}")
    )
    assert {*found.loc["stage_base_rate"].index.unique("split")} == {
        f"113:{name}" for name in (SPRING, SUMMER, "first_said")
    }


def test_a_bill_counts_once_with_its_first_forecast(score):
    first = score(113, {SPRING: 0.25, date(2013, 5, 2): 0.25, date(2013, 5, 3): 0.9})
    expected = first.loc["live_enacted", "published", "113:first_said", "expected_in_all"]
    assert expected.value / expected.rows == pytest.approx(0.25, abs=0.02)


def test_while_a_congress_sits_no_score_takes_the_undecided_for_failures(score):
    found = score(114, {date(2015, 9, 1): 0.2}).loc["live_enacted", "published", "114:first_said_so_far"]
    assert {*found.index} == {"auc", "average_precision", "decided", "succeeded", "expected_in_all"}
    assert 0 < found.value.succeeded <= found.value.decided < found.rows.decided
