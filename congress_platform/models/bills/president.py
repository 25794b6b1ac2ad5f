"""The last step: whether a measure that both chambers agree on is signed, or survives a veto.

Vetoes are too few to learn from alone. Two small regressions start from what the Constitution and custom suggest,
and earlier Congresses move them.
"""

import numpy as np
import pandas as pd
from scipy.special import expit

from congress_platform.features.bills.combined import can_become_law
from congress_platform.features.progress.stages import AGREED, PASSED_BOTH
from congress_platform.models.bills.partisan import is_party_position
from congress_platform.models.logistic import fit_logistic

PENALTY = 1.0
PRIORS: dict[str, dict[str, float]] = {
    "veto": {
        "usual": -5,
        "blocked": 10,
        "opposed": 4,
        "opposed_twice": 3,
        "facing_opposition": 1,
        "one_party": 1,
        "forced": 3.5,
        "party_position": 2,
    },
    "override": {"usual": -5, "veto_proof": 5, "one_chamber": 2.5, "stale": -3},
}
STALE_DAYS = 45
TWO_THIRDS = 2 / 3


def _veto_terms(rows: pd.DataFrame) -> pd.DataFrame:
    faces_opposition = (rows.has_president < 0) & (rows.has_both_chambers > 0)
    opposed = ((rows.presidents_party_nays.fillna(0) - 0.1) / 0.7).clip(0, 1)
    found = {
        "usual": 1,
        "blocked": (rows.is_blocked > 0) & ((rows.undoes_president > 0) | (rows.has_president < 0)),
        "opposed": opposed,
        "opposed_twice": opposed * (rows.stage_number >= PASSED_BOTH),
        "facing_opposition": faces_opposition,
        "one_party": faces_opposition & (rows.crossing_now == 0) & (rows.cosponsors_now >= 5),
        "forced": faces_opposition & (rows.is_reconciliation > 0),
        "party_position": (rows.has_president < 0) & is_party_position(rows),
    }
    return pd.DataFrame(found, rows.index).astype(float)


def _is_veto_proof(rows: pd.DataFrame) -> pd.Series:
    """Both chambers have agreed, each by two thirds in its last vote."""
    return (rows.stage_number >= AGREED) & (rows.most_nays <= 1 - TWO_THIRDS)


def _override_terms(rows: pd.DataFrame) -> pd.DataFrame:
    found = {
        "usual": 1,
        "veto_proof": _is_veto_proof(rows),
        "one_chamber": rows.overrides > 0,
        "stale": (rows.was_vetoed > 0) & (rows.idle_days > STALE_DAYS),
    }
    return pd.DataFrame(found, rows.index).astype(float)


def fit_president(past: pd.DataFrame) -> dict[str, pd.Series]:
    """From earlier measures on the days of their events. Each measure counts once."""
    sent = past[can_become_law(past) & past.vetoed.notna() & past.enacted.notna() & ~past.is_final]
    waiting, vetoed = sent[sent.was_vetoed == 0], sent[sent.was_vetoed > 0]
    cases = {
        "veto": (waiting, _veto_terms(waiting), waiting.vetoed),
        "override": (vetoed, _override_terms(vetoed), vetoed.enacted),
    }
    return {
        name: fit_logistic(
            terms,
            outcome.to_numpy(float),
            1 / rows.groupby("bill_id").day.transform("size").to_numpy(float),
            PENALTY,
            prior=PRIORS[name],
        )
        for name, (rows, terms, outcome) in cases.items()
    }


def signing_chance(weights: dict[str, pd.Series], rows: pd.DataFrame) -> np.ndarray:
    """Of becoming law once agreed. A constitutional amendment goes to the states instead."""
    veto = np.where(rows.was_vetoed > 0, 1, expit(_veto_terms(rows) @ weights["veto"]))
    override = expit(_override_terms(rows) @ weights["override"]).to_numpy()
    return (1 - veto * (1 - override)) * (can_become_law(rows) & (rows.amends_constitution == 0)).to_numpy()
