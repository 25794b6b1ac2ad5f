"""`congress score`."""

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import duckdb
import numpy as np
import pandas as pd

from congress_platform.answers.cases import BILL_CASES, VOTE_CASES
from congress_platform.answers.predictions import NAMED, examples, read_predictions
from congress_platform.core.errors import UserError
from congress_platform.core.home import Home
from congress_platform.evaluation.scores import losses, resampling_weights, weighted_scores, with_interval
from congress_platform.warehouse.tables import published

TABLES = (
    *("bills", "bill_outcomes", "congresses", "route_outcomes", "bill_backtests"),
    *("roll_calls", "legislators", "member_votes", "vote_backtests", "vote_splits"),
)
MODELS = ("yours", "ours", "baseline")
BILL_METRICS = ("auc", "average_precision", "log_loss", "brier", "error")
KNOWN = {
    "bills": "bill_id in (select bill_id from bills)",
    "votes": "roll_call_id in (select roll_call_id from roll_calls) "
    "and legislator_id in (select legislator_id from legislators)",
}
Scores = dict[str, np.ndarray]


def _bill_scores(cases: pd.DataFrame) -> dict[str, Scores]:
    weights, outcome = resampling_weights(len(cases)), cases.outcome.to_numpy(bool)
    found = {model: weighted_scores(outcome, cases[model].to_numpy(), weights) for model in MODELS}
    return {model: {metric: scores[metric] for metric in BILL_METRICS} for model, scores in found.items()}


def _vote_scores(cases: pd.DataFrame) -> dict[str, Scores]:
    """Votes on one bill move together, so bills are resampled. A rule that is always sure has no log loss."""
    bills, yea = np.unique(cases.bill_place, return_inverse=True)[1], cases.outcome.to_numpy(bool)
    weights, found = resampling_weights(int(bills.max()) + 1), {}
    for model in MODELS:
        chance = cases[model].to_numpy()
        values = {"accuracy": (chance > 0.5) == yea}
        if not np.isin(chance, (0, 1)).all():
            values["log_loss"] = losses(yea, chance)
        found[model] = {
            metric: weights @ np.bincount(bills, own) / (weights @ np.bincount(bills))
            for metric, own in values.items()
        }
    return found


def _compared(task: str, split: str, cases: pd.DataFrame) -> list[dict[str, Any]]:
    """A row per metric. Each resample scores all three on the same rows, so the differences are paired."""
    scores, rows = (_vote_scores if task == "vote" else _bill_scores)(cases), []
    for metric, own in scores["yours"].items():
        found = {model: scores[model][metric] for model in MODELS if metric in scores[model]}
        found |= {f"yours_less_{model}": own - found[model] for model in MODELS[1:] if model in found}
        row: dict[str, Any] = {"task": task, "split": split, "metric": metric, "rows": len(cases)}
        for name in (*MODELS, "yours_less_ours", "yours_less_baseline"):
            scored = list(with_interval(metric, found[name])) if name in found else []
            figures = scored[0][1:] if scored else (None, None, None)
            row |= dict(zip((name, f"{name}_low", f"{name}_high"), figures, strict=True))
        rows.append(row)
    return [row for row in rows if row["yours"] is not None]


def _splits(cases: pd.DataFrame) -> list[tuple[str, str, pd.DataFrame]]:
    """Named as in `metrics`."""
    found = []
    for (task, congress), rows in cases.groupby(["task", "congress"]):
        if task == "vote":
            parts = {"all": rows, "contested": rows[rows.is_contested]}
        else:
            parts = {"bills": rows[rows.can_become_law], "resolutions": rows[~rows.can_become_law]}
            parts |= {"hr": rows[rows.bill_type == "hr"]} if task == "survived_committee" else {}
        found += [(task, f"{congress}:{name}", part) for name, part in parts.items() if len(part)]
    return found


def _named(rows: pd.DataFrame, keys: list[str]) -> pd.Series:
    return rows[keys[0]].astype("str") + " " + rows[keys[1]].astype("str")


def _problem(rows: pd.DataFrame, keys: list[str]) -> dict[str, Any]:
    return {"count": len(rows), "examples": _named(rows[:NAMED], keys).tolist()}


def _distinct(path: Path, given: pd.DataFrame, keys: list[str]) -> tuple[pd.DataFrame, pd.DataFrame]:
    """Each case once, and the rows that only repeat one."""
    is_repeat = given.duplicated(keys).to_numpy()
    if is_repeat.any():
        different = given.drop_duplicates()
        if len(clashes := different[different.duplicated(keys)]):
            where = _named(clashes, keys) + " in row " + clashes.index.astype("str").to_numpy()
            raise UserError(f"{path} has duplicates with different chances: {examples(where)}.")
    return given[~is_repeat], given[is_repeat]


def _joined(
    database: duckdb.DuckDBPyConnection, given: pd.DataFrame, kind: str
) -> tuple[pd.DataFrame, pd.DataFrame]:
    """Our cases of the Congresses and targets that the file has, with `yours` or null; and its rows that are none."""
    cases, keys, task, order = {
        "bills": (BILL_CASES, "bill_id, target", "target", "bill_id"),
        "votes": (VOTE_CASES, "roll_call_id, legislator_id", "'vote'", "bill_place"),
    }[kind]
    database.register("given", given)
    database.execute(f"create temp table cases as select *, {task} as task from ({cases})")
    ours = database.sql(
        f"""from cases left join given using ({keys})
        qualify count(yours) over (partition by task, congress) > 0 order by task, congress, {order}"""
    )
    others = database.sql(
        f"select *, {KNOWN[kind]} as is_known from given anti join cases using ({keys}) order by {keys}"
    )
    return ours.to_arrow_table().to_pandas(), others.df()


def score_file(home: Home, path: Path, target: str | None = None) -> dict[str, Any]:
    given = read_predictions(path, target)
    keys, kind = list(given.columns[:2]), "bills" if "bill_id" in given else "votes"
    filled, repeats = _distinct(path, given[given.yours.notna()], keys)
    with published(home, *TABLES) as database:
        cases, others = _joined(database, filled.reset_index(drop=True), kind)
    scored, unknown = cases[cases.yours.notna()], others[~others.is_known]
    if scored.empty:
        cause = f"unknown ids, such as {examples(_named(unknown, keys))}" if len(unknown) else ""
        raise UserError(
            f"No row of {path} can be scored: it has {cause or 'no chance for a case with an outcome and a backtest'}."
        )
    with ThreadPoolExecutor(2) as pool:
        scores = [row for rows in pool.map(lambda split: _compared(*split), _splits(scored)) for row in rows]
    problems = {
        "unknown": unknown,
        "duplicates": repeats,
        "empty": given[given.yours.isna()],
        "not_scored": others[others.is_known],
        "left_out": cases[cases.yours.isna()],
    }
    return {
        "file": path,
        "kind": kind,
        "baseline": "the base rate" if kind == "bills" else "the party rule",
        "rows_read": len(given),
        "rows_scored": len(scored),
        **{name: _problem(rows, keys) for name, rows in problems.items()},
        "scores": scores,
    }
