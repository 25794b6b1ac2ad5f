"""From how many of each party back a measure, and which of them are likeliest to, to members' chances and a tally.

Given a party's count, its yeas are drawn with odds in proportion to the members' scores (a conditional Bernoulli
model). So a known position says something both of the count and of everyone else.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

import numpy as np
from scipy.special import expit, logit

SHIFTS = np.r_[-60, np.linspace(-14, 14, 43), 60]
LEAN = 0.8  # a member who leans a way is at least this likely to go it
DECISIVE_SHARE = 0.75  # a party is for a measure above this share, and against it below the rest
PATTERNS = ("party_line", "lopsided_for", "lopsided_against", "split")
MOST_ABSENT = 40  # on each side, unannounced


@dataclass(frozen=True)
class Outlook:
    """A vote before anything is declared."""

    counts: np.ndarray
    """The chance that so many of the lead party (rows) and of the other (columns) are for it."""
    is_lead: np.ndarray
    scores: np.ndarray
    """Log odds within the party: by whether most of the own party is for, whether most of the other is, and member."""


@dataclass(frozen=True)
class Count:
    chances: np.ndarray
    """Each member's chance of being for it."""
    counts: np.ndarray
    """As in `Outlook`, given what is declared, and without those declared absent."""

    @property
    def supporters(self) -> np.ndarray:
        """The chance of 0, 1, 2, ... members for it."""
        return np.bincount(np.add.outer(*map(np.arange, self.counts.shape)).ravel(), self.counts.ravel())

    def patterns(self) -> dict[str, tuple[float, float]]:
        """The chance of each way that the vote can go, and the supporters expected if it does."""
        supporters = np.add.outer(*map(np.arange, self.counts.shape)).ravel()
        cells, counts = _patterns(*self.counts.shape), self.counts.ravel()
        chances, totals = (
            np.bincount(cells, values, len(PATTERNS)) for values in (counts, counts * supporters)
        )
        return {name: (chances[n], totals[n] / max(chances[n], 1e-300)) for n, name in enumerate(PATTERNS)}


@cache
def _patterns(*shape: int) -> np.ndarray:
    """For each pair of counts, its place in `PATTERNS`."""
    lead, other = (np.linspace(0, 1, size) for size in shape)
    high, low = np.maximum.outer(lead, other).ravel(), np.minimum.outer(lead, other).ravel()
    is_party_line = (high >= DECISIVE_SHARE) & (low <= 1 - DECISIVE_SHARE)
    return np.select([is_party_line, low >= DECISIVE_SHARE, high <= 1 - DECISIVE_SHARE], [0, 1, 2], 3)


def mean(tallies: np.ndarray) -> float:
    return float(tallies @ np.arange(len(tallies)))


def interval(tallies: np.ndarray, level: float = 0.9) -> tuple[int, int]:
    """The central range of tallies that holds about this share.

    Tallies are whole numbers, and a unanimous one can be likelier than a whole tail. So the tail that cannot be cut
    evenly is cut first, and the other takes what is left.
    """
    below, median = np.r_[0, tallies.cumsum()], int(np.searchsorted(tallies.cumsum(), 0.5))

    def first_above(share: float) -> int:
        return int(np.searchsorted(below[:-1] + tallies / 2, share))

    low, high = min(first_above((1 - level) / 2), median), max(first_above((1 + level) / 2) - 1, median)
    if tallies[high] > tallies[low]:
        return min(first_above(below[high + 1] - level), median), high
    return low, max(first_above(below[low] + level) - 1, median)


def crps(tallies: np.ndarray, yeas: int) -> float:
    """The continuous ranked probability score, in votes. For a forecast of one number, it is the error."""
    return float(((tallies.cumsum() - (np.arange(len(tallies)) >= yeas)) ** 2).sum())


def _log_symmetric(scores: np.ndarray) -> np.ndarray:
    """For each k, the log of the summed odds of all sets of k members. Members are the last axis."""
    found = np.full((*scores.shape[:-1], scores.shape[-1] + 1), -np.inf)
    found[..., 0] = 0
    for n in range(scores.shape[-1]):
        found[..., 1 : n + 2] = np.logaddexp(
            found[..., 1 : n + 2], found[..., : n + 1] + scores[..., n, None]
        )
    return found


def _is_most(size: int) -> np.ndarray:
    return (2 * np.arange(size + 1) >= size).astype(int)


def _likelihood(scores: np.ndarray, declared: np.ndarray, leans: np.ndarray) -> np.ndarray:
    """Of one party's positions, by its count (rows) and whether most of the other party is for."""
    size, yeas, is_open = len(declared), int((declared > 0).sum()), declared == 0
    found = np.full((2, 2, size + 1), -np.inf)
    found[..., yeas : yeas + is_open.sum() + 1] = _log_symmetric((scores + leans)[..., is_open])
    found += scores[..., declared > 0].sum(axis=-1, keepdims=True) - _log_symmetric(scores)
    return found[_is_most(size), :, np.arange(size + 1)]


def _by_count(
    scores: np.ndarray, declared: np.ndarray
) -> Iterator[tuple[int, np.ndarray, np.ndarray, np.ndarray]]:
    """One party's chances given its count: all scores are shifted until the chances add up to it.

    For each pattern of support, gives whether most of the other party is for, which counts belong to the pattern,
    the members' chances at a row of shifts, and each count's place in that row.
    """
    is_open, size = declared == 0, len(declared)
    for own, other in np.ndindex(2, 2):
        score = scores[own, other] - scores[own, other] @ is_open / max(is_open.sum(), 1)
        shifted = np.where(is_open, expit(SHIFTS[:, None] + score), declared > 0)
        place = np.interp(np.arange(size + 1), shifted.sum(axis=1), np.arange(len(SHIFTS)))
        yield other, _is_most(size) == own, shifted, place


