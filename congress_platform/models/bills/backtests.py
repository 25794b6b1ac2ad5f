"""Each Congress's bills, predicted at introduction by models that saw earlier Congresses only."""

from functools import cache, partial

import numpy as np
import pandas as pd

from congress_platform.models.bills.introduction import FULL, LIGHT, TARGETS, BillTrees
from congress_platform.models.bills.body import FEWEST_TEXTS, adjust, fit_body
from congress_platform.features.bills.feature_names import ROSTER_FAMILIES
from congress_platform.tables.table import Inputs

BODY_CONGRESSES = 2
FEWEST_ROWS = 20


def read_features(inputs: Inputs, first: int, last: int) -> pd.DataFrame:
    span = range(first, last + 1)
    metadata = inputs.result("bill_metadata", span, ["bill_id", "congress", "bill_type", "has_roster"])
    bills = metadata.merge(inputs.result("bill_context", span)).merge(
        inputs.result("bill_text_features", span)
    )
    return bills.assign(
        is_provisional=~bills.has_roster
        | (bills.sponsor_in_majority.isna() & bills.sponsor_party_holds_other.isna())
    )


def training_rows(inputs: Inputs, congress: int) -> pd.DataFrame:
    outcomes = inputs.record.training_outcomes(congress)
    last = outcomes.congress.max() if len(outcomes) else 0
    return read_features(inputs, last - FULL.congresses + 1, last).merge(outcomes)


def as_rows(bills: pd.DataFrame, model: str, chances: np.ndarray) -> pd.DataFrame:
    """Resolutions, which cannot become law, get no row for enactment."""
    parts = [
        bills[["bill_id", "congress"]].assign(target=target, model=model, probability=chances[:, n])
        for n, target in enumerate(TARGETS)
    ]
    return pd.concat([parts[0], parts[1][bills.measure_kind <= 1]])


def _base_rates(past: pd.DataFrame, bills: pd.DataFrame) -> np.ndarray:
    outcomes = past[list(TARGETS)].astype(float)
    return (
        outcomes.groupby(past.bill_type)
        .mean()
        .reindex(bills.bill_type)
        .fillna(outcomes.mean())
        .fillna(0)
        .to_numpy()
    )


def _body_frame(terms: pd.Series, chance: np.ndarray, outcome: np.ndarray) -> dict[str, pd.DataFrame]:
    return {"body": fit_body(terms, chance, outcome).rename_axis("term").reset_index(name="weight")}


def backtest(inputs: Inputs) -> dict[str, pd.DataFrame]:
    congresses = sorted(inputs.result("bill_metadata", columns=["congress"]).congress.unique().tolist())

    @cache
    def before_text(congress: int) -> dict[str, pd.DataFrame]:
        def compute() -> dict[str, pd.DataFrame]:
            past, bills = training_rows(inputs, congress), read_features(inputs, congress, congress)
            if len(past) < FEWEST_ROWS:
                return {}
            seated = past[past.has_roster]
            models = {"no_roster": BillTrees(ROSTER_FAMILIES, LIGHT, inputs.memo).fit(past)}
            models["full"] = (
                BillTrees(memo=inputs.memo).fit(seated) if len(seated) >= FEWEST_ROWS else models["no_roster"]
            )
            without_roster = models["no_roster"].predict_proba(bills)
            chances = np.where(
                bills.has_roster.to_numpy()[:, None], models["full"].predict_proba(bills), without_roster
            )
            trees = [
                (congress, model, part, " ".join(fit.names), text)
                for model, fit in models.items()
                for part, text in fit.trees_.items()
            ]
            return {
                "bills": bills[["bill_id", "congress", "measure_kind"]].assign(
                    **dict(zip(TARGETS, chances.T, strict=True))
                ),
                "others": pd.concat(
                    [
                        as_rows(bills, "best_without_roster", without_roster),
                        as_rows(bills, "base_rate", _base_rates(past, bills)),
                    ]
                ),
                "trees": pd.DataFrame(trees, columns=["congress", "model", "part", "feature_names", "trees"]),
            }

        return inputs.memo.frames(compute, "before text", inputs.version(congress))

    def body_weights(congress: int) -> pd.DataFrame:
        span = [
            number
            for number in range(congress - BODY_CONGRESSES, congress)
            if number in congresses and before_text(number)
        ]
        texts = (
            inputs.result("body_terms", span)
            .merge(inputs.record.training_outcomes(congress))
            .set_index("bill_id")
        )
        if len(texts) >= FEWEST_TEXTS:
            earlier = pd.concat(before_text(number)["bills"] for number in span).set_index("bill_id")
            chance = earlier.survived_committee.reindex(texts.index)
            rows = texts[chance < 1]
            data = rows.terms_found, chance[rows.index].to_numpy(), rows.survived_committee.to_numpy(float)
            return inputs.memo.frames(partial(_body_frame, *data), *data)["body"]
        return pd.DataFrame({"term": pd.Series(dtype="str"), "weight": pd.Series(dtype=float)})

    def of_congress(congress: int) -> dict[str, pd.DataFrame]:
        if not (made := before_text(congress)):
            return {}
        bills, weights = (
            made["bills"].merge(inputs.result("body_terms", [congress]), how="left"),
            body_weights(congress),
        )
        chances = bills[list(TARGETS)].to_numpy()
        best = as_rows(bills, "best", adjust(chances, bills.terms_found.astype("str"), weights))
        return {
            "best_backtests": pd.concat([best, as_rows(bills, "best_without_text", chances), made["others"]]),
            "bill_trees": made["trees"],
            "body_weights": weights.assign(congress=congress),
        }

    made = inputs.per_congress(congresses, of_congress, in_turn=True)
    kept = [*inputs.record.query("select congress from congresses where is_open").congress, *congresses[-1:]]
    return made | {
        name: made[name][made[name].congress.isin(kept)]
        for name in ("bill_trees", "body_weights")
        if name in made
    }


def all_backtests(inputs: Inputs) -> pd.DataFrame:
    return pd.concat([inputs.result(name) for name in inputs.results])
