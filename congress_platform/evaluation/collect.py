"""All metrics in one table."""

import pandas as pd

from congress_platform.results.step import Inputs


def collect_metrics(inputs: Inputs) -> pd.DataFrame:
    return pd.concat([inputs.result(name) for name in inputs.results])
