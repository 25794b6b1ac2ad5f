"""Each Congress's bills on later days, as they would have been forecast."""

import numpy as np
import pandas as pd

from congress_platform.features.progress.stages import STAGES
from congress_platform.models.bills.backtests import as_rows
from congress_platform.models.bills.later import ProgressModel, forecast
from congress_platform.models.bills.stage_rates import stage_base_rates


def backtest(
    model: ProgressModel, rates: pd.DataFrame, at_ages: pd.DataFrame, at_close: pd.DataFrame
) -> tuple[pd.DataFrame, pd.DataFrame]:
    """A row per age, target and model; and every chance on the days of either kind on which a bill was open."""
    found = forecast(model, at_ages)
    chances = {
        "best": found[["p_survive", "p_enact"]].to_numpy(),
        "stage_base_rate": stage_base_rates(rates, at_ages),
    }
    days = found[["days_old", "known_on"]].assign(stage=np.array(STAGES)[found.stage_number.astype(int)])
    by_model = pd.concat(as_rows(found, name, values).join(days) for name, values in chances.items())
    still_open = pd.concat([found[~found.is_final], forecast(model, at_close)])
    return by_model, still_open.drop_duplicates(["bill_id", "known_on"])


def at_events(model: ProgressModel, rows: pd.DataFrame) -> pd.DataFrame:
    """A bill that has only been introduced has the chances that the model for that day gave it. `rows` are in order."""
    found = forecast(model, rows[~(rows.is_final & rows.duplicated(["bill_id", "is_final"]))])
    is_new = (found.age == 0) & (found.stage_number == 0) & found.first_survival.notna()
    return found.assign(
        p_survive=found.p_survive.mask(is_new, found.first_survival),
        p_enact=found.p_enact.mask(is_new, found.first_enactment.fillna(0)),
    )
