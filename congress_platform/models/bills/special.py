"""Procedures that too few measures have for trees to find: terms of a regression, and chances that are floors."""

import numpy as np
import pandas as pd
from scipy.special import logit

from congress_platform.core.congresses import BILL_KINDS
from congress_platform.features.progress.stages import PASSED_ORIGIN

FLOOR_DAYS = 10
DEADLINE = 30  # days before the Congress ends
STALLED = 75  # days in the second chamber; the Review Act's protection from a filibuster runs out
# Log odds from which a term starts, where the Congresses at hand may have no example.
PRIORS = {"passed_both": {"piecemeal": -2.5, "reconciliation_alone": -5.0}}


def _is_defence_bill(rows: pd.DataFrame) -> pd.Series:
    """The versions that are filed by request and then dropped never had much of a chance."""
    return (rows.is_defence_bill > 0) & (rows.first_survival > 0.5)


def _is_houses_defence_bill(rows: pd.DataFrame) -> pd.Series:
    """The House passes one a year, and waiting is no bad sign for it until the Congress's last weeks."""
    return _is_defence_bill(rows) & (rows.is_senate_bill == 0) & (rows.time_left > DEADLINE)


def _majority_suffices(rows: pd.DataFrame) -> pd.Series:
    return (rows.has_limited_debate > 0) & (rows.has_both_chambers > 0)


def _is_unopposed(rows: pd.DataFrame) -> pd.Series:
    """A measure that one party can enact alone. Trees take its party-line vote for the end of the road."""
    is_stalled = (rows.stage_number == PASSED_ORIGIN) & (rows.days_at_stage > STALLED)
    is_open = ~is_stalled & ~(rows.companion_lead > 0) & (rows.time_left > DEADLINE)
    is_resolution = (rows.measure_kind == BILL_KINDS["hjres"]) & (rows.is_blocked == 0)
    is_houses_reconciliation = (rows.is_reconciliation > 0) & (rows.is_senate_bill == 0)
    return (
        _majority_suffices(rows)
        & (rows.has_president > 0)
        & (is_resolution | is_houses_reconciliation)
        & is_open
    )


def rule_terms(rows: pd.DataFrame, is_next: np.ndarray) -> pd.DataFrame:
    """For one step. `is_next` says for which rows it is the next."""
    is_on_floor = is_next & (rows.days_since_floor < FLOOR_DAYS)
    found = {
        "limited_debate": rows.has_limited_debate > 0,
        "majority_suffices": _majority_suffices(rows),
        "needs_two_thirds": rows.amends_constitution > 0,
        "defence_bill": _is_defence_bill(rows),
        "continuing": rows.is_continuing > 0,
        "piecemeal": rows.is_piecemeal > 0,
        "reconciliation_alone": (rows.is_reconciliation > 0) & (rows.is_blocked > 0),
        "on_the_floor": is_on_floor,
        "has_cloture": is_on_floor & (rows.cloture_state == 2),
        "lost_cloture": is_next & (rows.cloture_state < 0),
    }
    return pd.DataFrame(found).astype(float)


def fit_floors(step: str, rows: pd.DataFrame) -> dict[str, float]:
    """For each floor, the log odds with which earlier measures took this step."""
    peers = {"least_for_defence": _is_houses_defence_bill(rows)}
    if step == "passed_both":
        peers["least_for_unopposed"] = _majority_suffices(rows)
    taken = {name: rows[chosen].groupby("bill_id")[step].first() for name, chosen in peers.items()}
    return {name: logit((own.sum() + 0.5) / (len(own) + 1)) for name, own in taken.items() if len(own)}


def least_odds(weights: dict[str, pd.Series], step: str, rows: pd.DataFrame) -> np.ndarray:
    """The floor under each row's log odds of this step, or NaN."""
    kinds = {
        "least_for_defence": _is_houses_defence_bill(rows),
        "least_for_unopposed": _is_unopposed(rows),
    }
    floors = [weights.get(name, {}).get(step, np.nan) for name in kinds]
    return np.select(list(kinds.values()), floors, np.nan)
