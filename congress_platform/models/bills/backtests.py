"""Each Congress's bills, predicted at introduction by models that saw earlier Congresses only."""

import numpy as np
import pandas as pd
from scipy.special import expit, logit

from congress_platform.core.congresses import BILL_TYPES
from congress_platform.features.bills.combined import can_become_law
from congress_platform.features.bills.feature_names import ROSTER_FAMILIES
from congress_platform.models.bills.body import FEWEST_TEXTS, adjust, fit_body
from congress_platform.models.bills.closing import still_to_come
from congress_platform.models.bills.introduction import (
    FULL,
    LIGHT,
    TARGETS,
    BillTrees,
    combine,
    congresses_ago,
)
from congress_platform.models.bills.pace import COMMITTEE_SCALES, follow_pace, pace_shift
from congress_platform.models.trees import log_odds
from congress_platform.timeline.record import Timeline

BODY_CONGRESSES = 2
FEWEST_ROWS = 20


def training_rows(features: pd.DataFrame, outcomes: pd.DataFrame) -> pd.DataFrame:
    """The bills of the last Congresses that have outcomes."""
    known = features.merge(outcomes)
    return known[congresses_ago(known) < FULL.congresses]


def fit_introduction(past: pd.DataFrame) -> tuple[pd.DataFrame, pd.DataFrame] | None:
    """The trees, with and without the committee roster, and the base rates by type of measure."""
    if len(past) < FEWEST_ROWS:
        return None
    seated, models = past[past.has_roster], {"no_roster": BillTrees(ROSTER_FAMILIES, LIGHT).fit(past)}
    models["full"] = BillTrees().fit(seated) if len(seated) >= FEWEST_ROWS else models["no_roster"]
    trees = [
        {"model": model, "part": part, "feature_names": " ".join(fit.names[part]), "trees": text}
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


def _chances(bills: pd.DataFrame, trees: pd.DataFrame, model: str) -> np.ndarray:
    odds = {
        fit.part: log_odds(fit.trees, bills[fit.feature_names.split()].to_numpy(np.float32))
        for fit in trees[trees.model == model].itertuples()
    }
    return combine(odds, bills)


def tree_chances(bills: pd.DataFrame, trees: pd.DataFrame) -> np.ndarray:
    """From the trees that know the committee roster, for the bills that have one."""
    chances = np.empty((len(bills), len(TARGETS)))
    for model, chosen in (("full", bills.has_roster), ("no_roster", ~bills.has_roster)):
        chances[chosen] = _chances(bills[chosen], trees, model)
    return chances


def predict_without_text(bills: pd.DataFrame, trees: pd.DataFrame, base_rates: pd.DataFrame) -> pd.DataFrame:
    usual = base_rates.pivot(index="bill_type", columns="target", values="rate")
    found = {
        "best_without_text": tree_chances(bills, trees),
        "best_without_roster": _chances(bills, trees, "no_roster"),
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


def is_only_referred(bills: pd.DataFrame) -> np.ndarray:
    return ((bills.other_first_day_actions == 0) & (bills.reported_at_once == 0)).to_numpy()


def in_time(chances: np.ndarray, bills: pd.DataFrame, closing: pd.DataFrame) -> np.ndarray:
    """In a Congress's last weeks, a bill that was only referred keeps what the days left allow of its chances."""
    left = [
        still_to_come(closing, step, bills.days_left) for step in ("survived_committee", "agreed_by_both")
    ]
    survive, enact = (chances * np.where(is_only_referred(bills), left, 1).T).T
    return np.column_stack([survive, np.minimum(enact, survive)])


def in_committee(bills: pd.DataFrame, chances: np.ndarray) -> pd.DataFrame:
    """Bills as waiting for their first step."""
    return bills.assign(
        chance=chances[:, 0], waiting_from=bills.introduced_on, taken_on=bills.survived_committee_on
    )


def at_pace(chances: np.ndarray, shift: np.ndarray) -> np.ndarray:
    """Only survival follows the Congress's pace: laws come too late in it to tell."""
    survive = expit(logit(chances[:, 0]) + shift)
    return np.column_stack([survive, np.minimum(chances[:, 1], survive)])


def corrected_backtests(
    timeline: Timeline,
    bills: pd.DataFrame,
    backtests: pd.DataFrame,
    texts: pd.DataFrame,
    weights: pd.DataFrame,
    lags: pd.DataFrame,
    closing: pd.DataFrame,
) -> tuple[pd.DataFrame, pd.DataFrame | None]:
    """The backtests with those of the model in use, which knows the text, the calendar and the pace. Then that pace."""
    terms = bills[["bill_id"]].merge(texts, how="left").terms_found.astype("str")
    read = adjust(as_columns(backtests, "best_without_text", bills), terms, weights)
    best, pace = in_time(read, bills, closing), None
    if len(lags):
        until = timeline.complete_through()
        asked = bills[["bill_id"]].assign(day=until)
        out = timeline.facts("bill_outcomes", asked, ["bill_id"], ["survived_committee_on"]).drop(
            columns="day"
        )
        pace = follow_pace(in_committee(bills.merge(out, how="left"), best), lags, until, COMMITTEE_SCALES)
    if pace is not None:
        pace = pace.assign(congress=bills.congress.iloc[0])
        best = at_pace(best, pace_shift(bills, bills.introduced_on, pace))
    found = [as_rows(bills, "best", best), as_rows(bills, "best_without_pace", read)]
    return pd.concat([*found, backtests.drop(columns="congress")]), pace
