"""The game, and how it is learned from roll calls.

Senator i is pushed by f_i = sum_j w_ij x_j + p_i a - t_i, where x are the votes (1 or -1), p the ideal points,
a the roll call's polarity and t the thresholds. A vote is a best response if x_i f_i >= 0.
"""

from dataclasses import dataclass

import numpy as np

PAPER_PENALTIES = (0.00225, 0.0004)
ANCHOR = 4.0


@dataclass(frozen=True)
class Game:
    weights: np.ndarray
    """`weights[i, j]` is j's pull on i."""
    thresholds: np.ndarray
    points: np.ndarray
    polarities: np.ndarray
    """Of the roll calls that it was learned from."""

    @property
    def edges(self) -> int:
        return int(np.count_nonzero(self.weights))

    def bias(self, polarity: float) -> np.ndarray:
        return self.points * polarity - self.thresholds

    def pushes(self, votes: np.ndarray, polarities: np.ndarray) -> np.ndarray:
        """Roll calls by senators."""
        return votes @ self.weights.T + np.outer(polarities, self.points) - self.thresholds

    def flat(self) -> np.ndarray:
        return np.concatenate([self.weights.ravel(), self.thresholds, self.points, self.polarities])

    @classmethod
    def of(cls, flat: np.ndarray, size: int) -> Game:
        weights, *rest = np.split(flat, [size * size, size * (size + 1), size * (size + 2)])
        return cls(weights.reshape(size, size), *rest)


def loss_and_gradient(
    game: Game, votes: np.ndarray, cast: np.ndarray, share: np.ndarray
) -> tuple[float, Game]:
    """The mean over roll calls, weighted by `share`, of log(1 + sum_i exp(-x_i f_i)). Absent senators add no term."""
    regret = np.exp(np.minimum(-votes * game.pushes(votes, game.polarities), 50)) * cast
    total = 1 + regret.sum(axis=1)
    slope = -votes * regret * (share / total)[:, None]
    return float(share @ np.log(total)), Game(
        slope.T @ votes, -slope.sum(axis=0), game.polarities @ slope, slope @ game.points
    )


def learn(
    votes: np.ndarray,
    cast: np.ndarray,
    anchors: np.ndarray | None,
    penalties: tuple[float, float] = PAPER_PENALTIES,
    start: Game | None = None,
    share: np.ndarray | None = None,
    steps: int = 1200,
    sides: np.ndarray | None = None,
) -> Game:
    """By accelerated proximal gradient descent, which gives exact zeros.

    `anchors` holds the fixed ideal points, and 0 for free ones. Without anchors the game has no ideal points.
    Four anchors do not fix the scale's centre: one party can drift to 0 and beyond, so that polarity moves only the
    other. With each senator's `sides`, the centre is held midway between the parties' mean points.
    """
    count, size = votes.shape
    share = np.full(count, 1 / count) if share is None else share
    if start is None:
        lean = np.zeros(count) if anchors is None else votes @ anchors / np.abs(anchors).sum()
        points = (
            np.zeros(size)
            if anchors is None
            else np.where(anchors != 0, anchors, 2 * lean @ votes / max(np.abs(lean).sum(), 1))
        )
        start = Game(np.zeros((size, size)), np.zeros(size), points, lean / 2)
    has_points = anchors is not None
    # A polarity is in one roll call's term only, so its steps must be far longer to keep pace.
    pace = Game(
        1 - np.eye(size),
        np.ones(size),
        np.zeros(size) if anchors is None else 5.0 * (anchors == 0),
        np.full(count, 10.0 * has_points),
    ).flat()
    cost = Game(
        np.full((size, size), penalties[0]),
        np.zeros(size),
        np.full(size, penalties[1]),
        np.full(count, penalties[1]),
    ).flat()
    inverse_pace = np.divide(1, pace, out=np.zeros_like(pace), where=pace > 0)
    centre = (
        np.zeros(size) if sides is None else sum((sides == s) / max((sides == s).sum(), 1) for s in (1, -1))
    )
    drift = Game(np.zeros((size, size)), np.zeros(size), np.asarray(centre), np.zeros(count)).flat()
    current = ahead = start.flat()
    step, momentum = 1.0, 1.0
    for _ in range(steps):
        loss, slopes = loss_and_gradient(Game.of(ahead, size), votes, cast, share)
        loss, gradient = loss + (drift @ ahead) ** 2 / 2, slopes.flat() + drift * (drift @ ahead)
        while True:
            moved = ahead - step * pace * gradient
            following = np.sign(moved) * np.maximum(np.abs(moved) - step * pace * cost, 0)
            change = following - ahead
            game = Game.of(following, size)
            after = (drift @ following) ** 2 / 2 + share @ np.log(
                1 + (np.exp(np.minimum(-votes * game.pushes(votes, game.polarities), 50)) * cast).sum(axis=1)
            )
            if after <= loss + gradient @ change + change**2 @ inverse_pace / (2 * step) + 1e-12:
                break
            step /= 2
        if np.abs(change).max() < 2e-5 * step:
            return game
        turned_back = (change * inverse_pace) @ (following - current) < 0
        momentum, last = (1.0, 1.0) if turned_back else ((1 + np.sqrt(1 + 4 * momentum**2)) / 2, momentum)
        current, ahead, step = (
            following,
            following + (last - 1) / momentum * (following - current),
            step * 1.03,
        )
    return Game.of(current, size)
