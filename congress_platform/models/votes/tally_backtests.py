"""Tallies of the votes that were held, as they would have been forecast."""

from typing import Any

import numpy as np
import pandas as pd

from congress_platform.features.votes.measures import Measures
from congress_platform.models.votes.tally import Copula, count, fit_copula

MOST_FOR_COPULA = 100  # roll calls, and members on each
PROCEDURES = {"passage": "passage", "passage-suspension": "suspension", "cloture": "cloture"}

Roll = tuple[np.ndarray, np.ndarray, np.ndarray]


def chance_matrices(measures: Measures, backtests: pd.DataFrame) -> dict[str, np.ndarray]:
    """Each model's chances, in the shape of the votes."""
    chances = {}
    for model, rows in backtests.groupby("model"):
        chances[model] = np.full(measures.votes.shape, np.nan)
        chances[model][measures.cells(rows)] = rows.p_yea
    return chances


def forecast_rolls(measures: Measures, backtests: pd.DataFrame) -> dict[str, dict[int, Roll]]:
    """By procedure and place of the roll call: the chances, party and vote of those who voted."""
    chances = chance_matrices(measures, backtests[backtests.model == "best"]).get("best")
    votes, sides = measures.votes.to_numpy(), measures.sides.to_numpy()
    found: dict[str, dict[int, Roll]] = {procedure: {} for procedure in PROCEDURES.values()}
    for n, category in enumerate(measures.rolls.category):
        if chances is not None and (cast := np.isfinite(chances[n])).any():
            found[PROCEDURES[category]][n] = chances[n, cast], sides[n, cast] > 0, votes[n, cast]
    return found


def _thin(items: Any) -> Any:
    return items[:: max(1, len(items) // MOST_FOR_COPULA)]


def fit_copulas(measures: Measures, backtests: pd.DataFrame) -> pd.DataFrame:
    """A row for each procedure."""
    return pd.DataFrame(
        {
            "procedure": procedure,
            **vars(fit_copula([tuple(map(_thin, roll)) for roll in _thin(list(rolls.values()))])),
        }
        for procedure, rolls in forecast_rolls(measures, backtests).items()
    )


def copulas_of(table: pd.DataFrame) -> dict[str, Copula]:
    return {row.procedure: Copula(row.cohesion, row.kinship) for row in table.itertuples()}


def backtest_tallies(measures: Measures, backtests: pd.DataFrame, copulas: dict[str, Copula]) -> pd.DataFrame:
    return pd.DataFrame(
        [
            (
                measures.rolls.roll_call_id[n],
                procedure,
                (votes > 0).sum(),
                chance.sum(),
                *count(copulas[procedure], chance, is_republican).interval(),
            )
            for procedure, rolls in forecast_rolls(measures, backtests).items()
            for n, (chance, is_republican, votes) in rolls.items()
        ],
        columns="roll_call_id procedure yeas expected_yeas fewest_yeas most_yeas".split(),
    )
