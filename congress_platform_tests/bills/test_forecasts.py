import numpy as np
import pandas as pd
import pytest
from sklearn.metrics import roc_auc_score

from congress_platform.answers.draft_features import congress_record, earlier_outcomes, filing_features
from congress_platform.answers.published import Release
from congress_platform.checks.expectations import evaluate
from congress_platform.core.database import memory_database
from congress_platform.features.bills.feature_names import FEATURES
from congress_platform.features.bills.filing import Filing, read_filing
from congress_platform.models.bills.backtests import training_rows
from congress_platform.models.bills.body import fit_body, with_body
from congress_platform.models.bills.introduction import LIGHT, TARGETS, BillTrees
from congress_platform.tables.bills import not_too_good
from congress_platform_tests.support.pipeline import one, result, rows


def test_open_bills_are_forecast_and_what_has_happened_is_certain(demo):
    assert rows(demo, "select bill_id from bill_forecasts order by 1") == rows(
        demo, "select bill_id from bills where congress = 114 order by 1"
    )
    assert rows(
        demo,
        """select bool_and((p_survive = 1) = survived_committee), bool_and((p_enact = 1) = enacted),
            bool_and(p_enact > 0 and p_enact <= p_survive)
        from bill_forecasts join bill_outcomes using (bill_id)""",
    ) == [(True, True, True)]


def test_a_bill_ignored_for_a_year_has_faded(demo):
    ratio = """select avg(p_survive) / avg(probability) from bill_forecasts join bill_backtests using (bill_id)
        join bills using (bill_id)
        where model = 'best' and target = 'survived_committee' and stage = 'introduced'
            and as_of - introduced_on > 365"""
    assert one(demo, ratio) < 0.2


def test_with_shuffled_labels_auc_falls_to_chance(demo):
    known = training_rows(result(demo, "bill_features"), result(demo, "training_outcomes"))
    past, bills = known.query("congress < 113"), known.query("congress == 113")

    def auc(rows):
        return roc_auc_score(
            bills.survived_committee, BillTrees(size=LIGHT).fit(rows).predict_proba(bills)[:, 0]
        )

    shuffled = [
        past.assign(**past[list(TARGETS)].sample(frac=1, random_state=seed).set_axis(past.index))
        for seed in range(8)
    ]
    assert auc(past) > 0.78
    assert np.mean([auc(rows) for rows in shuffled]) == pytest.approx(0.5, abs=0.06)


def test_text_reorders_bills_but_its_absence_lifts_none():
    rng = np.random.default_rng(0)
    words = pd.Series(rng.choice(["good", "bad", "a", "b", "c"], 1000))
    outcome, chance = (
        rng.random(1000) < words.map({"good": 0.3, "bad": 0.01}).fillna(0.05),
        np.full(1000, 0.2),
    )
    weights = fit_body(words, chance, outcome.to_numpy(float))
    assert with_body(chance, words, weights).mean() == pytest.approx(0.2)
    good, bad, absent = with_body(chance[:3], pd.Series(["good", "bad", None]), weights)
    assert good > absent == 0.2 > bad


def test_taking_text_away_does_not_raise_forecasts(demo):
    means = dict(
        rows(
            demo,
            "select model, avg(probability) from bill_backtests where congress = 114 "
            "and target = 'survived_committee' group by 1",
        )
    )
    assert means["best_without_pace"] != means["best_without_text"] < means["best_without_pace"] + 0.005


def test_a_score_too_good_to_be_true_raises_a_check():
    with memory_database() as database:
        database.execute(
            """create table bill_metrics as select 'enacted' as task, 'auc' as metric, '113:bills' as split,
                false as is_simulated,
            unnest(['honest', 'leaky']) as model, unnest([0.92, 0.97])::double as value"""
        )
        [check] = evaluate("bill_metrics", [not_too_good("bill_metrics", "enacted", "auc", 0.945)], database)
    assert (check.passed, check.examples) == (False, ["leaky: 0.97"])


def test_a_draft_gets_the_features_that_the_same_bill_got_when_filed(demo):
    release = Release(demo)
    whole, bill_id = read_filing(congress_record(release, 114), 114), "hr300-114"
    alone = Filing(
        *(
            frame[frame.bill_id == bill_id].reset_index(drop=True)
            for frame in (whole.bills, whole.referrals, whole.signed)
        )
    )
    stored = result(demo, "bill_features").query("bill_id == @bill_id").reset_index(drop=True)
    drafted, *_ = filing_features(release, alone, earlier_outcomes(release, 114))
    pd.testing.assert_frame_equal(drafted[list(FEATURES)].astype(float), stored[list(FEATURES)])
