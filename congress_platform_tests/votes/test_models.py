import numpy as np
import pandas as pd
import pytest
from scipy import sparse
from scipy.optimize import approx_fprime
from scipy.special import expit

from congress_platform.features.votes.ballots import Ballots
from congress_platform.features.votes.factorisation import VoteFactors
from congress_platform.features.votes.fold_in import FoldIn
from congress_platform.features.votes.habits import Habits, absence_rates
from congress_platform.models.ideal_points.estimator import derivatives, fit_ideal_points
from congress_platform.models.trees import fit_trees, log_odds, plain_log_odds
from congress_platform.studies.party_matters import model as party_matters
from congress_platform_tests.support.pipeline import rows


@pytest.fixture
def rng():
    return np.random.default_rng(0)


def spatial(rng, dimensions, members=60, rolls=400):
    points = rng.normal(size=(members, dimensions))
    chances = expit(points @ rng.normal(0, 2, (dimensions, rolls)) + rng.normal(size=rolls))
    return points, np.where(rng.random(chances.shape) < chances, 1, -1) * (rng.random(chances.shape) > 0.05)


def test_ideal_point_derivatives_match_numerical_ones(rng):
    votes, own, other, offset = (
        spatial(rng, 2, 1, 9)[1],
        rng.normal(size=2),
        rng.normal(size=(9, 2)),
        rng.normal(size=9),
    )

    def objective(point):
        return np.logaddexp(0, -votes * (other @ point + offset))[votes != 0].sum() + 0.7 * point @ point / 2

    gradient, hessian = derivatives(votes, own[None], other, offset, 0.7)
    assert gradient[0] == pytest.approx(approx_fprime(own, objective), abs=1e-5)
    assert hessian[0] == pytest.approx(
        approx_fprime(own, lambda point: derivatives(votes, point[None], other, offset, 0.7)[0][0]), abs=1e-5
    )


@pytest.mark.parametrize("dimensions", [1, 2])
def test_ideal_points_are_recovered_anchored_and_within_their_errors(rng, dimensions):
    truth, votes = spatial(rng, dimensions)
    fit, scaled = (
        fit_ideal_points(votes, truth[:, 0] - truth[:, 0].mean(), dimensions),
        (truth[:, 0] - truth[:, 0].mean()) / truth[:, 0].std(),
    )
    assert np.corrcoef(fit.points[:, 0], scaled)[0, 1] > 0.98
    residuals = np.linalg.lstsq(np.c_[fit.points, np.ones(60)], truth)[1] / 60
    assert fit.errors.mean() < 0.15 and 0.7 < np.sqrt(residuals.mean() / (fit.errors**2).mean()) < 1.3
    assert residuals.max() < 0.15**2


@pytest.mark.parametrize("party_gap", [0, 6])
def test_a_95_percent_interval_holds_the_truth_93_to_97_times_in_100(rng, party_gap):
    held = []
    for _ in range(20):
        truth = rng.normal(size=100) + party_gap * (np.arange(100) % 2)
        truth = (truth - truth.mean()) / truth.std()
        chances = expit(np.outer(truth, rng.normal(0, 2, 400)) + rng.normal(size=400))
        fit = fit_ideal_points(np.where(rng.random(chances.shape) < chances, 1, -1), truth)
        held.append(np.abs(fit.points[:, 0] - truth) < 1.96 * fit.errors[:, 0])
    assert 0.93 <= np.mean(held) <= 0.97


def test_party_matters_gradients_match_numerical_ones(rng):
    shapes = {"words": (4, 3), "parties": (2, 3), "projection": (3, 2), "offset": (2,), "members": (6, 2)}
    weights = {name: rng.normal(size=shape) for name, shape in shapes.items()}
    words, shares, votes = (
        sparse.csr_matrix(rng.random((5, 4))),
        rng.dirichlet([1, 1], 5),
        rng.integers(-1, 2, (5, 6)),
    )
    for name, gradient in party_matters.gradients(weights, words, shares, votes).items():

        def loss(flat, name=name):
            scores = party_matters.scores({**weights, name: flat.reshape(shapes[name])}, words, shares)[0]
            return np.logaddexp(0, -votes * scores)[votes != 0].mean()

        assert gradient.ravel() == pytest.approx(approx_fprime(weights[name].ravel(), loss), abs=1e-5), name


