import numpy as np
import pandas as pd
import pytest
from scipy.special import expit, logit
from sklearn.linear_model import LogisticRegression

from congress_platform.features.votes.feature_names import MEASURE_FEATURES, UNSCHEDULED_FEATURES
from congress_platform.features.votes.profiles import _key, other_versions
from congress_platform.features.votes.signatures import _neighbours, _without_rivals
from congress_platform.features.votes.vote_features import TOPICS
from congress_platform.models.logistic import fit_logistic
from congress_platform.models.votes.party_support import CUTS, LEVELS, joint_counts, stack
from congress_platform.models.votes.scheduled import running_corrections
from congress_platform.models.votes.unscheduled import (
    fit_unscheduled,
    support_terms,
    with_companions_vote,
    without_courtesies,
)
from congress_platform.models.votes.vetoes import fit_vetoes, once_passed, veto_chance


def test_the_regression_agrees_with_scikit_learn():
    rng = np.random.default_rng(0)
    features, weights = pd.DataFrame(rng.normal(size=(300, 4))), rng.random(300)
    outcome = rng.random(300) < expit(features @ [2, -1, 0, 0.5])
    peer = LogisticRegression(alpha=3, fit_intercept=False, tol=1e-9).fit(features, outcome, weights)
    assert fit_logistic(features, outcome.to_numpy(), weights, 3).to_numpy() == pytest.approx(
        peer.coef_[0], abs=0.01
    )


def test_joint_counts_follow_the_odds_and_tie_the_lead_party_to_the_other():
    either = np.r_[np.full(2, 9.0), np.zeros(len(CUTS) - 4), np.full(2, -9.0)]  # nearly none, or nearly all
    lead = np.concatenate(
        [20 * (logit(share) - logit(CUTS)) for share in np.interp(LEVELS, [0, 1], [0.95, 0.5])]
    )
    counts = joint_counts(either, lead, 100, 200)
    assert counts.sum() == pytest.approx(1) and counts.min() >= 0
    assert counts[80:, :6].sum() == pytest.approx(0.5, abs=0.02)
    assert counts[40:70, -6:].sum() == pytest.approx(0.5, abs=0.02)


def test_a_days_corrections_rest_on_earlier_days_and_learn_a_congresss_ways():
    day = np.repeat(np.arange(50), 400)
    terms, above = np.ones((len(day), 1)), np.full(len(day), expit(1))
    weights = running_corrections(terms, np.zeros(len(day)), above, day)
    changed = running_corrections(terms, np.zeros(len(day)), np.where(day < 20, above, 0), day)
    assert weights[0] == 0 and 0.8 < weights[-1] < 1
    assert (changed[:21] == weights[:21]).all() and changed[21] < weights[21]


def measures(count, kind, lead_signers, other_signers, **outcome):
    flags = dict.fromkeys(MEASURE_FEATURES | UNSCHEDULED_FEATURES, 0.0) | {
        name: np.nan for name in MEASURE_FEATURES if "support" in name
    }
    signers = {"lead_backers": np.log1p(lead_signers), "other_backers": np.log1p(other_signers)}
    known = {"vote_kind": kind, "congress": 112, "lead_voters": 200, "other_voters": 200, "lead_support": 1.0}
    flags |= {"party_issue": None, "is_routine": False, "committee_nays": np.nan}
    return pd.DataFrame([flags | signers | known | outcome] * count)


def test_the_one_party_bills_that_leaders_pick_do_not_speak_for_the_rest():
    held = pd.concat(
        [
            measures(200, "suspension", 20, 20, other_support=1.0, is_forced=False),
            measures(100, "passage", 60, 0, other_support=1.0, is_forced=False),
            measures(100, "passage", 60, 0, other_support=0.02, is_forced=False),
            measures(100, "cloture", 60, 0, other_support=0.02, is_forced=True),
        ]
    )
    rows = stack(pd.concat([measures(1, "passage", 60, 0), measures(1, "passage", 20, 20)]), "other")
    above = expit(support_terms(rows, "other") @ fit_unscheduled(held, "other", 113))
    one_party, both = above[rows.cut == 0.5]
    assert one_party < 0.05 and both > 0.95


def chances_of_most_across(asked):
    """Of most of the other party voting yea, for each measure's lead signers, other signers and title."""
    held = pd.concat(
        [
            measures(200, "suspension", 20, 20, other_support=1.0, is_forced=False),
            measures(100, "suspension", 1, 0, other_support=1.0, is_forced=False),
            measures(100, "cloture", 60, 0, other_support=0.02, is_forced=True),
        ]
    )
    rows = stack(
        pd.concat(measures(1, "passage", lead, other, **title) for lead, other, title in asked), "other"
    )
    return expit(support_terms(rows, "other") @ fit_unscheduled(held, "other", 113))[rows.cut == 0.5]


