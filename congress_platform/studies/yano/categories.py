"""Functional categories. Yano's labels are not public, so bills are rule-labelled, or labelled by the user."""

import numpy as np
import pandas as pd
from scipy.special import expit

from congress_platform.features.text.regression import fit_ridge
from congress_platform.features.text.words import indicators, vocabulary

RULES = {
    "trivial": (
        r"for the relief of|to (?:re)?(?:designate|name) |commemorat|gold medal|postage "
        r"stamp|\bconvey|land exchange|boundar"
    ),
    "technical": r"technical (?:correction|amendment)|clerical",
    "recurring": (
        r"making .*appropriations|to authorize appropriations|reauthoriz|to extend (?:the "
        r")?(?:authori|program)"
    ),
}
MODELLED = ("trivial", "recurring", "important")
PENALTIES = (1.0, 30.0)
BINS = 4


def rule_labels(titles: pd.Series) -> pd.DataFrame:
    """A bill is important if no other rule fits and its title announces more than one purpose."""
    titles = titles.fillna("").astype("str")
    labels = pd.DataFrame({name: titles.str.contains(pattern, case=False) for name, pattern in RULES.items()})
    return labels.assign(
        important=~labels.any(axis=1)
        & titles.str.contains("for other purposes")
        & (titles.str.count(r"\b[Tt]o ") >= 3)
    )


def labels_of(bills: pd.DataFrame, given: pd.DataFrame) -> pd.DataFrame:
    labels = rule_labels(bills.title)
    for name in labels:
        labels[name] = labels[name].mask(
            bills.bill_id.isin(given.bill_id),
            bills.bill_id.isin(given.bill_id[given.functional_category == name]),
        )
    return labels


def category_indicators(labelled: pd.DataFrame, labels: pd.DataFrame, bills: pd.DataFrame) -> list[pd.Series]:
    """The paper's 24 features: three labels, by two word classifiers, by four bins of the chance."""
    known = vocabulary(labelled.terms_found, fewest=5).index
    train, asked, found = indicators(labelled.terms_found, known), indicators(bills.terms_found, known), []
    for name in MODELLED:
        for penalty in PENALTIES:
            weights = fit_ridge(train, labels[name].to_numpy(float), penalty)
            place = np.minimum(expit(asked @ weights[:-1] + weights[-1]) * BINS // 1, BINS - 1).astype(int)
            found.append(
                f"category:{name}_penalty{penalty:.0f}_bin" + pd.Series(place, bills.index).astype("str")
            )
    return found
