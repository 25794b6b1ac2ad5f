from itertools import product

import numpy as np
import pytest

from congress_platform.models.votes.rules import most_nays, needed
from congress_platform.models.votes.tally import LEAN, Outlook, count, crps, interval, mean, roll_call


def small(seed=0, sizes=(5, 4)):
    rng = np.random.default_rng(seed)
    counts = rng.dirichlet(np.ones((sizes[0] + 1) * (sizes[1] + 1))).reshape(sizes[0] + 1, -1)
    return Outlook(counts, np.arange(sum(sizes)) < sizes[0], rng.normal(0, 0.7, (2, 2, sum(sizes))))


def either_way(lead=50, other=50):
    """Party-line or unanimous, at even odds."""
    counts = np.zeros((lead + 1, other + 1))
    counts[lead - 2 :, :3] = counts[lead - 2 :, other - 2 :] = 1 / 18
    return Outlook(counts, np.arange(lead + other) < lead, np.zeros((2, 2, lead + other)))


def every_vote(outlook):
    """Each way that the members can vote, and its chance."""
    votes = np.array(list(product([0, 1], repeat=len(outlook.is_lead))))
    parties = outlook.is_lead, ~outlook.is_lead
    counts = [votes[:, own].sum(axis=1) for own in parties]
    most = [(2 * found >= own.sum()).astype(int) for found, own in zip(counts, parties, strict=True)]
    odds = np.exp(
        sum((outlook.scores[most[n], most[1 - n]] * votes)[:, parties[n]].sum(axis=1) for n in (0, 1))
    )
    cell = np.ravel_multi_index(counts, outlook.counts.shape)
    return votes, outlook.counts.ravel()[cell] * odds / np.bincount(cell, odds)[cell]


@pytest.mark.parametrize(
    "positions", [[0] * 9, [1, -1, 0, 0, 0, 1, 0, 0, 0], [1, 1, 1, 1, -1, -1, -1, 1, -1]]
)
def test_a_count_agrees_with_brute_force(positions):
    outlook, positions = small(), np.array(positions, float)
    votes, chance = every_vote(outlook)
    chance = chance * ((2 * votes - 1) * positions >= 0).all(axis=1)
    result = count(outlook, positions)
    assert result.supporters == pytest.approx(np.bincount(votes.sum(axis=1), chance) / chance.sum(), abs=1e-8)
    assert result.chances == pytest.approx(chance @ votes / chance.sum(), abs=0.04)
    assert result.chances.sum() == pytest.approx(mean(result.supporters), abs=1e-6)


def test_a_vote_that_can_go_two_ways_says_so_and_a_few_positions_decide_it():
    outlook, positions = either_way(), np.zeros(100)
    patterns = count(outlook).patterns()
    assert patterns["party_line"] == pytest.approx((0.5, 50)) and patterns["lopsided_for"] == pytest.approx(
        (0.5, 98)
    )
    assert count(outlook).supporters[55:95].sum() == 0
    positions[-3:] = 1
    assert count(outlook, positions).chances[50:].min() > 0.97


@pytest.mark.parametrize("lean", [0.5, -0.5])
def test_a_lean_is_likely_and_not_sure_and_moves_the_party(lean):
    positions = np.r_[np.zeros(99), lean]
    chances = count(either_way(), positions).chances
    assert chances[-1] == pytest.approx(LEAN if lean > 0 else 1 - LEAN, abs=0.01)
    assert 0.2 < (chances[-2] - 0.5) * np.sign(lean) < 0.3


def test_an_absence_costs_the_vote_that_the_member_would_have_cast():
    outlook = either_way()
    for absent, lost in ((slice(0, 10), 9.8), (slice(90, 100), 5)):
        positions = np.zeros(100)
        positions[absent] = np.nan
        supporters = count(outlook, positions).supporters
        assert len(supporters) == 91 and mean(supporters) == pytest.approx(74 - lost, abs=0.05)
        assert supporters[53:85].sum() == pytest.approx(0, abs=1e-9)


@pytest.mark.parametrize(
    ("threshold", "wins_ties"), [("1/2", False), ("1/2", True), ("3/5", False), ("2/3", False)]
)
def test_a_roll_call_with_absences_agrees_with_brute_force(threshold, wins_ties):
    backs, absence = np.arange(10) < 6, np.where(np.arange(10) < 6, 0.2, 0.1)
    came = np.array(list(product([False, True], repeat=10)))
    chance, yeas, nays = (
        np.where(came, 1 - absence, absence).prod(axis=1),
        came[:, :6].sum(1),
        came[:, 6:].sum(1),
    )
    carries = {"1/2": yeas + wins_ties > nays, "3/5": yeas >= 6, "2/3": yeas >= 2 * nays}[threshold] & (
        yeas > 0
    )
    found, p_pass = roll_call(np.eye(11)[6], backs * 1.0, absence, most_nays(threshold, 10, wins_ties))
    assert found == pytest.approx(np.bincount(yeas, chance, 11)) and p_pass == pytest.approx(chance @ carries)


def test_thresholds():
    asked = (
        ("1/2", 435),
        ("1/2", 100),
        ("3/5", 100),
        ("3/5", 98),
        ("2/3", 435),
        ("1/2", 100, 3),
        ("3/5", 100, 3),
    )
    assert [needed(*arguments) for arguments in asked] == [218, 51, 60, 59, 290, 49, 60]


def test_crps_is_the_error_of_a_sure_forecast_and_rewards_an_honest_spread():
    assert crps(np.eye(101)[40], 55) == 15
    both = (np.eye(101)[50] + np.eye(101)[100]) / 2
    assert crps(both, 50) + crps(both, 100) < crps(np.eye(101)[75], 50) + crps(np.eye(101)[75], 100)


def test_an_interval_holds_nine_tenths_even_where_a_unanimous_vote_is_likely():
    for tallies in (np.full(101, 1 / 101), np.r_[np.full(100, 0.004), 0.6], np.r_[0.6, np.full(100, 0.004)]):
        low, high = interval(tallies)
        assert tallies[low : high + 1].sum() == pytest.approx(0.9, abs=0.006)
