import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from sklearn import metrics

from congress_platform.evaluation.scores import resampling_weights, score, weighted_scores

CASES = st.lists(
    st.tuples(st.booleans(), st.sampled_from([0.05, 0.3, 0.5, 0.6, 0.95]), st.integers(0, 3)),
    min_size=2,
    max_size=30,
)


@given(CASES)
def test_scores_equal_scikit_learns_with_ties_and_weights(cases):
    outcome, chance, weights = map(np.array, zip(*cases, strict=True))
    assume(len(set(outcome[weights > 0])) == 2)
    found = weighted_scores(outcome, chance, weights[None, :].astype(float))
    peers = {
        "auc": metrics.roc_auc_score,
        "average_precision": metrics.average_precision_score,
        "log_loss": metrics.log_loss,
        "brier": metrics.brier_score_loss,
    }
    for name, peer in peers.items():
        assert found[name][0] == pytest.approx(peer(outcome, chance, sample_weight=weights)), name
    assert found["f1"][0] == pytest.approx(metrics.f1_score(outcome, chance > 0.5, sample_weight=weights))


def test_calibration_error_by_hand():
    found = {
        name: value for name, value, *_ in score(np.array([0, 0, 1, 1]), np.array([0.25, 0.25, 0.25, 0.85]))
    }
    assert found["calibration_error"] == pytest.approx((3 * (1 / 3 - 0.25) + 0.15) / 4)


def test_an_undefined_metric_is_left_out():
    assert "auc" not in {name for name, *_ in score(np.zeros(5), np.full(5, 0.1))}


def test_a_cluster_is_drawn_whole():
    weights = resampling_weights(4, np.array(["a", "b", "a", "c"]))
    assert (weights[:, 0] == weights[:, 2]).all() and (weights[:, 0] != weights[:, 1]).any()
