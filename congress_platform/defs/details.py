"""What the UI shows of a model: its main features, its scores beside the baseline, and a reliability plot."""

from base64 import b64encode
from typing import Any

import dagster as dg
import pandas as pd

from congress_platform.models.trees import gains
from congress_platform.site.charts import Chart, Point

SHOWN_FEATURES = 8
Frames = dict[str, pd.DataFrame]
Metadata = dict[str, Any]


def picture(svg: str) -> dg.MetadataValue:
    return dg.MetadataValue.md(f"![plot](data:image/svg+xml;base64,{b64encode(svg.encode()).decode()})")


def main_features(frames: Frames) -> dict[str, Metadata]:
    """By each feature's share of the gain of the trees, which are the first table."""
    name, fits = next(iter(frames.items()))
    rows = [
        dg.TableRecord({"predicts": fit["part"], "feature": feature, "share_of_gain": round(share, 3)})
        for fit in fits.to_dict("records")
        if fit.get("model", "full") == "full"
        for feature, share in list(gains(fit["trees"], fit["feature_names"].split()).items())[:SHOWN_FEATURES]
    ]
    columns = [
        dg.TableColumn("predicts"),
        dg.TableColumn("feature"),
        dg.TableColumn("share_of_gain", "float"),
    ]
    return {name: {"main_features": dg.MetadataValue.table(rows, dg.TableSchema(columns))}}


def _scores(
    metrics: pd.DataFrame, tasks: dict[str, str], cases: str, baseline: str, names: list[str]
) -> Metadata:
    """Floats, which Dagster plots across runs and partitions."""
    chosen = metrics[
        metrics.split.str.endswith(f":{cases}") & metrics.task.isin(tasks) & metrics.metric.isin(names)
    ]
    suffixes = {"best": "", baseline: "_baseline"}
    found = {
        f"{tasks[row.task]}_{row.metric}{suffixes[row.model]}": round(float(row.value), 4)
        for row in chosen.itertuples()
        if row.model in suffixes
    }
    return dict(sorted(found.items()))


def _reliability(bins: pd.DataFrame, labels: dict[str, str]) -> Metadata:
    series = {
        labels[target]: [Point(row.probability, row.rate, f"{row.rows:,} cases") for row in rows.itertuples()]
        for target, rows in bins.groupby("target")
    }
    chart = Chart(
        "Forecast against outcome", "Forecast", "Came true", series, lines=True, diagonal=True, percent="xy"
    )
    return {"reliability": picture(chart.svg(with_title=True))}


def bill_scores(frames: Frames) -> dict[str, Metadata]:
    metrics, names = frames["bill_metrics"], ["auc", "average_precision", "log_loss"]
    tasks = {"survived_committee": "survival", "enacted": "enactment"}
    first = _scores(metrics, tasks, "bills", "base_rate", names) | _reliability(
        frames["bill_reliability"], tasks
    )
    later = _scores(
        metrics,
        {f"later_{task}": f"{name}_at_90_days" for task, name in tasks.items()},
        "day_90",
        "stage_base_rate",
        names,
    )
    return {"bill_metrics": first | later, "bill_trees": first, "later_trees": later}


def route_scores(frames: Frames) -> dict[str, Metadata]:
    names = ["auc", "average_precision", "log_loss"]
    found = _scores(frames["route_metrics"], {"enacted_any": "any_route"}, "bills", "base_rate", names)
    return {"route_metrics": found, "route_trees": found}


def vote_scores(frames: Frames) -> dict[str, Metadata]:
    found = _scores(
        frames["vote_metrics"], {"vote": "contested"}, "contested", "party_rule", ["accuracy", "log_loss"]
    )
    found |= _reliability(frames["vote_reliability"].assign(target="yea"), {"yea": "yea"})
    return {"vote_metrics": found, "whip_trees": found}
