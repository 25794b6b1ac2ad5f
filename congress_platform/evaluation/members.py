"""All scores of a member side by side, and how they agree with DW-NOMINATE."""

import pandas as pd

from congress_platform.evaluation.metrics import Metrics
from congress_platform.evaluation.scores import correlation
from congress_platform.features.networks.scores import members_of
from congress_platform.timeline.record import Record


def member_scores(
    record: Record, congress: int, cosponsorship: pd.DataFrame, points: pd.DataFrame
) -> pd.DataFrame:
    scores = members_of(record, congress).merge(cosponsorship, how="left").merge(points, how="left")
    return scores.assign(has_enough_data=scores.has_enough_data.fillna(False).astype(bool))


def agreement_with_nominate(record: Record, scores: pd.DataFrame) -> pd.DataFrame:
    metrics = Metrics()
    for (congress, chamber), rows in scores.merge(record.query("from nominate_scores")).groupby(
        ["congress", "chamber"]
    ):
        for name, group in {
            "": rows,
            **{f"_{side.lower()}s": part for side, part in rows.groupby("caucus")},
        }.items():
            for model in ("ideology", "bill_spectrum", "binary_spectrum", "ideal_point"):
                found = correlation(
                    "correlation", group[model].to_numpy(float), group.nominate_dim1.to_numpy(float)
                )
                metrics.add("dw_nominate", model, f"{congress}:{chamber}{name}", found, group[model].count())
        party = (rows.caucus == "Republican").to_numpy(float)
        metrics.add(
            "dw_nominate",
            "party",
            f"{congress}:{chamber}",
            correlation("correlation", party, rows.nominate_dim1.to_numpy(float)),
            len(rows),
        )
    return metrics.frame()


def careers_against_nominate(record: Record, cards: pd.DataFrame) -> pd.DataFrame:
    """With all Congresses pooled, which tests the common scale. Party alone is the baseline."""
    metrics = Metrics()
    rows = cards.merge(record.query("from nominate_scores")).dropna(subset=["career_point", "nominate_dim1"])
    for chamber, own in rows.assign(party=1.0 * (rows.caucus == "Republican")).groupby("chamber"):
        span = f"{own.congress.min()}-{own.congress.max()}"
        for name, group in {
            "": own,
            **{f"_{side.lower()}s": part for side, part in own.groupby("caucus")},
        }.items():
            for model in ("career_point", "party"):
                found = correlation(
                    "correlation", group[model].to_numpy(float), group.nominate_dim1.to_numpy(float)
                )
                metrics.add("dw_nominate_pooled", model, f"{span}:{chamber}{name}", found, len(group))
    return metrics.frame()


def graph_sizes(congress: int, edges: pd.DataFrame) -> pd.DataFrame:
    """Both committee graphs have a node for everyone who shares a committee."""
    metrics, nodes = Metrics(), pd.concat([edges.source_id, edges.target_id]).nunique()
    for name, own in edges.groupby("graph"):
        degree = pd.concat([own.source_id, own.target_id]).value_counts().max()
        metrics.count(
            "committee_graph",
            name,
            f"{congress}:all",
            nodes,
            nodes=nodes,
            edges=len(own),
            highest_degree=degree,
        )
    return metrics.frame()
