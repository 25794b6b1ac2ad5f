"""Scores of predicted chances, with bootstrap intervals."""

from collections.abc import Iterator

import numpy as np

RESAMPLES = 200
BINS = 10
SURE = 1e-6  # log loss treats nothing as more certain than this

Score = tuple[str, float, float, float]


def resampling_weights(size: int, clusters: np.ndarray | None = None, seed: int = 0) -> np.ndarray:
    """How often each case is drawn. Row 0 is the sample itself. Cases of one cluster are drawn together."""
    members = np.arange(size) if clusters is None else np.unique(clusters, return_inverse=True)[1]
    count = int(members.max()) + 1
    draws = np.random.default_rng(seed).integers(count, size=(RESAMPLES, count))
    drawn = np.stack([np.ones(count), *(np.bincount(row, minlength=count) for row in draws)])
    return drawn if clusters is None else drawn[:, members]


def with_interval(metric: str, values: np.ndarray) -> Iterator[Score]:
    """Nothing where the metric is undefined on the sample itself."""
    if np.isfinite(values[0]):
        resampled = values[1:][np.isfinite(values[1:])]
        low, high = np.quantile(resampled if len(resampled) else values[:1], [0.025, 0.975])
        yield metric, float(values[0]), float(low), float(high)


def losses(outcome: np.ndarray, chance: np.ndarray) -> np.ndarray:
    return -np.log(np.clip(np.where(outcome, chance, 1 - chance), SURE, 1))


def weighted_scores(outcome: np.ndarray, chance: np.ndarray, weights: np.ndarray) -> dict[str, np.ndarray]:
    """Each metric under each row of weights."""
    order = np.argsort(-chance, kind="stable")
    outcome, chance, weights = outcome[order].astype(bool), chance[order], weights.take(order, axis=1)
    total = weights.sum(axis=1)
    # Tied chances are one threshold.
    starts = np.flatnonzero(np.r_[True, chance[1:] != chance[:-1]])
    ends = np.r_[starts[1:], len(chance)]
    cases_so_far = weights.cumsum(axis=1).take(ends - 1, axis=1)
    # Only thresholds that have a positive case add to either area, and few do.
    has_hit = np.add.reduceat(outcome, starts) > 0
    has_hit[-1] = True
    cases, cases_so_far = np.diff(cases_so_far, prepend=0)[:, has_hit], cases_so_far[:, has_hit]
    hit_totals = np.c_[np.zeros(len(weights)), weights[:, outcome].cumsum(axis=1)]
    hits_so_far = hit_totals[:, outcome.cumsum()[ends[has_hit] - 1]]
    hits = np.diff(hits_so_far, prepend=0)
    positives = hits_so_far[:, -1]
    misses_below = (total - positives)[:, None] - (cases_so_far - hits_so_far)
    in_bin = np.minimum((chance * BINS).astype(int), BINS - 1)[:, None] == np.arange(BINS)
    said_yes = chance > 0.5
    right_yes, all_yes = weights @ (said_yes & outcome), weights @ said_yes
    with np.errstate(invalid="ignore", divide="ignore"):
        return {
            "error": weights @ (said_yes != outcome) / total,
            "precision": right_yes / all_yes,
            "recall": right_yes / positives,
            "f1": 2 * right_yes / (all_yes + positives),
            "auc": (hits * (misses_below + (cases - hits) / 2)).sum(axis=1)
            / (positives * (total - positives)),
            "average_precision": (hits * hits_so_far / np.maximum(cases_so_far, 1)).sum(axis=1) / positives,
            "log_loss": weights @ losses(outcome, chance) / total,
            "brier": weights @ (chance - outcome) ** 2 / total,
            "calibration_error": np.abs(weights @ (in_bin * (chance - outcome)[:, None])).sum(axis=1) / total,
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
