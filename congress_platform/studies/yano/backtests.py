"""Yano's ladder of models for the survival of H.R. bills, and the impact of their features."""

import pandas as pd

from congress_platform.models.bills.backtests import FEWEST_ROWS
from congress_platform.studies.yano.categories import category_indicators, labels_of
from congress_platform.studies.yano.proxy_votes import PAST_CONGRESSES, proxy_indicators
from congress_platform.features.bills.text_features import titled
from congress_platform.studies.yano.model import Yano, joined, metadata_indicators
from congress_platform.evaluation.metrics import Metrics
from congress_platform.tables.table import Inputs

WORDS = ("title", "body", "era")
RUNGS = {
    "yano_metadata": ("metadata",),
    "yano_categories": ("metadata", "categories"),
    "yano_proxy": ("metadata", "proxies"),
    "yano_words": ("metadata", *WORDS),
    "yano_all": ("metadata", "categories", "proxies", *WORDS),
}
LABELLED_CONGRESSES = 3  # as in the paper, the categories are learned from the first three
FIRST_TEST = 109  # the paper's; only the first rung is run on earlier Congresses
IMPACTS_KEPT = 40


def yano_features(inputs: Inputs) -> dict[str, pd.DataFrame]:
    record, congresses = (
        inputs.record,
        inputs.result("bill_metadata").query("bill_type == 'hr'").congress.unique(),
    )

    def house_bills(first: int, last: int) -> pd.DataFrame:
        return titled(inputs, first, last).query("bill_type == 'hr'").reset_index(drop=True)

    def of_congress(congress: int) -> dict[str, pd.DataFrame]:
        bills, first = house_bills(congress, congress), min(congresses)
        labelled = house_bills(first, max(first, min(first + LABELLED_CONGRESSES, congress) - 1))
        given = record.query("from bill_labels")
        own = titled(inputs, first, congress - 1) if len(given) else labelled[:0]
        labelled = pd.concat([labelled, own[own.bill_id.isin(given.bill_id)]]).drop_duplicates(
            "bill_id", ignore_index=True
        )
        found = {
            "metadata": metadata_indicators(bills),
            "categories": category_indicators(labelled, labels_of(labelled, given), bills),
            "proxies": proxy_indicators(
                record, bills, titled(inputs, congress - PAST_CONGRESSES, congress - 1)
            ),
        }
        return {
            "yano_features": bills[["bill_id", "congress", "introduced_on"]].assign(
                **{name: joined(bills.index, parts) for name, parts in found.items()}
            )
        }

    return inputs.per_congress(congresses, of_congress)


def _with_words(inputs: Inputs, last: int) -> pd.DataFrame:
    span = range(last + 1)
    bills = inputs.result("yano_features", span)
    for name in ("title", "body"):
        bills = bills.merge(
            inputs.result(f"{name}_terms", span).rename(columns={"terms_found": name}), how="left"
        )
    return bills.astype({"body": "str"}).assign(
        era=pd.Series("has_body", bills.index, dtype="str").where(bills.body.notna())
    )


def ladder(inputs: Inputs) -> dict[str, pd.DataFrame]:
    congresses = inputs.result("yano_features", columns=["congress"]).congress.unique()

    def of_congress(congress: int) -> dict[str, pd.DataFrame]:
        everything = _with_words(inputs, congress)
        past, bills = (
            everything.merge(inputs.record.training_outcomes(congress)),
            everything[everything.congress == congress],
        )
        if len(past) < FEWEST_ROWS:
            return {}
        # In a Congress that has texts, a bill without one nearly always survived: learning from it would teach that.
        with_text = past[
            past.body.notna() | (past.body.notna().groupby(past.congress).transform("mean") < 0.5)
        ]
        predictions, impacts, metrics = [], [], Metrics()
        for name, columns in list(RUNGS.items())[: None if congress >= FIRST_TEST else 1]:
            rows = with_text if "body" in columns else past
            if (
                "body" in columns and rows.body.notna().all()
            ):  # no bill without text to learn from: those get the titles' model
                titles = Yano([column for column in columns if column not in WORDS[1:]], inputs.memo).fit(
                    past, past.survived_committee.to_numpy()
                )
            else:
                titles = None
            model = Yano(columns, inputs.memo).fit(rows, rows.survived_committee.to_numpy())
            chance = pd.Series(model.predict_proba(bills)[:, 1], bills.index)
            chance = chance.where(bills.body.notna(), titles.predict_proba(bills)[:, 1]) if titles else chance
            predictions.append(
                bills[["bill_id", "congress"]].assign(
                    target="survived_committee", model=name, probability=chance
                )
            )
            found = model.impacts(bills)
            impacts.append(
                found.loc[found.impact.abs().nlargest(IMPACTS_KEPT).index].assign(
                    congress=congress, model=name
                )
            )
            metrics.count(
                "yano_features",
                name,
                f"{congress}:hr",
                len(bills),
                features=len(model.fitted_["weights"]),
                weighted_features=len(found),
                share_with_impact=(found.impact != 0).mean(),
                share_read_with_body=bills.body.notna().mean()
                if "body" in columns and rows.body.notna().any()
                else 0,
            )
        return {
            "yano_backtests": pd.concat(predictions),
            "feature_impacts": pd.concat(impacts),
            "yano_metrics": metrics.frame(),
        }

    return inputs.per_congress(
        congresses, of_congress, in_turn=True
    )  # liblinear has one random state for all threads
