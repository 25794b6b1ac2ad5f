"""How much of each text is in each other one.

Texts are numbered in the order in which they were made. A term, which is a word or a run of words, stops counting once
too many bills have used it, and a pair is judged when its later text is made. So no later text changes what was found.
"""

from collections.abc import Iterable

import numpy as np
import pandas as pd
from numba import njit
from scipy import sparse

from congress_platform.features.routes.boilerplate import STOCK_PHRASES, boilerplate_spans
from congress_platform.features.routes.runs import RUN_WORDS, hash_runs, is_long_number

MOST_BILLS = 25
FEW_BILLS = 3  # a bill, its companion and its forerunner: a term that only so many have used counts in full
TEXT_BITS = (
    20  # an entry is a term's hash, then its text's number from 1, then one bit that marks boilerplate
)
STOCK = 0  # the number of the stock phrases, which come before every text
# By how many bills have used a term. Whole numbers, so that sums do not depend on their order.
BY_RARITY = 1000 * FEW_BILLS // np.maximum(np.arange(MOST_BILLS + 1), FEW_BILLS)


def _entries(number: int, text: bytes, is_asked: bool) -> tuple[np.ndarray, np.ndarray]:
    """Of the text's runs, and of its words."""
    *terms, starts = hash_runs(text)
    runs, words = (
        hashes >> (TEXT_BITS + 1) << (TEXT_BITS + 1) | np.uint64(number << 1 | (not is_asked))
        for hashes in terms
    )
    for first, last in np.searchsorted(starts, boilerplate_spans(text) if is_asked else []).reshape(-1, 2):
        runs[max(first - RUN_WORDS + 1, 0) : last] |= np.uint64(1)
        words[first:last] |= np.uint64(1)
    # A long number, such as a project's, may be all that tells a short bill from its like: it counts as three words.
    numbers = words[is_long_number(text, starts)]
    words = np.concatenate([words, numbers ^ np.uint64(1 << 62), numbers ^ np.uint64(1 << 63)])
    words.sort()
    return runs, np.append(words[:1], words[1:][words[1:] != words[:-1]])


