"""One regression on a bill's title words and on who sent it where. Its two parts are features of the trees."""

import numpy as np
import pandas as pd
from scipy import sparse

from congress_platform.core.congresses import LAWMAKING_TYPES
from congress_platform.features.text.regression import fit_ridge
from congress_platform.features.text.words import indicators, unit_rows, vocabulary

PENALTY, DECAY = 1.0, 0.8
PAIRING_SCALE, CONTROL_SCALE = 0.25, 0.3  # beside a title's vector of length 1
TARGETS = {"word_survival": "survived_committee", "word_enactment": "enacted"}
SCORES = [*TARGETS, "pairing_survival", "pairing_enactment"]


def _documents(bills: pd.DataFrame) -> tuple[pd.Series, pd.Series]:
    """Title terms, each word again with the committee if there is just one; and pairings, which begin with @."""
    words, pairings = [], []
    columns = (
        bills.terms_found,
        bills.committee_ids.fillna(""),
        bills.sponsor_id.fillna(""),
        bills.in_majority,
        bills.on_committee,
    )
    for terms, referred, sponsor, majority, seated in zip(
        *(column.tolist() for column in columns), strict=True
    ):
        committees = referred.split()
        words.append(
            " ".join(
                [
                    terms,
                    *(
                        f"{referred}+{word}"
                        for word in terms.split()
                        if len(committees) == 1 and "_" not in word
                    ),
                ]
            )
        )
        each = (
            f"@{committee} @{committee}/{majority:d}{seated:d} @{committee}/{sponsor}"
            for committee in committees
        )
        pairings.append(" ".join([f"@{sponsor}/{majority:d}", f"@={'+'.join(committees)}", *each]))
    return pd.Series(words, dtype="str"), pd.Series(pairings, dtype="str")


def fit_words(past: pd.DataFrame, targets: dict[str, str] = TARGETS) -> pd.DataFrame:
    """A weight per term and target. The sponsor's standing is held equal, so that words do not stand in for a party."""
    words, pairings = _documents(past)
    terms, pairs = vocabulary(words, fewest=4).index, vocabulary(pairings, fewest=3).index
    standing = past[["in_majority", "on_committee", "chairs_committee", "is_original_measure"]].to_numpy(
        float
    )
    controls = np.column_stack(
        [standing, *(past.bill_type == kind for kind in sorted(past.bill_type.unique()))]
    )
    features = sparse.hstack(
        [
            unit_rows(indicators(words, terms)),
            PAIRING_SCALE * indicators(pairings, pairs),
            CONTROL_SCALE * controls,
        ],
        format="csr",
    )
    weights, known, found = DECAY ** (past.congress.max() - past.congress.to_numpy()), terms.append(pairs), {}
    for name, target in targets.items():
        rows = (
            past[target].notna() & (past.bill_type.isin(LAWMAKING_TYPES) | (target != "enacted"))
        ).to_numpy(bool)
        found[name] = fit_ridge(features[rows], past[target][rows].to_numpy(float), PENALTY, weights[rows])[
            : len(known)
        ]
    return pd.DataFrame(found, known.rename("term"))


def word_scores(
    bills: pd.DataFrame, weights: pd.DataFrame, targets: dict[str, str] = TARGETS
) -> pd.DataFrame:
    """In log odds: for each target that of the words, and then for each that of the pairings."""
    (words, pairings), values = _documents(bills), weights[list(targets)].to_numpy(float)
    parts = (
        unit_rows(indicators(words, weights.index)) @ values,
        PAIRING_SCALE * indicators(pairings, weights.index) @ values,
    )
    return pd.DataFrame(
        np.hstack(parts), bills.index, [*targets, *(name.replace("word", "pairing") for name in targets)]
    )
