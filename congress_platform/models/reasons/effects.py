"""What each group of features does to a chance, from SHAP values, in percentage points that add up."""

import numpy as np
import pandas as pd
from scipy.special import logit

from congress_platform.models.bills import later
from congress_platform.models.bills.backtests import is_only_referred
from congress_platform.models.bills.closing import still_to_come
from congress_platform.models.bills.introduction import signable
from congress_platform.models.bills.later import ProgressModel
from congress_platform.models.bills.partisan import gridlock_odds, position_share
from congress_platform.models.reasons import at_introduction, since
from congress_platform.models.reasons.groups import by_group
from congress_platform.models.trees import gains, shap_values

LEAST = 1e-6


def odds(chances: np.ndarray | pd.Series) -> np.ndarray:
    return logit(np.clip(np.asarray(chances, float), LEAST, 1 - LEAST))


def log_of(chances: np.ndarray | pd.Series) -> np.ndarray:
    return np.log(np.clip(np.asarray(chances, float), LEAST, 1))


def slope(change: np.ndarray, by: np.ndarray, otherwise: np.ndarray) -> np.ndarray:
    """Between two points of a curve; `otherwise` where they are the same."""
    return np.divide(change, by, out=np.array(otherwise, float), where=np.abs(by) > 1e-6)


def introduction_effects(
    bills: pd.DataFrame, target: str, trees: pd.DataFrame, closing: pd.DataFrame
) -> pd.DataFrame:
    """In log odds, by group, from the `usual` chance to the bills' own `chance`.

    They have their features, and what their `text_shift` and `pace_shift` were.
    """
    groups, is_law = at_introduction.GROUPS, target == "enacted"
    left = still_to_come(closing, "agreed_by_both" if is_law else target, bills.days_left)
    known = pd.DataFrame(0.0, bills.index, list(groups)).assign(
        calendar=np.log(left) * is_only_referred(bills)
    )
    if is_law:
        known["kind"], known["issue"] = log_of(signable(bills)), log_of(position_share(bills))
    else:
        known["text"], known["pace"] = bills.text_shift, bills.pace_shift
    unexplained, parts = odds(bills.chance) - odds(bills.usual) - known.sum(axis=1), []
    for fit in trees[trees.part == target].itertuples():
        rows, names = bills[bills.has_roster == (fit.model == "full")], fit.feature_names.split()
        values = shap_values(fit.trees, rows[names].to_numpy(np.float32))
        # SHAP starts from the mean log odds, far below the usual chance. The gap is shared out as the trees' gain is.
        shares = pd.Series(gains(fit.trees, names), dtype=float).reindex(names, fill_value=0).to_numpy()
        values += (unexplained[rows.index].to_numpy() - values.sum(axis=1))[:, None] * shares
        parts.append(by_group(values, names, groups, rows.index))
    effects = known + pd.concat(parts).loc[bills.index]
    # The title of a special kind of measure says only that it is one.
    of_kind = effects.words * (bills[list(at_introduction.SPECIAL_KINDS)] > 0).any(axis=1)
    return effects.assign(kind=effects.kind + of_kind, words=effects.words - of_kind)


def since_effects(model: ProgressModel, now: pd.DataFrame, first: pd.DataFrame) -> dict[str, pd.DataFrame]:
    """For each target, in logarithms of the chance, by group: what has changed between the two days.

    Steps that were taken count as progress. The change in the next is shared out by the change in its SHAP values.
    """
    steps, before = model.step_chances(now), model.step_chances(first)
    change, following = log_of(steps) - log_of(before), later.next_step(now)
    effects = pd.DataFrame(0.0, now.index, list(since.GROUPS))
    for n, step in enumerate(later.STEPS):
        chosen = (following == n) & (steps[:, n] > 0) & (steps[:, n] < 1)
        days = now[chosen], first[chosen]
        today, then = (
            shap_values(model.trees_by_step[step], rows[later.NAMES].to_numpy(np.float32)) for rows in days
        )
        moved = by_group(today - then, later.NAMES, since.GROUPS, days[0].index)
        moved["calendar"] += np.subtract(*(later.closing_odds(model.closing, step, rows) for rows in days))
        moved["margins"] += np.subtract(*(gridlock_odds(step, rows) for rows in days))
        equally_faded = (rows.assign(time_left=days[0].time_left) for rows in days)
        moved["pace"] += np.subtract(*(model.pace_odds(step, rows) for rows in equally_faded))
        rules = model.rule_odds(step, days[0]) - model.rule_odds(step, days[1])
        moved["floor"] += rules
        ends = steps[chosen, n], before[chosen, n]
        effects[chosen] = moved.mul(
            slope(change[chosen, n], odds(ends[0]) - odds(ends[1]), 1 - ends[0]), axis=0
        )
    # The chance at introduction comes from another model, which knows little of steps taken on that very day.
    gap = (log_of(before.prod(axis=1)) - log_of(first.first_enactment)) * (now.stage_number > 0)
    taken = (change[:, :-1] * (np.arange(len(later.STEPS)) < following[:, None])).sum(axis=1)
    late = sum(later.closing_odds(model.closing, step, first) for step in later.STEPS) * (
        first.stage_number > 0
    )
    enacted = effects.assign(
        progress=effects.progress + taken + gap.fillna(0) - late,
        calendar=effects.calendar + late,
        president=effects.president + change[:, -1],
    )
    return {"survived_committee": effects, "enacted": enacted}
