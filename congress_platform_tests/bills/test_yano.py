import numpy as np
import pandas as pd
import pytest

from congress_platform.features.text.words import terms
from congress_platform.studies.yano.categories import category_indicators, labels_of
from congress_platform.studies.yano.hindsight import chair_proxies
from congress_platform.studies.yano.model import metadata_indicators
from congress_platform.studies.yano.proxy_votes import expected_yeas
from congress_platform_tests.support.pipeline import rows


def test_the_eleven_families():
    bill = {
        "congress": 111,
        "introduced_on": pd.Timestamp("2011-01-02"),
        "sponsor_id": "X1",
        "party": "Democrat",
        "state": "OH",
    }
    bills = pd.DataFrame(
        [
            {**bill, "in_majority": True, "on_committee": True, "chairs_committee": chairs}
            for chairs in (True, False)
        ]
    )
    chair, member = (set(row.dropna()) for _, row in pd.concat(metadata_indicators(bills), axis=1).iterrows())
    assert len(chair) == 11
    assert {"year:2", "month:1", "majority_sponsor:X1"} <= member
    assert chair - member == {"chairs_committee:yes", "chairing_sponsor:X1"}


def test_categories_are_rule_labelled_unless_the_user_has_labelled_the_bill():
    titles = ["For the relief of Ann Alder.", "Making appropriations for tests.", "To designate a test."] * 5
    bills = pd.DataFrame(
        {
            "bill_id": [f"hr{n}-111" for n in range(15)],
            "title": titles,
            "terms_found": terms(pd.Series(titles)),
        }
    )
    labels = labels_of(bills, pd.DataFrame({"bill_id": ["hr2-111"], "functional_category": ["important"]}))
    assert labels.idxmax(axis=1)[[0, 1, 2, 5]].tolist() == ["trivial", "recurring", "important", "trivial"]
    features = category_indicators(bills, labels, bills)
    assert len(features) == 6 and features[0][0] == "category:trivial_penalty1_bin3" != features[0][1]


def test_a_proxy_vote_by_hand():
    found = expected_yeas(np.array([[1.0, 0.0, 0.5]]), np.array([[1, -1, 0]]))
    assert found[0, 0] == pytest.approx(np.e / (np.e + 1))


def test_the_planted_power_of_chairs_and_words_is_recovered(demo):
    strongest = (
        "select arg_max(feature, weight), arg_min(feature, weight) from feature_impacts "
        "where congress = 114 and model = '{}' and feature similar to '{}'"
    )
    assert rows(demo, strongest.format("yano_metadata", ".*"))[0][0] == "chairs_committee:yes"
    best, worst = rows(demo, strongest.format("yano_words", "(title|body):.*"))[0]
    assert "designate" in best and "abolish" in worst


def test_each_rung_beats_the_base_rate_and_only_ended_congresses_are_scored(demo):
    losses = dict(
        rows(
            demo,
            "select model, avg(value) from metrics where task = 'survived_committee' "
            "and metric = 'log_loss' and split like '11_:hr' group by 1",
        )
    )
    assert (
        losses["yano_words"] < losses["yano_metadata"] < 0.95 * losses["base_rate"]
        and losses["best"] < losses["yano_metadata"]
    )
    assert rows(
        demo, "select distinct split from metrics where task = 'enacted' and split like '11_:hr' order by 1"
    ) == [("112:hr",), ("113:hr",)]


def test_a_proxy_vote_sees_the_bills_own_vote_only_with_hindsight():
    bills = pd.DataFrame(
        {
            "bill_id": ["old", "liked", "disliked"],
            "congress": [1, 2, 2],
            "title": ["dams", "ferries", "taxes"],
            "chair": "A",
        }
    )
    votes = bills.assign(legislator_id="A", vote=[1, 1, -1])
    assert chair_proxies(bills, votes, 20, sees_own=False)[1:].tolist() == [1, 1]
    assert chair_proxies(bills, votes, 20, sees_own=True)[1:].round(3).tolist() == [1, 0]


def test_the_last_text_is_tried_beside_the_introduced_one_and_whole_texts_are_scored_apart(demo):
    models = rows(
        demo,
        "select distinct model from metrics where task = 'yano_hindsight' and split = '113:folds' order by 1",
    )
    assert models == [("introduced_text",), ("last_text",), ("titles",)]
    assert {"yano_words", "best"} <= {
        name for (name,) in rows(demo, "select model from metrics where split = '113:hr_whole_text'")
    }
