"""GovTrack's measures of a chamber. `counts[i, j]` is how many of member i's measures member j cosponsored."""

import numpy as np
from scipy import sparse

DAMPING = 0.85
FEWEST_TIES = 10


def rescale(values: np.ndarray) -> np.ndarray:
    spread = np.ptp(values)
    return (values - values.min()) / spread if spread > 1e-12 else np.full(len(values), 0.5)


def second_direction(gram: np.ndarray, lean: np.ndarray) -> np.ndarray:
    """The second eigenvector, on a scale of 0 to 1 that rises with `lean`."""
    # Asking LAPACK for that one alone can give nothing where eigenvalues tie, as they do with few bills.
    vector = np.linalg.eigh(gram)[1][:, -2]
    return rescale(vector if vector @ (lean - lean.mean()) >= 0 else -vector)


def smoothed(counts: np.ndarray) -> np.ndarray:
    return np.sqrt(np.eye(len(counts)) + counts)


def ideology(ties: np.ndarray, lean: np.ndarray) -> np.ndarray:
    """The second right singular vector: members who cosponsor the same people lie together."""
    return second_direction(ties.T @ ties, lean)


def pagerank(ties: np.ndarray) -> np.ndarray:
    """A member with few ties is taken to spread the rest of ten evenly, so that one tie does not count for much."""
    size = len(ties)
    padded = ties + np.maximum(FEWEST_TIES - ties.sum(axis=0), 0) / size
    walk = DAMPING * padded / padded.sum(axis=0)
    rank = np.full(size, 1 / size)
    for _ in range(500):
        rank, last = walk @ rank + (1 - DAMPING) / size, rank
        if np.abs(rank - last).sum() < 1e-12:
            break
    return rank


def leadership(ties: np.ndarray) -> np.ndarray:
    """PageRank from 0 to 1, on the logarithmic scale that puts the median at a half, if it lies below."""
    scaled = rescale(pagerank(ties))
    median = np.median(scaled)
    return rescale(np.log(scaled + median**2 / (1 - 2 * median))) if 0 < median < 0.5 else scaled


def bill_spectrum(signed: sparse.csr_matrix, lean: np.ndarray) -> np.ndarray:
    """The first form of the spectrum: members by bills, 1 for a sponsor or cosponsor."""
    return second_direction((signed @ signed.T).toarray(), lean)


def leader_follower(counts: np.ndarray) -> np.ndarray:
    """The mean log ratio of support received to support given, over members with a tie either way.

    One is added to both counts: the original is undefined where either is zero.
    """
    tied = counts + counts.T > 0
    with np.errstate(invalid="ignore"):
        return (np.log((counts + 1) / (counts.T + 1)) * tied).sum(axis=1) / tied.sum(axis=1)