def test_a_title_speaks_for_a_bill_with_one_signer_but_not_over_both_parties_signatures():
    guns, routine = {"party_issue": "guns"}, {"is_routine": True}
    asked = [(1, 0, guns), (1, 0, {}), (8, 0, {}), (8, 0, routine), (20, 20, guns)]
    lone_on_guns, lone, few, few_on_routine, both_on_guns = chances_of_most_across(asked)
    assert lone_on_guns < 0.1 < 0.5 < lone and few < few_on_routine and both_on_guns > 0.9


def test_marking_a_week_is_no_party_position_for_having_one_partys_signatures():
    marking = {"is_symbolic": 1, "is_observance": 1}
    asked = [(15, 0, title) for title in ({}, marking, marking | {"party_issue": "guns"})]
    plain, week, week_on_guns = chances_of_most_across(asked)
    assert max(plain, week_on_guns) < 0.2 and week > 0.8


@pytest.mark.parametrize(
    ("title", "is_observance"),
    [
        ('Expressing support for designation of May as "Bee Month".', True),
        ("A resolution supporting the goals and ideals of Lighthouse Week.", True),
        ("Honoring the keepers of lighthouses.", False),
        ("Expressing support for a four-day week.", False),
    ],
)
def test_observances(title, is_observance):
    assert pd.Series([title]).str.contains(TOPICS["is_observance"], case=False).item() == is_observance


def test_a_partys_signatures_in_the_other_chamber_speak_for_it_here():
    held = pd.concat(
        measures(50, "passage", 5, 0, lead_support=share, other_support=0.0, is_forced=False)
        for share in (0.2, 0.6, 1.0)
    )
    rows = stack(pd.concat(measures(1, "passage", 5, 0, lead_signed_across=n) for n in (0, 1)), "lead")
    above = expit(support_terms(rows, "lead") @ fit_unscheduled(held, "lead", 113))
    unsigned, signed = above[(rows.cut == 0.5) & (rows.other_support == 0)]
    assert unsigned < 0.75 and signed > 0.9


def test_the_majority_backs_its_committees_bill_as_it_does_those_that_leaders_pick():
    held = pd.concat(
        measures(100, kind, 20, 0, lead_support=share, other_support=0.0, lead_in_majority=1)
        for kind, share in (("passage", 0.97), ("amendment", 0.4))
    ).assign(is_forced=lambda rows: rows.vote_kind == "amendment")
    owners = [{}, {"committee_heads_bill": 1}, {"committee_nays": 0.4}]
    rows = stack(
        pd.concat(measures(1, "passage", 20, 0, lead_in_majority=1, **own) for own in owners), "lead"
    )
    above = expit(support_terms(rows, "lead") @ fit_unscheduled(held, "lead", 113))
    backbench, chairs, reported = above[(rows.cut == 0.5) & (rows.other_support == 0)]
    assert backbench < 0.5 and chairs == reported > 0.8


def test_agreeing_to_debate_a_measure_is_no_vote_on_it():
    voted = {"lead_support_here": 1.0, "other_support_here": 0.4, "other_support_version": 0.1}
    both = pd.concat(measures(1, "passage", 5, 0, here_only_began_debate=flag, **voted) for flag in (0, 1))
    found = without_courtesies(both)[list(voted)]
    np.testing.assert_equal(found.to_numpy(), [[1, 0.4, 0.1], [np.nan, np.nan, 0.1]])


@pytest.mark.parametrize(("days", "support", "taken"), [(30, 0.2, 0.2), (31, 0.2, np.nan), (5, 0.9, np.nan)])
def test_a_fresh_vote_against_a_companion_counts_as_one_on_the_measure(days, support, taken):
    voted = {"lead_support_version_here": 1.0, "other_support_version_here": support}
    asked = measures(1, "passage", 5, 0, days_since_version_here=np.log1p(days), **voted)
    np.testing.assert_equal(with_companions_vote(asked).other_support_here.item(), taken)


def test_a_bill_that_reaches_the_president_had_its_own_partys_votes():
    counts = np.zeros((61, 41))
    counts[[20, 55], 0], counts[20, 40], counts[10, 5] = [0.5, 0.2], 0.2, 0.1
    found = once_passed(counts)
    assert found[[20, 55], 0] == pytest.approx([0, 0.7]) and found[20, 40] == pytest.approx(0.2)
    assert found[10, 5] == 0.1  # where it cannot have passed, nothing is made up
    minority = once_passed(np.full((41, 61), 1 / (41 * 61)))
    assert minority[36:, 0].sum() == pytest.approx(1 / 61)