@pytest.mark.parametrize("loss", ["logistic", "squared"])
def test_factorisation_fills_in_hidden_votes_and_leaves_the_fixed_columns(rng, loss):
    truth, votes = spatial(rng, 2)
    members, rolls = np.nonzero(votes)
    yeas, seen, fixed = votes[members, rolls] > 0, rng.random(len(rolls)) > 0.15, np.sign(truth[:, :1])
    model = VoteFactors(loss).fit(members[seen], rolls[seen], yeas[seen], fixed, 400)
    assert (
        (model.predict_proba(members[~seen], rolls[~seen])[:, 1] > 0.5) == yeas[~seen]
    ).mean() > yeas.mean() + 0.2
    assert (
        (model.members_[:, -1:] == fixed).all()
        and (model.members_[:, -2] == 1).all()
        and (model.rolls_[:, 40] == 1).all()
    )


def test_folding_in_favours_those_like_the_sponsors(rng):
    fold = FoldIn(np.array([[1.0], [1.0], [-1.0]]), rng.normal(0, 3, (50, 1)))
    chances = fold.chances(np.array([0]))
    assert chances[1] > 0.9 > 0.1 > chances[2]


def test_habits_use_earlier_days_only():
    days = pd.to_datetime(["2020-01-01", "2020-01-02"])
    votes = np.array([[1, 1], [1, 1], [1, 1], [1, -1], [-1, -1]])
    ballots = Ballots(
        pd.Index(list("abcde")),
        pd.DataFrame({"voted_on": days, "category": "passage"}),
        votes,
        np.array([[1, 1]] * 4 + [[-1, -1]]),
    )
    found = Habits([ballots]).before(
        pd.Series([days[1], days[1] + pd.Timedelta(days=1), days[1]]), pd.Series(["d", "d", "new"])
    )
    assert found.rebels[0] == 0 < found.rebels[1] and (found.iloc[2] == 0).all()


def test_a_member_who_leaves_a_party_for_neither_is_still_measured_against_it():
    days = pd.date_range("2020-01-01", periods=3)
    sides = np.array([[1, 0, 0], [1, 1, 1], [-1, -1, -1], [0, 0, 0], [1, -1, 0]])
    votes = np.array([[1, 1, 1], [1, 1, 1], [-1, -1, -1], [1, 1, 1], [1, -1, -1]])
    members = pd.Series(["left", "republican", "democrat", "independent", "switched"])
    ballots = Ballots(
        pd.Index(members), pd.DataFrame({"voted_on": days, "category": "passage"}), votes, sides
    )
    assert ballots.counted_sides[:, -1].tolist() == [1, 1, -1, 0, -1]
    found = Habits([ballots]).before(pd.Series([pd.Timestamp("2020-02-01")] * 5), members)
    assert members[found.crosses_over > 0].tolist() == ["independent"]


def test_absences_count_on_close_votes_from_a_members_first_and_up_to_the_day():
    days = pd.date_range("2020-01-01", periods=40)
    votes = np.tile(np.where(np.arange(20) % 2, 1, -1)[:, None], 40)
    votes[0, 1:30:2] = votes[1, :20] = votes[2, 30:] = 0  # often away; sworn in late; away only after the day
    votes[:, 10:15], votes[3, 10:15] = np.abs(votes[:, 10:15]), 0  # away only from unanimous votes
    rolls = pd.DataFrame({"voted_on": days, "bill_id": "hr1-116"})
    ballots = Ballots(pd.Index(map(str, range(20))), rolls, votes, np.ones_like(votes))
    rates = absence_rates([ballots], pd.Series([*ballots.members, "new"]), days[29])
    assert rates[0] > 0.4 and (rates[1:-1] < 0.01).all() and 0.01 < rates[-1] < 0.05


@pytest.mark.parametrize("rounds", [1, 30])
def test_trees_read_without_lightgbm_give_its_predictions(rng, rounds):
    features = rng.normal(size=(500, 4)).astype(np.float32)
    outcome = features[:, 0] + features[:, 1] * features[:, 2] > 0 if rounds > 1 else np.zeros(500, bool)
    features[rng.random(500) < 0.2, 0] = np.nan
    trees = fit_trees(features, outcome, np.ones(500), rounds, {})
    features[::7, 1] = np.nan  # missing where training never was
    assert plain_log_odds(trees, features) == pytest.approx(log_odds(trees, features))


def test_the_vote_model_beats_its_baselines_on_the_simulated_congress(demo):
    accuracy = dict(
        rows(
            demo,
            "select model, value from metrics where task = 'vote' and split = '114:contested' and metric = 'accuracy'",
        )
    )
    assert accuracy["best"] > max(accuracy["party_rule"], accuracy["always_yea"])
    assert rows(
        demo,
        """select count(*) = count(p_yea) from member_votes join roll_calls using (roll_call_id)
        left join (from vote_backtests where model = 'best') using (roll_call_id, legislator_id)
        where roll_calls.congress > 111 and category != 'amendment' and position in ('yea', 'nay')""",
    ) == [(True,)]
