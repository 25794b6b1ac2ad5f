"""Which earlier texts are most like a text."""

import numpy as np
import pandas as pd
from scipy import sparse

from congress_platform.features.text.words import all_indicators, unit_rows

COMMON = 0.02  # terms in more than this share of the documents tell little, and make every pair a candidate
CHUNK = 1000


class Weighting:
    """TF-IDF with weights from earlier documents. A term that they never had is as telling as their rarest."""

    def __init__(self, earlier: pd.Series, common: float = COMMON) -> None:
        self.earlier, self.most = earlier, max(common * len(earlier), 200)

    def vectors(self, *groups: pd.Series) -> list[sparse.csr_matrix]:
        """Unit vectors in one space. A document's vector does not depend on the others given with it."""
        distinct = {
            id(group): group for group in (self.earlier, *groups)
        }  # the pool is often `earlier` itself
        matrices = dict(zip(distinct, all_indicators(*distinct.values()), strict=True))
        counts = matrices[id(self.earlier)].getnnz(axis=0)
        weights = sparse.diags(np.log((len(self.earlier) + 2) / (counts + 1)) * (counts <= self.most))
        return [unit_rows(matrices[id(group)] @ weights) for group in groups]


def nearest(
    asked: sparse.csr_matrix,
    pool: sparse.csr_matrix,
    count: int,
    least: float,
    before: np.ndarray | None = None,
) -> pd.DataFrame:
    """For each `row` asked, up to `count` matches in the pool, best first; of equals, the later.

    `before` limits each row to the pool's first so many.
    """
    parts, columns = [np.empty((0, 4))], sparse.csr_matrix(pool.T)
    for start in range(0, asked.shape[0], CHUNK):
        scores = (asked[start : start + CHUNK] @ columns).tocoo()
        keep = scores.data >= least
        if before is not None:
            keep &= scores.col < before[start + scores.row]
        row, match, similarity = scores.row[keep] + start, scores.col[keep], scores.data[keep].round(6)
        order = np.lexsort((-match, -similarity, row))
        place = np.arange(len(order)) - np.searchsorted(row[order], row[order])
        parts.append(np.column_stack([row[order], match[order], place, similarity[order]])[place < count])
    found = pd.DataFrame(np.concatenate(parts), columns=["row", "match", "place", "similarity"])
    return found.astype({"row": int, "match": int, "place": int})
