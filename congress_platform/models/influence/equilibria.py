"""Every pure Nash equilibrium of an influence game, by backtracking with propagation.

Counting them is #P-complete, so the search has a budget, and says whether it finished.
"""

import time
from dataclasses import dataclass

import numpy as np
from numba import njit

SCALE = 10**6  # weights are taken to six decimals, so that ties are exact
STEPS_AT_A_TIME = 200_000


@dataclass(frozen=True)
class Budget:
    count: int = 200_000
    steps: int = 4_000_000
    seconds: float = 60.0


@dataclass(frozen=True)
class Equilibria:
    found: np.ndarray
    """One row of 1 and -1 each. Unless `is_complete`, they are not a fair sample: use `all` to be sure."""
    is_complete: bool
    steps: int

    @property
    def all(self) -> np.ndarray:
        if not self.is_complete:
            raise ValueError("the search was cut short")
        return self.found


def whole_numbers(weights: np.ndarray, bias: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    return np.rint(weights * SCALE).astype(np.int64), np.rint(bias * SCALE).astype(np.int64)


@njit(cache=True, nogil=True)
def _settle(
    weights: np.ndarray,
    pulls: np.ndarray,
    pulled: np.ndarray,
    is_free: np.ndarray,
    state: np.ndarray,
    queue: np.ndarray,
    waiting: int,
) -> bool:
    """Spread the queued votes, and those they force. False at a contradiction.

    `state` has three rows: the votes so far, each player's push from them, and the most that the rest can add.
    `pulls[j]` lists whom j pulls on, and `pulled[i]` who pulls on i, strongest first; both end in -1.
    """
    votes, push, slack = state[0], state[1], state[2]
    spread = 0
    while spread < waiting:
        first = spread
        for at in range(spread, waiting):
            j = queue[at]
            for i in pulls[j]:
                if i < 0:
                    break
                push[i] += weights[i, j] * votes[j]
                slack[i] -= abs(weights[i, j])
        spread = waiting
        for at in range(first, spread):
            for n in range(-1, pulls.shape[1]):
                i = queue[at] if n < 0 else pulls[queue[at], n]
                if i < 0:
                    break
                if not is_free[i]:
                    continue
                if votes[i] == 0:
                    if abs(push[i]) > slack[i]:
                        votes[i], queue[waiting] = 1 if push[i] > 0 else -1, i
                        waiting += 1
                    continue
                margin = votes[i] * push[i] + slack[i]
                if margin < 0:
                    return False
                for j in pulled[i]:  # anyone who could use up the margin alone must not
                    if j < 0 or 2 * abs(weights[i, j]) <= margin:
                        break
                    if votes[j] == 0:
                        votes[j], queue[waiting] = votes[i] if weights[i, j] > 0 else -votes[i], j
                        waiting += 1
    return True


@njit(cache=True, nogil=True)
def _search(
    weights: np.ndarray, pulls: np.ndarray, pulled: np.ndarray, is_free: np.ndarray, order: np.ndarray,
    stack: np.ndarray, found: np.ndarray, counters: np.ndarray, until: int,
) -> None:  # fmt: skip
    """Work through the stack of partial outcomes. `counters` is its height, the count found and the steps taken."""
    size, queue = len(order), np.empty(len(order), np.int64)
    while counters[0] and counters[1] < len(found) and counters[2] < until:
        top, player = counters[0] - 1, -1
        counters[2] += 1
        for i in order:
            if stack[top, 0, i] == 0:
                player = i
                break
        if player < 0:
            for i in range(size):
                found[counters[1], i] = stack[top, 0, i]
            counters[1] += 1
            counters[0] -= 1
            continue
        height = top
        for row in range(3):
            for i in range(size):
                stack[top + 1, row, i] = stack[top, row, i]
        for side in range(2):
            if side and height == top:
                for row in range(3):
                    for i in range(size):
                        stack[top, row, i] = stack[top + 1, row, i]
            stack[height, 0, player], queue[0] = 2 * side - 1, player
            height += _settle(weights, pulls, pulled, is_free, stack[height], queue, 1)
        counters[0] = height


def _neighbours(strength: np.ndarray) -> np.ndarray:
    order = np.argsort(-strength, axis=1, kind="stable")
    listed = np.where(np.take_along_axis(strength, order, axis=1) > 0, order, -1)
    return np.ascontiguousarray(listed[:, : max(1, (listed >= 0).sum(axis=1).max())])


def _order(strength: np.ndarray) -> np.ndarray:
    """Next comes whoever does most to settle others, above all those already chosen."""
    share = strength / np.maximum(strength.sum(axis=1, keepdims=True), 1)
    score, chosen = 0.3 * share.sum(axis=0), []
    for _ in range(len(share)):
        chosen.append(best := int(score.argmax()))
        score += share[best] + share[:, best]
        score[best] = -np.inf
    return np.array(chosen)


def find_equilibria(
    weights: np.ndarray, bias: np.ndarray, fixed: np.ndarray | None = None, budget: Budget | None = None
) -> Equilibria:
    """A player with 1 or -1 in `fixed` votes so whatever the others do; everyone else gives a best response."""
    budget, size = budget or Budget(), len(bias)
    weights, bias = whole_numbers(weights, bias)
    strength, is_free = np.abs(weights), np.ones(size, bool) if fixed is None else fixed == 0
    graph = weights, _neighbours(strength.T), _neighbours(strength), is_free
    stack, slack = np.zeros((size + 2, 3, size), np.int64), strength.sum(axis=1)
    stack[0] = (
        np.where(is_free, np.sign(bias) * (np.abs(bias) > slack), 0 if fixed is None else fixed),
        bias,
        slack,
    )
    settled = np.flatnonzero(stack[0, 0])
    counters = np.array(
        [_settle(*graph, stack[0], np.r_[settled, np.zeros(size, np.int64)], len(settled)), 0, 0], np.int64
    )
    found, order, deadline = np.empty((budget.count + 1, size), np.int8), _order(strength), None
    while (
        counters[0]
        and counters[1] <= budget.count
        and counters[2] < budget.steps
        and time.monotonic() < (deadline or np.inf)
    ):
        _search(*graph, order, stack, found, counters, min(budget.steps, counters[2] + STEPS_AT_A_TIME))
        deadline = deadline or time.monotonic() + budget.seconds  # the first call may have had to compile
    return Equilibria(
        found[: min(counters[1], budget.count)].copy(),
        bool(not counters[0] and counters[1] <= budget.count),
        int(counters[2]),
    )


def greedy_cover(
    outcomes: np.ndarray,
    wanted: np.ndarray,
    among: np.ndarray | None = None,
    target: np.ndarray | None = None,
) -> list[int] | None:
    """Few players whose votes, as in `target` or else the `wanted` outcome with most yeas, leave only wanted outcomes.

    Each next player is the one who rules out most of the rest. Nothing if no outcome is wanted.
    """
    if not wanted.any():
        return None
    candidates = outcomes[wanted]
    differs = outcomes[~wanted] != (candidates[candidates.sum(axis=1).argmax()] if target is None else target)
    chosen: list[int] = []
    while len(differs):
        ruled_out = differs.sum(axis=0) * (1 if among is None else among)
        if not ruled_out.any():
            return None
        chosen.append(int(ruled_out.argmax()))
        differs = differs[~differs[:, chosen[-1]]]
    return chosen


def most_influential(outcomes: np.ndarray) -> list[int]:
    """The paper's set: the players whose votes single out the equilibrium with most yeas."""
    return (
        greedy_cover(outcomes, np.arange(len(outcomes)) == outcomes.sum(axis=1).argmax()) or []
        if len(outcomes)
        else []
    )
