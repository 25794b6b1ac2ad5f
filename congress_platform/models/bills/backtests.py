"""Each Congress's bills, predicted at introduction by models that saw earlier Congresses only."""

import numpy as np
import pandas as pd

from congress_platform.core.congresses import BILL_TYPES
from congress_platform.features.bills.combined import can_become_law
from congress_platform.features.bills.feature_names import ROSTER_FAMILIES
from congress_platform.models.bills.body import FEWEST_TEXTS, adjust, fit_body
from congress_platform.models.bills.introduction import FULL, LIGHT, TARGETS, BillTrees, combine
from congress_platform.models.trees import log_odds

BODY_CONGRESSES = 2
FEWEST_ROWS = 20


def training_rows(features: pd.DataFrame, outcomes: pd.DataFrame) -> pd.DataFrame:
    """The bills of the last Congresses that have outcomes."""
    return features[features.congress > outcomes.congress.max() - FULL.congresses].merge(outcomes)


def fit_introduction(past: pd.DataFrame) -> tuple[pd.DataFrame, pd.DataFrame] | None:
    """The trees, with and without the committee roster, and the base rates by type of measure."""
    if len(past) < FEWEST_ROWS:
        return None
    seated, models = past[past.has_roster], {"no_roster": BillTrees(ROSTER_FAMILIES, LIGHT).fit(past)}
    models["full"] = BillTrees().fit(seated) if len(seated) >= FEWEST_ROWS else models["no_roster"]
    trees = [
        {"model": model, "part": part, "feature_names": " ".join(fit.names), "trees": text}
        for model, fit in models.items()
        for part, text in fit.trees_.items()
    ]
    outcomes = past[list(TARGETS)].astype(float)
    rates = outcomes.groupby(past.bill_type).mean().reindex(BILL_TYPES).fillna(outcomes.mean()).fillna(0)
    return pd.DataFrame(trees), rates.reset_index().melt("bill_type", var_name="target", value_name="rate")


def as_rows(bills: pd.DataFrame, model: str, chances: np.ndarray) -> pd.DataFrame:
    """Resolutions, which cannot become law, get no row for enactment."""
    survival, enactment = (
        bills[["bill_id"]].assign(target=target, model=model, probability=chances[:, n])
        for n, target in enumerate(TARGETS)
    )
    return pd.concat([survival, enactment[can_become_law(bills)]])


def as_columns(rows: pd.DataFrame, model: str, bills: pd.DataFrame) -> np.ndarray:
    """What `as_rows` was given; unknown where there is no row."""
    chances = rows[rows.model == model].pivot(index="bill_id", columns="target", values="probability")
    return chances.reindex(bills.bill_id, columns=list(TARGETS)).to_numpy(float)


def predict_without_text(bills: pd.DataFrame, trees: pd.DataFrame, base_rates: pd.DataFrame) -> pd.DataFrame:
    def chances(model: str) -> np.ndarray:
        odds = {
            fit.part: log_odds(fit.trees, bills[fit.feature_names.split()].to_numpy(np.float32))
            for fit in trees[trees.model == model].itertuples()
        }
        return combine(odds, bills)

    without_roster = chances("no_roster")
    usual = base_rates.pivot(index="bill_type", columns="target", values="rate")
    found = {
        "best_without_text": np.where(bills.has_roster.to_numpy()[:, None], chances("full"), without_roster),
        "best_without_roster": without_roster,
        "base_rate": usual.loc[bills.bill_type, list(TARGETS)].to_numpy(),
    }
    return pd.concat(as_rows(bills, model, values) for model, values in found.items())


def fit_body_weights(
    texts: pd.DataFrame, outcomes: pd.DataFrame, backtests: pd.DataFrame
) -> pd.DataFrame | None:
    """From earlier bills' terms, their outcomes, and the chances that they were given without their text."""
    texts = texts.merge(outcomes)
    texts = texts.assign(chance=as_columns(backtests, "best_without_text", texts)[:, 0]).dropna(
        subset="chance"
    )
    if len(texts) < FEWEST_TEXTS:
        return None
    rows = texts[texts.chance < 1]
    weights = fit_body(rows.terms_found, rows.chance.to_numpy(), rows.survived_committee.to_numpy(float))
    return weights.rename_axis("term").reset_index(name="weight")


def add_text(
    bills: pd.DataFrame, backtests: pd.DataFrame, texts: pd.DataFrame, weights: pd.DataFrame
) -> pd.DataFrame:
    """The backtests, and with them those of the model in use."""
    terms = bills[["bill_id"]].merge(texts, how="left").terms_found.astype("str")
    best = adjust(as_columns(backtests, "best_without_text", bills), terms, weights)
    return pd.concat([as_rows(bills, "best", best), backtests.drop(columns="congress")])
