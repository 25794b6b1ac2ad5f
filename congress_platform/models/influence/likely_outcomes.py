"""A game has many stable outcomes, most of them far-fetched for any one bill. The vote model says which are not."""

import numpy as np

LEAST_CHANCE = 1e-6


def by_party(counts: np.ndarray, lead: int) -> np.ndarray:
    """The vote model's counts, with the Republicans' as rows."""
    return counts if lead > 0 else counts.T


def expected_gap(counts: np.ndarray) -> float:
    """The Republicans' expected support less the Democrats'."""
    republican, democratic = (np.linspace(0, 1, size) for size in counts.shape)
    return float(counts.sum(axis=1) @ republican - counts.sum(axis=0) @ democratic)


def outcome_chances(outcomes: np.ndarray, is_republican: np.ndarray, counts: np.ndarray) -> np.ndarray:
    """Each forecast pair of the parties' supports goes to the stable outcomes nearest to it, in equal parts."""
    parties = is_republican, ~is_republican
    yeas = np.column_stack([(outcomes[:, own] > 0).sum(axis=1) for own in parties])
    pairs, pair, alike = np.unique(yeas, axis=0, return_inverse=True, return_counts=True)
    cells = np.nonzero(counts > LEAST_CHANCE)
    distance = sum(
        (cells[n][:, None] * own.sum() / max(counts.shape[n] - 1, 1) - pairs[:, n]) ** 2
        for n, own in enumerate(parties)
    )
    chances = np.bincount(np.argmin(distance, axis=1), counts[cells], len(pairs))
    return (chances / alike)[pair.ravel()] / chances.sum()
