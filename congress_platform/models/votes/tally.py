"""From members' chances to the chances of a tally. Votes move together, so they are not simply added up.

Each party has a mood on the day, a normal variable. A member votes yea if a mix of the party's mood and a whim
of their own clears a bar, which is set so that the member's chance stays what the model said. `cohesion` is
the mood's share of the variance, and `kinship` the correlation between the two parties' moods.
"""

from dataclasses import dataclass
from itertools import product

import numpy as np
from scipy.special import ndtr, ndtri

MOODS = np.linspace(-4, 4, 49)
COHESIONS = (0.15, 0.3, 0.5, 0.7, 0.8, 0.9)
KINSHIPS = (-0.6, -0.3, 0.0, 0.3, 0.6)
SURE = 1e-6
BLOCK = 32  # members are added up in blocks, side by side


@dataclass(frozen=True)
class Copula:
    cohesion: float = 0.5
    kinship: float = 0.0

    def prior(self) -> np.ndarray:
        """Weights of the Republicans' mood (rows) and the others' (columns)."""
        one, other = MOODS[:, None], MOODS[None, :]
        density = np.exp(-(one**2 - 2 * self.kinship * one * other + other**2) / (2 - 2 * self.kinship**2))
        return density / density.sum()

    def given_mood(self, chance: np.ndarray) -> np.ndarray:
        """Members by moods."""
        bar = ndtri(np.clip(chance, SURE, 1 - SURE))[:, None]
        return np.clip(
            ndtr((bar + np.sqrt(self.cohesion) * MOODS) / np.sqrt(1 - self.cohesion)), SURE, 1 - SURE
        )


@dataclass(frozen=True)
class Count:
    chances: np.ndarray
    """Each member's, given the known positions."""
    tallies: np.ndarray
    """The chance of 0, 1, 2, ... yeas."""

    def chance_of(self, yeas: int) -> float:
        """Of at least so many."""
        return float(np.clip(self.tallies[yeas:].sum(), 0, 1).round(12))

    def interval(self, level: float = 0.9) -> tuple[int, int]:
        """The tallies whose own mid-point lies within the level, so that whole numbers do not widen it on average."""
        middles, median = (
            self.tallies.cumsum() - self.tallies / 2,
            np.searchsorted(self.tallies.cumsum(), 0.5),
        )
        low, beyond = np.searchsorted(middles, [(1 - level) / 2, (1 + level) / 2])
        return int(min(low, median)), int(max(beyond - 1, median))


def _log_likelihoods(given: np.ndarray, is_republican: np.ndarray, known: np.ndarray) -> np.ndarray:
    """Of the known positions (1, -1, or 0 for unknown), for each party and mood."""
    each = np.log(np.where(known[:, None] > 0, given, 1 - given)) * (known != 0)[:, None]
    return np.stack([each[is_republican].sum(axis=0), each[~is_republican].sum(axis=0)])


def _sums(given: np.ndarray, size: int) -> np.ndarray:
    """For each mood, the Fourier transform of the distribution of a party's yeas."""
    blocks = np.vstack([given, np.zeros((-len(given) % BLOCK, len(MOODS)))]).reshape(-1, BLOCK, len(MOODS))
    found = np.zeros((BLOCK + 1, len(blocks), len(MOODS)))
    found[0] = 1
    for count in range(1, BLOCK + 1):
        moved = found[:count] * blocks[:, count - 1]
        found[:count] -= moved
        found[1 : count + 1] += moved
    return np.fft.rfft(found.transpose(1, 2, 0), size).prod(axis=0)


def update(
    copula: Copula, chance: np.ndarray, is_republican: np.ndarray, known: np.ndarray
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Given the known positions: each member's chance, their chances by mood, and the moods' weights."""
    given = copula.given_mood(chance)
    evidence = _log_likelihoods(given, is_republican, known)
    weights = copula.prior() * np.outer(*np.exp(evidence - evidence.max(axis=1, keepdims=True)))
    weights /= weights.sum()
    given[known != 0] = (known > 0)[known != 0, None]
    chances = np.where(is_republican, given @ weights.sum(axis=1), given @ weights.sum(axis=0))
    return np.where(known != 0, known > 0, chances), given, weights


def count(
    copula: Copula, chance: np.ndarray, is_republican: np.ndarray, known: np.ndarray | None = None
) -> Count:
    chances, given, weights = update(
        copula, chance, is_republican, np.zeros(len(chance)) if known is None else known
    )
    size = 2 ** len(chance).bit_length()
    joint = (_sums(given[is_republican], size) * (weights @ _sums(given[~is_republican], size))).sum(axis=0)
    return Count(chances, np.maximum(np.fft.irfft(joint, size)[: len(chance) + 1], 0))


def fit_copula(rolls: list[tuple[np.ndarray, np.ndarray, np.ndarray]]) -> Copula:
    """The likeliest copula, from roll calls given as forecast chances, who is Republican, and the votes cast."""
    fits = {}
    for cohesion in COHESIONS if rolls else ():
        evidence = np.array(
            [_log_likelihoods(Copula(cohesion).given_mood(chance), *rest) for chance, *rest in rolls]
        )
        peak = evidence.max(axis=2, keepdims=True)
        republican, others = np.exp(evidence - peak).transpose(1, 0, 2)
        for copula in (Copula(*pair) for pair in product([cohesion], KINSHIPS)):
            fits[copula] = (
                peak.sum() + np.log((republican @ copula.prior() * others).sum(axis=1) + 1e-300).sum()
            )
    return max(fits, key=lambda copula: fits[copula], default=Copula())


def needed(threshold: str, voting: int) -> int:
    """Yeas that carry the question. The vice president's casting vote is not counted on."""
    return {"2/3": -(-2 * voting // 3), "3/5": -(-3 * voting // 5)}.get(threshold, voting // 2 + 1)