def test_signers_from_a_bills_two_home_states_count_once_each():
    state = np.tile([0.0, 0, 0, 1, 1, 2, 2, 3], (3, 1))
    signers = np.array([[1] * 8, [1, 0, 0, 1, 0, 1, 0, 1], [0] * 8], bool)
    assert _neighbours(signers, state).tolist() == [3, 0, 0]


def test_the_other_partys_namesake_in_the_same_chamber_and_congress_lends_no_signers():
    rows = [
        ("rival", "house", 116, -1, True),
        ("rival", "house", 116, 1, False),
        ("copy", "house", 116, 1, True),
        ("copy", "house", 116, -1, False),
        ("companion", "senate", 116, -1, True),
        ("earlier", "house", 115, -1, True),
    ]
    signers = pd.DataFrame(rows, columns=["bill_id", "chamber", "congress", "side", "is_sponsor"])
    cases = pd.DataFrame({"origin": ["house"], "congress": 116})
    kept = _without_rivals(signers.assign(case=0), cases, np.array([1]))
    assert kept.bill_id.tolist() == ["copy", "copy", "companion", "earlier"]


@pytest.mark.parametrize(
    ("title", "is_accusing"),
    [
        ("Removing a certain Member from a certain standing committee of the House.", True),
        ("Expressing the sense of the House that the Keeper of Lighthouses should resign.", True),
        ("Expressing the sense of the House that bees should be removed from the list of pests.", False),
    ],
)
def test_accusations(title, is_accusing):
    assert pd.Series([title]).str.contains(TOPICS["is_accusing"], case=False).item() == is_accusing


def test_presidents_veto_what_their_party_opposes_unless_it_keeps_something_running():
    policy, extension, issue = "To tax bees.", "To extend the tax on bees.", "To fine aliens who keep bees."
    kinds = [(policy, 0, 1.0, False)] * 50 + [(policy, 0, 0.0, True)] * 8 + [(extension, 0, 0.05, False)] * 4
    kinds += [(policy, 0, 0.4, False), (issue, 1, 0.4, True)] * 4
    columns = ["title", "on_party_issue", "presidents_party_support", "vetoed"]
    weights = fit_vetoes(pd.DataFrame(kinds, columns=columns))

    def chance(support, title, president=-1):
        return veto_chance(weights, np.array([support]), title, president).item()

    assert chance(1.0, policy) < 0.02 and chance(0.0, extension) < 0.5 < 0.9 < chance(0.0, policy)
    assert chance(0.4, issue, president=1) == chance(0.4, policy) < 0.3 < 0.7 < chance(0.4, issue)


def test_the_version_that_was_voted_on_is_kept_however_many_were_filed_after_it():
    days = pd.date_range("2019-01-03", periods=9)
    bills = pd.DataFrame({"bill_id": [f"hr{n}-116" for n in range(9)], "introduced_on": days})
    bills = bills.assign(title="To regulate lighthouse keepers.", name_key=None, title_key="keepers")
    cases = pd.DataFrame({"case": [0], "bill_id": "hr8-116", "day": pd.Timestamp("2019-06-01")})
    rolls = pd.DataFrame(
        {"bill_id": ["hr0-116", "hr1-116", "hr2-116"], "vote_kind": ["passage", "amendment", "passage"]}
    ).assign(chamber="house", voted_on=pd.to_datetime(["2019-02-01", "2019-03-01", "2019-07-01"]))
    found = other_versions(cases, bills, rolls).version_id
    assert found.tolist() == [f"hr{n}-116" for n in (0, 3, 4, 5, 6, 7)]


def test_versions_share_a_title_or_a_name_and_a_subject_and_are_not_from_the_future():
    rows = [
        ("hr1-116", "2019-01-10", "To regulate lighthouse keepers.", "Bright Lights Act of 2019"),
        ("s1-116", "2019-02-01", "A bill to regulate lighthouse keepers, and for other purposes.", None),
        ("hr9-115", "2017-01-10", "To improve the pay of lighthouse keepers.", "The Bright Lights Act"),
        ("hr2-116", "2019-01-10", "To promote theatres.", "Bright Lights Act"),
        ("hr3-116", "2019-09-01", "To regulate lighthouse keepers.", None),
        ("hr4-116", "2019-01-10", "To promote orchards.", None),
    ]
    bills = pd.DataFrame(rows, columns=["bill_id", "introduced_on", "title", "name"])
    bills = bills.assign(name_key=_key(bills.name), title_key=_key(bills.title)).astype(
        {"introduced_on": "M8[us]"}
    )
    cases = pd.DataFrame(
        {"case": [0, 1], "bill_id": ["hr1-116", "hr4-116"], "day": pd.Timestamp("2019-06-01")}
    )
    assert other_versions(cases, bills).version_id.tolist() == ["hr9-115", "s1-116"]
