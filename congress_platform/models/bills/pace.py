"""Following the sitting Congress: whether more of its bills take a step than in earlier ones, or fewer.

Every two weeks a ridge regression corrects the log odds, from the Congress's own bills so far. Most are undecided,
so each is expected to be out only as often as earlier ones that took the step had taken it after so long a wait.
A bill here has the `chance` that it was given, the day it was `waiting_from`, and any day the step was `taken_on`.
"""

import numpy as np
import pandas as pd
from scipy import sparse
from scipy.special import expit, logit

from congress_platform.core.congresses import first_day, last_day
from congress_platform.features.bills.combined import can_become_law
from congress_platform.models.logistic import fit_logistic

REFIT_DAYS, LENGTH = 14, 731
LAG_CONGRESSES, LAG_DRAWS = 4, 4
# The prior deviation, in log odds, of a correction for all bills, for a chamber's, and for a committee's.
COMMITTEE_SCALES = (0.2, 0.2, 0.25)
FULL_WEIGHT_FROM = 365  # the first months say little of a Congress, so they count in proportion
FEWEST_SURVIVORS = 50


def _terms(bills: pd.DataFrame) -> list[pd.Series]:
    kind = pd.Series(np.where(can_become_law(bills), "bills", "resolutions"), bills.index)
    chamber = np.where(bills.is_senate_bill > 0, " senate", " house")
    return [kind, kind + chamber, kind + " " + bills.committee_ids.fillna("").str.partition(" ")[0]]


def _waiting(bills: pd.DataFrame) -> pd.DataFrame:
    """Those that did not get out on their first day, with days counted from the Congress's first."""
    began = pd.to_datetime(bills.congress.map({n: first_day(n) for n in bills.congress.unique()}))
    filed, out = ((days - began).dt.days for days in (bills.waiting_from, bills.taken_on))
    bills = bills.assign(filed=filed, out=out)
    return bills[~(bills.out <= bills.filed) & ~(bills.chance >= 1)].reset_index(drop=True)


def _lag_terms(bills: pd.DataFrame, day: np.ndarray | int) -> pd.DataFrame:
    age, odds = np.log1p(day - bills.filed), logit(bills.chance.fillna(0.3)).clip(-5, 4)
    senate, resolution, time = bills.is_senate_bill, 1.0 * ~can_become_law(bills), day / LENGTH
    kinds = {
        "all": 1.0,
        "odds": odds,
        "senate": senate,
        "resolution": resolution,
        "both": senate * resolution,
    }
    found = {
        **kinds,
        **{f"{name}_by_age": value * age / 3 for name, value in kinds.items()},
        "age_squared": age**2 / 5,
        "life_left": np.log(np.maximum(LENGTH - day, 1) / np.maximum(LENGTH - bills.filed, 1)),
        "time": time,
        "time_squared": time**2,
        "senate_by_time": senate * time,
        "filed": bills.filed / LENGTH,
    }
    return pd.DataFrame(found, bills.index)


def fit_lags(past: pd.DataFrame) -> pd.DataFrame | None:
    """How likely a bill that takes the step in the end is to have taken it by a day."""
    survivors = _waiting(past[past.taken_on.notna()])
    if len(survivors) < FEWEST_SURVIVORS:
        return None
    rows = survivors.loc[survivors.index.repeat(LAG_DRAWS)].reset_index(drop=True)
    waited = np.random.default_rng(0).random(len(rows)) ** 1.5 * (LENGTH - rows.filed).clip(lower=0)
    day = (rows.filed + waited.astype(int)).to_numpy()
    weights = fit_logistic(_lag_terms(rows, day), (rows.out <= day).to_numpy(float), np.ones(len(rows)), 1.0)
    return weights.rename_axis("term").reset_index(name="weight")


def _correction(
    terms: sparse.csr_matrix, odds: np.ndarray, due: np.ndarray, is_out: np.ndarray, weight: float
) -> np.ndarray:
    """A bill is out with its corrected chance times `due`."""
    from scipy import optimize  # slow to import, and commands only predict

    def loss_and_gradient(shifts: np.ndarray) -> tuple[float, np.ndarray]:
        chance = expit(odds + terms @ shifts)
        so_far = np.clip(chance * due, 1e-9, 1 - 1e-9)
        loss = -np.log(np.where(is_out, so_far, 1 - so_far)).sum()
        slope = ((so_far - is_out) * (1 - chance) / (1 - so_far)) @ terms
        return weight * loss + shifts @ shifts / 2, weight * slope + shifts

    return optimize.minimize(loss_and_gradient, np.zeros(terms.shape[1]), jac=True, method="L-BFGS-B").x


def follow_pace(
    bills: pd.DataFrame, lags: pd.DataFrame, until: pd.Timestamp, deviations: tuple[float, ...]
) -> pd.DataFrame | None:
    """The corrections from each `known_on` up to `until`, each from the days before it alone."""
    congress, bills = int(bills.congress.iloc[0]), _waiting(bills.dropna(subset="chance"))
    began, parts = pd.Timestamp(first_day(congress)), []
    if bills.empty:
        return None
    codes, names = pd.factorize(pd.concat(_terms(bills)[: len(deviations)]), sort=True)
    scales = np.repeat(deviations, len(bills))
    terms = sparse.csr_matrix((scales, (np.tile(bills.index, len(deviations)), codes)))
    scale = pd.Series(scales).groupby(codes).first().to_numpy()
    for day in range(REFIT_DAYS, (min(until, pd.Timestamp(last_day(congress))) - began).days + 1, REFIT_DAYS):
        filed = bills[bills.filed < day]
        if len(filed):
            seen = terms[filed.index].getnnz(axis=0) > 0
            shifts = _correction(
                terms[filed.index][:, seen],
                logit(filed.chance.to_numpy()),
                expit(_lag_terms(filed, day - 1) @ lags.set_index("term").weight).to_numpy(),
                (filed.out < day).to_numpy(),
                min(day / FULL_WEIGHT_FROM, 1),
            )
            found = {
                "known_on": began + pd.Timedelta(days=day),
                "term": names[seen],
                "weight": shifts * scale[seen],
            }
            parts.append(pd.DataFrame(found).round({"weight": 4}))
    return pd.concat(parts) if parts else None


def pace_shift(bills: pd.DataFrame, days: pd.Series, pace: pd.DataFrame) -> np.ndarray:
    """What the correction in force on each day adds to each bill's log odds."""
    shift = np.zeros(len(bills))
    for congress, own in pace.groupby("congress"):
        chosen = (bills.congress == congress).to_numpy()
        if chosen.any():
            weights = own.pivot(index="known_on", columns="term", values="weight").fillna(0)
            refit = np.searchsorted(
                weights.index.to_numpy("datetime64[D]"), days[chosen].to_numpy("datetime64[D]"), "right"
            )
            padded = np.pad(
                weights.to_numpy(), ((1, 0), (0, 1))
            )  # before the first refit, and for a new term
            shift[chosen] = sum(
                padded[refit, weights.columns.get_indexer(term)] for term in _terms(bills[chosen])
            )
    return shift
