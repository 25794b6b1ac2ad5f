"""A chance as the usual one for such a measure, plus a few sentences with their points, plus the rest."""

from collections.abc import Iterator

import numpy as np
import pandas as pd

from congress_platform.core.congresses import MEASURE_NAMES
from congress_platform.features.bills.combined import can_become_law
from congress_platform.features.progress.stages import OUT
from congress_platform.models.bills.backtests import as_columns
from congress_platform.models.bills.introduction import TARGETS
from congress_platform.models.bills.later import ProgressModel
from congress_platform.models.bills.pace import pace_shift
from congress_platform.models.reasons import at_introduction, since
from congress_platform.models.reasons.about import phrase_finders
from congress_platform.models.reasons.effects import introduction_effects, log_of, odds, since_effects, slope
from congress_platform.models.reasons.groups import Group

SHOWN = 4
LEAST_POINTS, LEAST_SHARE = 0.05, 0.08  # to be worth a sentence; the share is of the largest effect
REST = "Everything else, together."
COLUMNS = ["bill_id", "target", "phase", "place", "reason", "effect", "points"]
WENT = {"survived_committee": "got out of committee", "enacted": "became law"}
WORDS = {"survived_committee": "word_survival", "enacted": "word_enactment"}
Row = tuple[str, int, str, float, float]


def _sentences(
    bills: pd.DataFrame, groups: dict[str, Group], effects: pd.DataFrame, scale: np.ndarray, total: np.ndarray
) -> Iterator[Row]:
    """`scale` turns effects into chances. What no sentence says of the `total` change is the rest."""
    speakers, values = [groups[name] for name in effects], effects.to_numpy()
    points = 100 * values * scale[:, None]
    for n, bill in enumerate(bills.itertuples()):
        least, said = max(LEAST_POINTS, LEAST_SHARE * np.abs(points[n]).max()), list[float]()
        for column in np.argsort(-np.abs(points[n]), kind="stable"):
            if len(said) == SHOWN or abs(points[n, column]) < least:
                break
            if words := speakers[column].sentence(bill, points[n, column]):
                said.append(points[n, column])
                yield bill.bill_id, len(said), words, values[n, column], points[n, column]
        if abs(rest := 100 * total[n] - sum(said)) >= 0.005:
            yield bill.bill_id, len(said) + 1, REST, np.nan, rest


def _table(rows: Iterator[Row], target: str, phase: str) -> pd.DataFrame:
    found = pd.DataFrame(rows, columns=["bill_id", "place", "reason", "effect", "points"])
    found = found.astype({"bill_id": "str", "place": int, "reason": "str", "effect": float, "points": float})
    return found.assign(target=target, phase=phase).round(3)[COLUMNS]


def introduction_reasons(
    bills: pd.DataFrame, target: str, trees: pd.DataFrame, closing: pd.DataFrame, word_weights: pd.DataFrame
) -> pd.DataFrame:
    """`bills` are from `about.describe`, with their `title`, their `chance` of the target, and the `usual` one."""
    usual, chance = bills.usual.to_numpy(), bills.chance.to_numpy()
    bills = bills.assign(
        target=target, phrases=phrase_finders(bills.title, word_weights.set_index("term")[WORDS[target]])
    )
    start = (
        (
            bill.bill_id,
            1,
            f"Of past {MEASURE_NAMES[bill.bill_type]}, {bill.usual:.1%} {WENT[target]}.",
            np.nan,
            100 * bill.usual,
        )
        for bill in bills[["bill_id", "bill_type", "usual"]].itertuples()
    )
    effects = introduction_effects(bills, target, trees, closing)
    scale = slope(chance - usual, odds(chance) - odds(usual), usual * (1 - usual))
    said = _sentences(bills, at_introduction.GROUPS, effects, scale, chance - usual)
    return pd.concat([_table(start, target, "usual"), _table(said, target, "introduction")])


def _since_reasons(now: pd.DataFrame, target: str, effects: pd.DataFrame) -> pd.DataFrame:
    """`now` has the `chance` at introduction and `chance_now`."""
    now = now.assign(target=target, change=now.chance_now - now.chance)
    is_settled = now.chance_now.isin([0, 1])
    ended = (
        (bill.bill_id, 1, since.settled(bill), np.nan, 100 * bill.change)
        for bill in now[is_settled & (now.change != 0)].itertuples()
    )
    rows = now[~is_settled]
    scale = slope(
        rows.change.to_numpy(), log_of(rows.chance_now) - log_of(rows.chance), rows.chance.to_numpy()
    )
    said = _sentences(rows, since.GROUPS, effects.loc[rows.index], scale, rows.change.to_numpy())
    return pd.concat([_table(ended, target, "since"), _table(said, target, "since")])


def bill_reasons(
    bills: pd.DataFrame,
    now: pd.DataFrame,
    first: pd.DataFrame,
    backtests: pd.DataFrame,
    pace: pd.DataFrame,
    trees: pd.DataFrame,
    model: ProgressModel,
    word_weights: pd.DataFrame,
) -> pd.DataFrame:
    """The first three frames have the same bills in the same order. `first` is `now` on the day of introduction.

    Once a bill that can become law is out of committee, only its chance of law is explained.
    """
    usual, best, read, unread = (
        as_columns(backtests, name, bills)
        for name in ("base_rate", "best", "best_without_pace", "best_without_text")
    )
    bills = bills.assign(
        text_shift=odds(read[:, 0]) - odds(unread[:, 0]),
        pace_shift=pace_shift(bills, bills.introduced_on, pace),
    )
    chances, effects, parts = (
        model.predict_proba(now)[["p_survive", "p_enact"]],
        since_effects(model, now, first),
        [],
    )
    is_explained = (now.stage_number < OUT) | ~can_become_law(bills), can_become_law(bills)
    for n, (target, chosen) in enumerate(zip(TARGETS, is_explained, strict=True)):
        if chosen.any():
            own = bills.assign(usual=usual[:, n], chance=best[:, n])[chosen]
            parts.append(introduction_reasons(own, target, trees, model.closing, word_weights))
            today = now.assign(chance=best[:, n], chance_now=chances.iloc[:, n])[chosen]
            parts.append(_since_reasons(today, target, effects[target]))
    return pd.concat(parts)
