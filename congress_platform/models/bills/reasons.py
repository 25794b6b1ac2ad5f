"""The main reasons for a forecast, from the trees' own contributions."""

from collections.abc import Collection

import numpy as np
import pandas as pd

from congress_platform.features.bills.combined import can_become_law
from congress_platform.features.bills.feature_names import FEATURES, PROGRESS_FEATURES, in_words
from congress_platform.features.bills.progress import AGREED, OUT
from congress_platform.models.trees import contributions

SHOWN = 4


def strongest(rows: pd.DataFrame, trees: str, names: list[str], among: Collection[str]) -> pd.DataFrame:
    """For each bill, the features that move its log odds most."""
    values = rows[names].to_numpy(np.float32)
    effects = contributions(trees, values)[:, :-1] * np.isin(names, list(among))
    columns = np.argsort(-np.abs(effects), axis=1, kind="stable")[:, :SHOWN].ravel()
    bills = np.repeat(np.arange(len(rows)), SHOWN)
    found = {
        "bill_id": rows.bill_id.array[bills],
        "place": np.tile(np.arange(1, SHOWN + 1), len(rows)),
        "reason": [
            in_words(names[column], float(value))
            for column, value in zip(columns, values[bills, columns], strict=True)
        ],
        "effect": effects[bills, columns].round(3),
    }
    return pd.DataFrame(found).query("effect != 0")


def at_introduction(bills: pd.DataFrame, trees: pd.DataFrame) -> list[pd.DataFrame]:
    parts = []
    for fit in trees[trees.part != "enacted_once_out"].itertuples():
        rows = bills[
            (bills.has_roster == (fit.model == "full")) & (can_become_law(bills) | (fit.part != "enacted"))
        ]
        parts.append(
            strongest(rows, fit.trees, fit.feature_names.split(), FEATURES).assign(
                target=fit.part, phase="introduction"
            )
        )
    return parts


def reasons(
    bills: pd.DataFrame,
    first_trees: pd.DataFrame,
    now: pd.DataFrame,
    later_trees: dict[str, str],
    names: list[str],
) -> list[pd.DataFrame]:
    """At introduction, and since then for what is still open."""
    undecided = {
        "survived_committee": now.stage_number < OUT,
        "enacted": can_become_law(now) & (now.stage_number < AGREED),
    }
    return at_introduction(bills, first_trees) + [
        strongest(now[undecided[target] & ~now.is_final], trees, names, PROGRESS_FEATURES).assign(
            target=target, phase="since"
        )
        for target, trees in later_trees.items()
    ]
