from itertools import product

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from scipy.optimize import approx_fprime

from congress_platform.models.influence.equilibria import (
    Budget,
    find_equilibria,
    greedy_cover,
    most_influential,
)
from congress_platform.models.influence.game import Game, learn, loss_and_gradient
from congress_platform.models.influence.likely_outcomes import expected_gap, outcome_chances


@st.composite
def games(draw):
    size = draw(st.integers(1, 7))
    weights = (
        draw(arrays(np.int64, (size, size), elements=st.integers(-3, 3), fill=st.nothing()))
        * (1 - np.eye(size))
        / 10
    )
    return (
        weights,
        draw(arrays(np.int64, size, elements=st.integers(-4, 4))) / 10,
        draw(arrays(np.int64, size, elements=st.sampled_from([0, 0, 0, 1, -1]))),
    )


@settings(max_examples=300)
@given(games())
def test_enumeration_equals_brute_force_with_ties_negative_weights_and_fixed_votes(game):
    weights, bias, fixed = game
    every = np.array(list(product([-1, 1], repeat=len(bias))))
    stable = np.where(fixed == 0, every * (every @ weights.T + bias) > -1e-9, every == fixed).all(axis=1)
    assert sorted(find_equilibria(weights, bias, fixed).all.tolist()) == every[stable].tolist()


@pytest.mark.parametrize(
    "budget", [Budget(count=10), Budget(steps=5), Budget(count=2**21, steps=10**9, seconds=0)]
)
def test_a_search_cut_short_says_so_and_cannot_pass_for_whole(budget):
    search = find_equilibria(np.zeros((20, 20)), np.zeros(20), budget=budget)
    assert not search.is_complete
    with pytest.raises(ValueError, match="cut short"):
        search.all.sum()


def test_a_budget_that_just_suffices_is_complete():
    assert len(find_equilibria(np.zeros((3, 3)), np.zeros(3), budget=Budget(count=8)).all) == 8


def test_greedy_cover_by_hand():
    outcomes = np.array([[1, 1, 1], [1, -1, 1], [-1, -1, 1], [1, 1, -1]])
    assert most_influential(outcomes) == [1, 2]
    assert greedy_cover(outcomes, outcomes.sum(axis=1) > 0) == [0]
    assert greedy_cover(outcomes, np.zeros(4, bool)) is None


def test_the_gradient_matches_a_numerical_one():
    rng = np.random.default_rng(0)
    data, flat = (
        (rng.choice([-1.0, 1.0], (5, 3)), rng.random((5, 3)) > 0.2, np.full(5, 0.2)),
        rng.normal(size=9 + 3 + 3 + 5),
    )
    numerical = approx_fprime(flat, lambda values: loss_and_gradient(Game.of(values, 3), *data)[0])
    assert loss_and_gradient(Game.of(flat, 3), *data)[1].flat() == pytest.approx(numerical, abs=1e-5)


def test_a_planted_follower_and_the_two_camps_are_found():
    rng = np.random.default_rng(0)
    camps = np.r_[-np.ones(5), np.ones(5), 0, 0]
    votes = np.sign(np.outer(rng.normal(size=300), camps) + rng.normal(0, 0.3, (300, 12)))
    votes[:, 11] = votes[:, 10]
    anchors = np.r_[-4, np.zeros(4), 4, np.zeros(6)]
    game = learn(votes, np.ones_like(votes, bool), anchors, (0.01, 0.0004))
    assert np.abs(game.weights[11]).argmax() == 10 and not game.weights.diagonal().any()
    assert (np.sign(game.points[:10]) == camps[:10]).all() and game.points[[0, 5]].tolist() == [-4, 4]
    assert not learn(votes, np.ones_like(votes, bool), None).points.any()


def test_sides_hold_the_centre_between_the_parties():
    rng, sides = np.random.default_rng(0), np.repeat([-1.0, 1.0], 10)
    # Only the Republicans ever respond to a bill's polarity.
    votes = (
        np.where(rng.random((150, 20)) < 0.93, np.where(sides > 0, rng.choice([-1, 1], (150, 1)), 1), -1)
        * 1.0
    )
    anchors = np.r_[-4.0, np.zeros(18), 4.0]
    free, held = (learn(votes, votes != 0, anchors, sides=given).points for given in (None, sides))
    assert abs(held.mean()) < 0.05 < abs(free.mean()) and held[:10].mean() < 0 < held[10:].mean()


def test_stable_outcomes_weigh_by_the_forecast_and_not_by_their_number():
    is_republican = np.arange(10) < 6
    party_line, nearly_all = np.where(is_republican, -1, 1), 1 - 2 * np.eye(10, dtype=int)[:6]
    counts = np.zeros((7, 5))
    counts[1, 4], counts[6, 4] = 0.94, 0.06
    chances = outcome_chances(np.vstack([party_line, nearly_all]), is_republican, counts)
    assert chances == pytest.approx([0.94, *[0.01] * 6]) and expected_gap(counts) == pytest.approx(
        -0.94 * 5 / 6
    )