def _spread(places: np.ndarray, size: int) -> np.ndarray:
    """Each fractional place as weights on its two neighbours among 0, 1, ... `size` - 1."""
    return np.maximum(1 - np.abs(np.clip(places, 0, size - 1)[:, None] - np.arange(size)), 0)


def _chances(scores: np.ndarray, declared: np.ndarray, weights: np.ndarray) -> np.ndarray:
    """From the chance of each count (rows) and of most of the other party being against or for."""
    chances = np.zeros(len(declared))
    for other, chosen, shifted, place in _by_count(scores, declared):
        chances += weights[chosen, other] @ _spread(place[chosen], len(SHIFTS)) @ shifted
    return np.where(declared == 0, np.clip(chances, 0, 1), declared > 0)


def _without(scores: np.ndarray, declared: np.ndarray, absent: np.ndarray) -> np.ndarray:
    """By the other party's pattern and the party's count: the chance of each count among those present."""
    found = np.zeros((2, len(absent) + 1, (~absent).sum() + 1))
    for other, chosen, shifted, place in _by_count(scores, declared):
        lost = np.interp(place[chosen], np.arange(len(SHIFTS)), shifted[:, absent].sum(axis=1))
        found[other, chosen] = _spread(np.flatnonzero(chosen) - lost, found.shape[2])
    return found


def count(outlook: Outlook, positions: np.ndarray | None = None) -> Count:
    """`positions` are 1 for yea, -1 for nay, 0.5 and -0.5 for a lean, 0 for unknown, and NaN for absent."""
    positions = np.zeros(len(outlook.is_lead)) if positions is None else positions
    absent, positions = np.isnan(positions), np.nan_to_num(positions)
    declared, leaning = np.trunc(positions), np.sign(positions) * (np.abs(positions) == 0.5)
    parties, counts, leans = (outlook.is_lead, ~outlook.is_lead), outlook.counts, np.zeros(len(positions))
    if leaning.any():
        before = logit(np.clip(count(outlook).chances, 1e-4, 1 - 1e-4))
        leans = leaning * np.maximum(logit(LEAN) - leaning * before, 0)
    is_most = [_is_most(party.sum()) for party in parties]
    if positions.any():
        lead, other = (_likelihood(outlook.scores[..., own], declared[own], leans[own]) for own in parties)
        evidence = lead[:, is_most[1]] + other[:, is_most[0]].T
        counts = (counts + 1e-12) * np.exp(evidence - evidence.max())
        counts /= counts.sum()
    chances = np.zeros(len(positions))
    for own, joint, others in zip(parties, (counts, counts.T), is_most[::-1], strict=True):
        weights = joint @ np.eye(2)[others]
        chances[own] = _chances((outlook.scores + leans)[..., own], declared[own], weights)
    if absent.any():
        lead, other = (
            _without((outlook.scores + leans)[..., own], declared[own], absent[own]) for own in parties
        )
        counts = np.sum(
            [
                lead[others].T @ (counts * np.outer(is_most[0] == leads, is_most[1] == others)) @ other[leads]
                for leads, others in np.ndindex(2, 2)
            ],
            axis=0,
        )
    return Count(chances, counts)


def _missing(members: np.ndarray, rate: float) -> np.ndarray:
    """For each number of members (rows), the chance that 0, 1, 2, ... of them miss the vote."""
    n, k = np.maximum(members, 0)[:, None], np.arange(MOST_ABSENT)
    found = np.c_[np.ones(len(n)), np.cumprod(np.maximum(n - k, 0) / (k + 1) * rate / (1 - rate), axis=1)]
    return found / found.sum(axis=1, keepdims=True)


def roll_call(
    supporters: np.ndarray, chances: np.ndarray, absence: np.ndarray, most_nays: np.ndarray
) -> tuple[np.ndarray, float]:
    """The chance of each number of yeas, and that the question carries, if each member may miss the vote.

    `most_nays` says, for each number of yeas, how many nays it overcomes; -1 if it is too few in itself.
    """
    size, may_miss = len(chances), absence > 0
    backers, missing = np.arange(size + 1), []
    for side, members in ((chances, backers), (1 - chances, size - backers)):
        rate = min(float(side @ absence / max(side @ may_miss, 1e-12)), 0.999)
        missing.append(_missing(members - round(float(side @ ~may_miss)), rate))
    yeas, chance = (
        np.maximum(backers[:, None] - np.arange(MOST_ABSENT + 1), 0),
        supporters[:, None] * missing[0],
    )
    # How many opponents must stay away, and the chance that at least so many do.
    must_miss = np.clip(size - backers[:, None] - most_nays[yeas], 0, MOST_ABSENT + 1)
    at_least = np.c_[missing[1][:, ::-1].cumsum(axis=1)[:, ::-1], np.zeros(size + 1)]
    carries = (chance * np.take_along_axis(at_least, must_miss, axis=1)).sum()
    return np.bincount(yeas.ravel(), chance.ravel(), size + 1), float(np.clip(carries, 0, 1).round(12))
