"""The model in use at introduction: boosted trees on every feature, then a small correction from the body text."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Any, Self

import numpy as np
import pandas as pd
from scipy.special import expit, logit

from congress_platform.features.bills.combined import can_become_law
from congress_platform.features.bills.feature_names import FAMILIES
from congress_platform.models.bills.partisan import position_share
from congress_platform.models.trees import fit_trees, log_odds

TARGETS = ("survived_committee", "enacted")
# Party's share of the signers turns upside down when the majority changes; it is kept for description only.
# Past Review Act resolutions nearly all faced a veto, which `blocked_at_first` says without tarring the others.
# Piecemeal funding comes in bursts, years apart, and is left to `signable`.
NEVER = {"republican_share", "is_review_act", "is_piecemeal"}
ONLY_FOR_LAW = {"on_party_issue"}  # a majority reports its own positions as readily as other bills
RISING = (
    *(
        "sponsor_in_majority",
        "sponsor_seated",
        "sponsor_chairs",
        "chair_cosponsors",
        "ranking_cosponsors",
        "seated_majority_cosponsors",
    ),
    *(
        "word_survival",
        "word_enactment",
        "alike_survival",
        "committee_survival",
        "sponsor_survival",
        "reported_at_once",
    ),
    *("pairing_survival", "pairing_enactment"),
)
DESPITE_THE_PRESIDENT = 0.03  # about the share of vetoes that are overridden
PIECEMEAL = 0.4  # such titles read like those of bills that must pass, but are mostly moves in a shutdown
TREES = {"num_leaves": 24, "min_data_in_leaf": 50, "feature_fraction": 0.25, "lambda_l2": 20, "max_bin": 63}
RARE = (
    *("is_senate_bill", "sponsor_in_majority", "is_low_number", "sponsor_leads", "put_on_calendar"),
    *("reported_at_once", "is_appropriation", "is_defence_bill", "has_limited_debate"),
)
RARE_ROUNDS = 12
# With a `feature_fraction` of 1, LightGBM would keep the last tree's sample of the features.
RARE_TREES = {"learning_rate": 0.35, "feature_fraction": 0.999, "extra_trees": False}


@dataclass(frozen=True)
class TrainingSize:
    rounds: int
    learning_rate: float
    congresses: int
    decay: float = 0.8
    resolution_weight: float = 1.0
    rare: tuple[str, ...] = ()
    """Trees that suit most bills hardly move for a kind that has a few dozen, so the last ones split only on these."""
    rare_penalty: int = 2


FULL = TrainingSize(240, 0.09, 7, resolution_weight=0.4, rare=RARE)
LIGHT = TrainingSize(60, 0.16, 3, rare=RARE)
RANDOM_SPLITS = {"extra_trees": True, "feature_fraction": 0.35}


def feature_names(without: Collection[str] = ()) -> list[str]:
    return [
        name
        for family, names in FAMILIES.items()
        if family not in without
        for name in names
        if name not in NEVER
    ]


def congresses_ago(rows: pd.DataFrame) -> pd.Series:
    """0 for the last Congress that has each row's kind of measure: files that lack a kind do not age the others'."""
    return rows.groupby("measure_kind").congress.rank(method="dense", ascending=False) - 1


def boost(
    rows: pd.DataFrame,
    names: list[str],
    target: str,
    size: TrainingSize,
    rising: Collection[str],
    falling: Collection[str] = (),
    start: np.ndarray | None = None,
    settings: Mapping[str, Any] | None = None,
) -> str:
    """Trees for one outcome. Later Congresses count for more."""
    weights = size.decay ** congresses_ago(rows) * np.where(can_become_law(rows), 1, size.resolution_weight)
    options: dict[str, Any] = {
        **TREES,
        **(settings or {}),
        "learning_rate": size.learning_rate,
        "monotone_constraints": [int(name in rising) - int(name in falling) for name in names],
    }
    # A few thousand rows bear neither large trees nor many.
    rounds = size.rounds if len(rows) >= 10_000 else size.rounds // 3
    if len(rows) < 10_000:
        options |= {"num_leaves": 8, "min_data_in_leaf": 20, "learning_rate": 1.5 * size.learning_rate}
        options["extra_trees"] = False
    features, outcome = rows[names].to_numpy(np.float32), rows[target].to_numpy(bool)
    last = RARE_TREES | {
        "lambda_l2": size.rare_penalty,
        "min_data_in_leaf": 3 * size.rare_penalty,
        "feature_contri": [int(name in size.rare) for name in names],
    }
    # What such kinds mean differs between the chambers, so one's bills alone would teach it wrongly for the other.
    finish = (RARE_ROUNDS, last) if size.rare and rows.is_senate_bill.nunique() > 1 else None
    return fit_trees(features, outcome, weights.to_numpy(), rounds, options, start, finish)


def signable(bills: pd.DataFrame) -> np.ndarray:
    """What the rules leave of the chance of law. A constitutional amendment goes to the states, not the President."""
    is_sent = can_become_law(bills) & (bills.amends_constitution == 0)
    kinds = [bills.blocked_at_first > 0, bills.is_piecemeal > 0]
    return np.select(kinds, [DESPITE_THE_PRESIDENT, PIECEMEAL], 1) * is_sent.to_numpy()


def combine(odds: dict[str, np.ndarray], bills: pd.DataFrame) -> np.ndarray:
    """Chances of survival and enactment, a column each, from the three sets of trees' log odds.

    Enactment is the mean, in log odds, of a direct estimate and of survival times enactment once out.
    """
    survive = np.where(bills.reported_at_once > 0, 1, expit(odds["survived_committee"]))
    chained = logit(np.clip(survive * expit(odds["enacted_once_out"]), 1e-9, 1 - 1e-9))
    enact = np.minimum(expit((chained + odds["enacted"]) / 2), survive)
    return np.column_stack([survive, enact * signable(bills) * position_share(bills)])


class BillTrees:
    def __init__(self, without: Collection[str] = (), size: TrainingSize = FULL) -> None:
        names, self.size = feature_names(without), size
        self.names = dict.fromkeys(("enacted", "enacted_once_out"), names)
        self.names["survived_committee"] = [name for name in names if name not in ONLY_FOR_LAW]

    def fit(self, bills: pd.DataFrame) -> Self:
        """`bills` has the features, `congress`, and both outcomes."""
        bills = bills[congresses_ago(bills) < self.size.congresses]
        laws = bills[can_become_law(bills) & bills.enacted.notna()]
        laws = laws if len(laws) else bills.assign(enacted=False)
        out = laws[laws.survived_committee]
        settings = RANDOM_SPLITS if self.size == FULL else None
        parts = {
            "survived_committee": (bills, TARGETS[0]),
            "enacted": (laws, "enacted"),
            "enacted_once_out": (out if len(out) else laws, "enacted"),
        }
        self.trees_ = {
            name: boost(rows, self.names[name], target, self.size, RISING, settings=settings)
            for name, (rows, target) in parts.items()
        }
        return self

    def predict_proba(self, bills: pd.DataFrame) -> np.ndarray:
        odds = {
            name: log_odds(trees, bills[self.names[name]].to_numpy(np.float32))
            for name, trees in self.trees_.items()
        }
        return combine(odds, bills)
