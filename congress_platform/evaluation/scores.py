"""Scores of predicted chances, with bootstrap intervals."""

from collections.abc import Iterator

import numpy as np
from scipy import sparse

RESAMPLES = 200
BINS = 10
SURE = 1e-6  # log loss treats nothing as more certain than this

Score = tuple[str, float, float, float]


def resampling_weights(size: int, clusters: np.ndarray | None = None, seed: int = 0) -> np.ndarray:
    """How often each case is drawn. Row 0 is the sample itself. Cases of one cluster are drawn together."""
    members = np.arange(size) if clusters is None else np.unique(clusters, return_inverse=True)[1]
    count = int(members.max()) + 1
    draws = np.random.default_rng(seed).integers(count, size=(RESAMPLES, count))
    drawn = np.array([np.ones(count), *(np.bincount(row, minlength=count) for row in draws)], order="F")
    return drawn if clusters is None else drawn[:, members]


def with_interval(metric: str, values: np.ndarray) -> Iterator[Score]:
    """Nothing where the metric is undefined on the sample itself."""
    if np.isfinite(values[0]):
        resampled = values[1:][np.isfinite(values[1:])]
        low, high = np.quantile(resampled if len(resampled) else values[:1], [0.025, 0.975])
        yield metric, float(values[0]), float(low), float(high)


def losses(outcome: np.ndarray, chance: np.ndarray) -> np.ndarray:
    return -np.log(np.clip(np.where(outcome, chance, 1 - chance), SURE, 1))


def _sums(weights: np.ndarray, groups: np.ndarray, values: np.ndarray, size: int) -> np.ndarray:
    """The weighted sum of `values` in each group, under each row of weights."""
    cases = np.arange(len(groups) + 1)
    return (sparse.csc_array((values.astype(float), groups, cases), (size, len(groups))) @ weights.T).T


def weighted_scores(outcome: np.ndarray, chance: np.ndarray, weights: np.ndarray) -> dict[str, np.ndarray]:
    """Each metric under each row of weights."""
    outcome, said_yes = outcome.astype(bool), chance > 0.5
    # Only thresholds that have a positive case add to either area, and few do. Tied chances are one threshold.
    # From the top, the groups are: above the first threshold, at it, above the second, and so on.
    thresholds = np.unique(-chance[outcome])
    groups = np.searchsorted(thresholds, -chance, "left") + np.searchsorted(thresholds, -chance, "right")
    in_group = _sums(weights, groups, np.ones(len(chance)), 2 * len(thresholds) + 1)
    cases, cases_so_far = in_group[:, 1::2], in_group.cumsum(axis=1)[:, 1::2]
    hits = _sums(weights[:, outcome], groups[outcome] // 2, outcome[outcome], len(thresholds))
    total, positives, hits_so_far = in_group.sum(axis=1), hits.sum(axis=1), hits.cumsum(axis=1)
    misses_below = (total - positives)[:, None] - (cases_so_far - hits_so_far)
    gaps = _sums(weights, np.minimum((chance * BINS).astype(int), BINS - 1), chance - outcome, BINS)
    each = [
        said_yes & outcome,
        said_yes,
        said_yes != outcome,
        losses(outcome, chance),
        (chance - outcome) ** 2,
    ]
    right_yes, all_yes, wrong, loss, squares = np.array(each) @ weights.T
    with np.errstate(invalid="ignore", divide="ignore"):
        return {
            "error": wrong / total,
            "precision": right_yes / all_yes,
            "recall": right_yes / positives,
            "f1": 2 * right_yes / (all_yes + positives),
            "auc": (hits * (misses_below + (cases - hits) / 2)).sum(axis=1)
            / (positives * (total - positives)),
            "average_precision": (hits * hits_so_far / np.maximum(cases_so_far, 1)).sum(axis=1) / positives,
            "log_loss": loss / total,
            "brier": squares / total,
            "calibration_error": np.abs(gaps).sum(axis=1) / total,
            "outcome_rate": positives / total,
        }


def score(outcome: np.ndarray, chance: np.ndarray) -> list[Score]:
    """Name, value and 95% interval of each metric."""
    values = weighted_scores(outcome, chance, resampling_weights(len(outcome)))
    return [row for metric, resampled in values.items() for row in with_interval(metric, resampled)]


def wilson(successes: np.ndarray, trials: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Wilson's 95% interval for a rate."""
    z = 1.96
    centre = (successes + z**2 / 2) / (trials + z**2)
    reach = z * np.sqrt(successes * (trials - successes) / trials + z**2 / 4) / (trials + z**2)
    return np.maximum(centre - reach, 0), np.minimum(centre + reach, 1)


def mean_score(metric: str, totals: np.ndarray, counts: np.ndarray) -> Iterator[Score]:
    """A mean over cases, given each cluster's total and number of cases. Clusters are resampled whole."""
    if counts.sum():
        weights = resampling_weights(len(totals))
        with np.errstate(invalid="ignore", divide="ignore"):
            values = weights @ totals / (weights @ counts)
        yield from with_interval(metric, values)


def correlation(metric: str, first: np.ndarray, second: np.ndarray) -> Iterator[Score]:
    """Pearson's r over the pairs that are whole, with Fisher's interval."""
    whole = np.isfinite(first) & np.isfinite(second)
    if whole.sum() > 3 and first[whole].std() > 0 and second[whole].std() > 0:
        r = float(np.corrcoef(first[whole], second[whole])[0, 1])
        low, high = np.tanh(
            np.arctanh(np.clip(r, SURE - 1, 1 - SURE)) + np.array([-1.96, 1.96]) / np.sqrt(whole.sum() - 3)
        )
        yield metric, r, float(low), float(high)
