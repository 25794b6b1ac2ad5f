"""Yano's models of the survival of H.R. bills, from metadata alone to every feature, and each feature's impact."""

import pandas as pd

from congress_platform.evaluation.metrics import Metrics
from congress_platform.models.bills.backtests import FEWEST_ROWS
from congress_platform.studies.yano.categories import category_indicators, labels_of
from congress_platform.studies.yano.model import Yano, joined, metadata_indicators
from congress_platform.studies.yano.proxy_votes import PAST_CONGRESSES, proxy_indicators
from congress_platform.timeline.record import Timeline

WORDS = ("title", "body", "era")
VARIANTS = {
    "yano_metadata": ("metadata",),
    "yano_categories": ("metadata", "categories"),
    "yano_proxy": ("metadata", "proxies"),
    "yano_words": ("metadata", *WORDS),
    "yano_all": ("metadata", "categories", "proxies", *WORDS),
}
COMPARED_BY_TEXT = ("yano_metadata", "yano_words", "best_without_text", "best_without_pace", "best")
LABELLED_CONGRESSES = 3  # as in the paper, the categories are learned from the first three
FIRST_TEST = 109  # the paper's; only the first variant is run on earlier Congresses
IMPACTS_KEPT = 40


def yano_features(timeline: Timeline, congress: int, titled: pd.DataFrame) -> pd.DataFrame | None:
    """`titled` is the metadata and title terms of this Congress and all before it."""
    house, earlier = titled[titled.bill_type == "hr"], titled[titled.congress < congress]
    bills = house[house.congress == congress].reset_index(drop=True)
    if bills.empty:
        return None
    first, given = house.congress.min(), timeline.query("from bill_labels")
    labelled = house[house.congress <= max(first, min(first + LABELLED_CONGRESSES, congress) - 1)]
    own = earlier[(earlier.congress >= first) & earlier.bill_id.isin(given.bill_id)]
    labelled = pd.concat([labelled, own]).drop_duplicates("bill_id", ignore_index=True)
    found = {
        "metadata": metadata_indicators(bills),
        "categories": category_indicators(labelled, labels_of(labelled, given), bills),
        "proxies": proxy_indicators(timeline, bills, earlier[earlier.congress >= congress - PAST_CONGRESSES]),
    }
    return bills[["bill_id", "introduced_on"]].assign(
        **{name: joined(bills.index, parts) for name, parts in found.items()}
    )


def with_words(features: pd.DataFrame, titles: pd.DataFrame, bodies: pd.DataFrame) -> pd.DataFrame:
    for name, terms in (("title", titles), ("body", bodies)):
        features = features.merge(terms.rename(columns={"terms_found": name}), how="left")
    return features.astype({"body": "str"}).assign(
        era=pd.Series("has_body", features.index, dtype="str").where(features.body.notna())
    )


def fit_variants(congress: int, past: pd.DataFrame) -> pd.DataFrame | None:
    """Every variant's weights. `part` is `all`, or `titles` for the model that reads the bills without a text."""
    if len(past) < FEWEST_ROWS:
        return None
    # In a Congress that has texts, a bill without one nearly always survived: learning from it would teach that.
    with_text = past[past.body.notna() | (past.body.notna().groupby(past.congress).transform("mean") < 0.5)]
    tables = []
    for name, columns in list(VARIANTS.items())[: None if congress >= FIRST_TEST else 1]:
        parts = {"all": (columns, with_text if "body" in columns else past)}
        if "body" in columns and with_text.body.notna().all():  # no bill without text to learn from
            parts["titles"] = tuple(column for column in columns if column not in WORDS[1:]), past
        tables += [
            Yano(used)
            .fit(rows, rows.survived_committee.to_numpy(bool))
            .to_table()
            .assign(model=name, part=part)
            for part, (used, rows) in parts.items()
        ]
    return pd.concat(tables)


def backtest(
    congress: int, bills: pd.DataFrame, weights: pd.DataFrame
) -> tuple[pd.DataFrame, pd.DataFrame, pd.DataFrame]:
    """The chances, the features with most impact, and counts of features."""
    predictions, impacts, metrics = [], [], Metrics()
    for name, parts in weights.groupby("model"):
        models = {part: Yano.from_table(table) for part, table in parts.groupby("part")}
        model = models["all"]
        chance = pd.Series(model.predict_proba(bills)[:, 1], bills.index)
        if "titles" in models:
            chance = chance.where(bills.body.notna(), models["titles"].predict_proba(bills)[:, 1])
        predictions.append(
            bills[["bill_id"]].assign(target="survived_committee", model=name, probability=chance)
        )
        found = model.impacts(bills)
        impacts.append(found.loc[found.impact.abs().nlargest(IMPACTS_KEPT).index].assign(model=name))
        metrics.count(
            "yano_features",
            name,
            f"{congress}:hr",
            len(bills),
            features=len(model.fitted_["weights"]),
            weighted_features=len(found),
            share_with_impact=(found.impact != 0).mean(),
            share_read_with_body=bills.body.notna().mean() if "body" in model.columns else 0,
        )
    return pd.concat(predictions), pd.concat(impacts), metrics.frame()