@njit(cache=True, nogil=True)
def _gather(entries: np.ndarray, bills: np.ndarray) -> tuple[np.ndarray, ...]:
    """Goes through sorted entries term by term, and keeps each term's texts up to the one that makes it common.

    Gives the shared terms as the rows of a sparse matrix: where each starts, its texts, and for each of those how many
    bills had used it by then, or 0 where it is boilerplate. Then for each row the text that made it common, if any;
    and for each text the number of terms of substance that no other has.
    """
    size, mask = len(entries), np.uint64((1 << TEXT_BITS) - 1)
    starts, common_at = np.zeros(size // 2 + 2, np.int32), np.empty(size // 2 + 2, np.int32)
    texts, users = np.empty(size, np.int32), np.empty(size, np.uint8)
    unshared, seen_in = np.zeros(len(bills), np.int64), np.full(len(bills), -1)
    at = rows = kept = 0
    while at < size:
        term, first, used_by, last, is_sought = entries[at] >> np.uint64(TEXT_BITS + 1), at, 0, -1, False
        while at < size and entries[at] >> np.uint64(TEXT_BITS + 1) == term:
            text = np.int64(entries[at] >> np.uint64(1) & mask).item()
            if last < 0 and (kept == starts[rows] or texts[kept - 1] != text):
                used_by += seen_in[bills[text]] != first
                seen_in[bills[text]] = first
                if text == STOCK or used_by > MOST_BILLS:
                    last = text
                else:
                    is_substance = not entries[at] & np.uint64(1)
                    texts[kept], users[kept] = text, used_by * is_substance
                    is_sought, kept = is_sought or is_substance, kept + 1
            at += 1
        if is_sought and kept - starts[rows] > 1:
            common_at[rows], starts[rows + 1] = last, kept
            rows += 1
        elif is_sought:
            unshared[texts[kept - 1]] += 1
        kept = starts[rows]
    return starts[: rows + 1], texts[:kept] - 1, users[:kept], common_at[:rows] - 1, unshared[1:]


@njit(cache=True, nogil=True)
def _count_shared(
    sought: tuple[np.ndarray, ...],
    holders: tuple[np.ndarray, ...],
    wanted: tuple[np.ndarray, ...],
    needed: np.ndarray,
) -> np.ndarray:
    """Rows of a text, a holder, the terms that they share and those terms' rarity. The tuples are sparse matrices.

    A pair is given if it shares as many as the text has `needed`, or if it is `wanted`.
    """
    (starts, terms, users), (term_starts, texts), (wanted_starts, wanted_holders) = sought, holders, wanted
    counts, rarities, met = (
        np.zeros(len(needed), np.int64),
        np.zeros(len(needed), np.int64),
        np.empty(len(needed), np.int64),
    )
    found: list[tuple] = [(0, 0, 0, 0)]  # Numba needs a first row to know the type
    for text in range(len(needed)):
        others = 0
        for place in range(starts[text], starts[text + 1]):
            for holder in texts[term_starts[terms[place]] : term_starts[terms[place] + 1]]:
                if not counts[holder]:
                    met[others], others = holder, others + 1
                counts[holder] += 1
                rarities[holder] += BY_RARITY[users[place]]
        for holder in wanted_holders[wanted_starts[text] : wanted_starts[text + 1]]:
            if counts[holder] < needed[text]:
                found.append((text, np.int64(holder).item(), counts[holder], rarities[holder]))
        for holder in met[:others]:
            if counts[holder] >= needed[text] and holder != text:
                found.append((text, holder, counts[holder], rarities[holder]))
            counts[holder] = rarities[holder] = 0
    return np.array(found, np.int64)[1:]


class Index:
    """Which texts have which terms. Only a text's substance is sought, but it may be found anywhere in another."""

    def __init__(self, parts: list[np.ndarray], bills: np.ndarray) -> None:
        entries = np.concatenate(parts)
        parts.clear()
        entries.sort()
        starts, texts, users, common_at, unshared = _gather(entries, np.r_[0, bills + 1])
        del entries
        sought = sparse.csr_matrix((users, texts, starts), (len(starts) - 1, len(bills))).T.tocsr()
        sought.eliminate_zeros()
        self._holders, self._sought = (starts, texts), (sought.indptr, sought.indices, sought.data)
        rarities = np.r_[0, BY_RARITY[sought.data].cumsum()][sought.indptr]
        self._totals = np.c_[np.diff(sought.indptr) + unshared, np.diff(rarities) + unshared * BY_RARITY[1]]
        # The terms that stopped counting, by text and then by when.
        places = np.flatnonzero((common_at >= 0)[sought.indices])
        lapses = (np.searchsorted(sought.indptr, places, "right") - 1) << TEXT_BITS | common_at[
            sought.indices[places]
        ]
        order = np.argsort(lapses)
        self._lapses, self._lapsed_rarity = (
            lapses[order],
            np.r_[0, BY_RARITY[sought.data[places[order]]].cumsum()],
        )

    def counted(self, text: np.ndarray, when: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """How many of each text's terms still counted once the text numbered `when` was made, and their rarity."""
        first = np.searchsorted(self._lapses, text << TEXT_BITS)
        last = np.searchsorted(self._lapses, text << TEXT_BITS | when, "right")
        terms, rarity = self._totals[text].T
        return terms - (last - first), rarity - (self._lapsed_rarity[last] - self._lapsed_rarity[first])

    def pairs(self, wanted: pd.DataFrame, fewest: float = np.inf, least_share: float = 0) -> pd.DataFrame:
        """Each `text` and `holder` that is wanted, or shares so many and so much, with how much that is."""
        size = len(self._totals)
        left_at_last, _ = self.counted(np.arange(size), np.full(size, size))
        chosen = sparse.csr_matrix((np.ones(len(wanted), bool), (wanted.text, wanted.holder)), (size, size))
        needed = np.maximum(left_at_last * float(least_share), fewest)
        text, holder, shared, shared_rarity = _count_shared(
            self._sought, self._holders, (chosen.indptr, chosen.indices), needed
        ).T
        terms, rarity = self.counted(text, np.maximum(text, holder))
        found = {"text": text, "holder": holder, "terms": terms, "shared": shared}
        return pd.DataFrame(found).assign(
            share=shared / np.maximum(terms, 1), rare_share=shared_rarity / np.maximum(rarity, 1)
        )


def index_texts(
    texts: Iterable[tuple[int, bytes]], bills: np.ndarray, first_asked: int = 0
) -> tuple[Index, Index]:
    """By runs, and by words. `bills[n]` numbers the bill of text n. Texts before `first_asked` can only hold others."""
    if len(bills) >= 2**TEXT_BITS - 1:
        raise ValueError(f"{len(bills):,} texts are too many to match at once.")
    runs, words = ([part] for part in _entries(STOCK, STOCK_PHRASES.encode(), False))
    for number, text in texts:
        own_runs, own_words = _entries(number + 1, text, number >= first_asked)
        runs.append(own_runs)
        words.append(own_words)
    return Index(runs, bills), Index(words, bills)
