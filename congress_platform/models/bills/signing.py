"""The chance that a member cosponsors a bill before the Congress ends: a logistic regression, and its baseline."""

import numpy as np
import pandas as pd
from scipy.special import expit

from congress_platform.features.bills.signing import SIGNING_FEATURES
from congress_platform.models.logistic import fit_logistic

CONGRESSES, PENALTY = 2, 1.0
MODELS = {
    "best": list(SIGNING_FEATURES),
    "party_and_habit": ["habit", "same_party", "all_signers", "log_age", "log_time_left"],
}
# These count differently across the aisle: a bill that one party has signed by the dozen draws only more of that party.
ACROSS_THE_AISLE = ["all_signers", "party_signers", "affinity", "same_state", "is_on_committee"]
CASE_DAYS_LEFT = 230  # the fewest that a case has; with fewer, the chance shrinks in proportion


def _terms(cases: pd.DataFrame, model: str) -> pd.DataFrame:
    terms = cases[MODELS[model]].assign(constant=10.0)  # a large unit spares it the penalty
    if model == "best":
        terms = terms.assign(
            **{f"{name}_across": cases[name] * (1 - cases.same_party) for name in ACROSS_THE_AISLE}
        )
    return terms.assign(log_time_left=terms.log_time_left.clip(lower=np.log1p(CASE_DAYS_LEFT)))


def fit_signing(past: pd.DataFrame) -> pd.DataFrame:
    signed, weights = past.signed_later.to_numpy(float), np.ones(len(past))
    fits = {model: fit_logistic(_terms(past, model), signed, weights, PENALTY) for model in MODELS}
    return pd.concat(fits, names=["model", "term"]).reset_index(name="weight")


def signing_chance(weights: pd.DataFrame, cases: pd.DataFrame, model: str = "best") -> pd.Series:
    own = weights[weights.model == model].set_index("term").weight
    return expit(_terms(cases, model) @ own) * np.minimum(np.expm1(cases.log_time_left) / CASE_DAYS_LEFT, 1)


def backtest(weights: pd.DataFrame, cases: pd.DataFrame) -> pd.DataFrame:
    keys = cases[["bill_id", "legislator_id", "known_on"]]
    return pd.concat(
        keys.assign(model=model, probability=signing_chance(weights, cases, model)) for model in MODELS
    )
