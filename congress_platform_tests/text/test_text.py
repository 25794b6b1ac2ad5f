import numpy as np
import pandas as pd
import pytest
from scipy import sparse
from sklearn.linear_model import LogisticRegression

from congress_platform.features.text.regression import fit_ridge
from congress_platform.features.text.similarity import Weighting, nearest
from congress_platform.features.text.words import indicators, terms, vocabulary


def test_terms_lose_case_punctuation_and_the_value_of_numerals():
    assert terms(pd.Series(["Títle 38, title $1,000.50!", None]), pairs=True).tolist() == [
        "0 0_title title title_0",
        "",
    ]


def test_the_vocabulary_keeps_terms_within_its_bounds():
    documents = pd.Series(["a b", "a b c", "a", None])
    known = vocabulary(documents, fewest=2, most=2).index
    assert known.tolist() == ["b"] and indicators(documents, known).toarray().ravel().tolist() == [1, 1, 0, 0]


def test_a_similarity_does_not_depend_on_later_documents():
    weighting, pool = (
        Weighting(pd.Series(["tax farm", "tax bank", "visa"])),
        pd.Series(["tax farm", "farm drone", "drone", "drone tax"]),
    )
    found = [
        nearest(*weighting.vectors(pd.Series(["farm drone"]), pool[:size]), 5, 0.01, before=np.array([2]))
        for size in (2, 4)
    ]
    pd.testing.assert_frame_equal(*found)
    assert found[0].match.tolist() == [1, 0] and found[0].similarity[0] == 1


def test_ridge_equals_scikit_learns():
    rng = np.random.default_rng(0)
    features = rng.normal(size=(200, 3))
    outcome = features[:, 0] + rng.normal(size=200) > 0.5
    peer = LogisticRegression(alpha=2, tol=1e-8).fit(features, outcome)
    assert fit_ridge(sparse.csr_matrix(features), outcome, 2.0) == pytest.approx(
        np.r_[peer.coef_[0], peer.intercept_], abs=0.01
    )
