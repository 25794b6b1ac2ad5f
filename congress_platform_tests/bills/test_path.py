"""The path of a bill on later days: its steps, the calendar, the President, and the Congress's pace."""

from dataclasses import replace
from datetime import date, timedelta

import numpy as np
import pandas as pd
import pytest
from scipy.special import expit, logit

from congress_platform.core.database import memory_database
from congress_platform.features.bills.filing import Filing
from congress_platform.features.bills.kinds import measure_kinds, party_control, sponsors_issues
from congress_platform.features.progress.procedure import NAY_SHARE, presidents_party_nays
from congress_platform.models.bills import pace
from congress_platform.models.bills.closing import fit_closing, still_to_come
from congress_platform.models.bills.introduction import FULL, boost, combine, congresses_ago
from congress_platform.models.bills.later import ProgressModel
from congress_platform.models.bills.partisan import NO_PARTYS_OWN, gridlock_odds
from congress_platform.models.bills.president import fit_president, signing_chance
from congress_platform.models.bills.special import fit_floors
from congress_platform.models.trees import log_odds
from congress_platform.timeline import outcomes
from congress_platform.timeline.record import Record, Scope, Timeline
from congress_platform_tests.support.pipeline import result, rows


@pytest.fixture(scope="module")
def model(demo):
    names = ("later_trees", "later_weights", "closing_rates", "second_chamber_pace")
    return ProgressModel(*(result(demo, name).query("congress == 114") for name in names))


@pytest.fixture(scope="module")
def waiting(demo):
    found = result(demo, "forecast_features").query("stage_number < 6 and not is_final")
    return found.assign(day=pd.to_datetime(found.day))


def test_the_chances_agree_with_one_another_and_with_what_has_happened(demo):
    assert rows(
        demo,
        """select bool_and(p_enact <= least(p_pass_house, p_pass_senate)),
            bool_and(if(bill_id[1] = 'h', p_pass_senate <= p_pass_house and p_pass_house <= p_survive,
                p_pass_house <= p_pass_senate and p_pass_senate <= p_survive)),
            bool_and((p_pass_house = 1) = (bill_id in (select bill_id from bill_stages where stage = 'passed_house'))),
            bool_and((p_pass_senate = 1) = (bill_id in (select bill_id from bill_stages where stage = 'passed_senate')))
        from bill_forecasts""",
    ) == [(True,) * 4]


def test_chances_fall_as_time_runs_out_and_end_with_the_congress(model, waiting):
    laws = [model.predict_proba(waiting.assign(time_left=days)).p_enact.sum() for days in (180, 20, 4, -1)]
    assert laws == sorted(laws, reverse=True) and laws[2] < laws[0] / 4 and laws[3] == 0 < laws[2]


def test_a_simple_resolution_goes_no_further_than_its_chamber(model, waiting):
    found = model.predict_proba(waiting.query("stage_number < 4").assign(measure_kind=3, is_senate_bill=0))
    assert (found.p_pass_house > 0).all() and (found[["p_pass_senate", "p_enact"]] == 0).all(axis=None)


def test_a_resolution_that_one_party_can_enact_alone_is_not_ended_by_a_party_line_vote(model, waiting):
    earlier = waiting[:10].assign(has_limited_debate=1, has_both_chambers=1, passed_both=[True] * 9 + [False])
    least = fit_floors("passed_both", earlier)["least_for_unopposed"]
    floor = pd.DataFrame([{"part": "least_for_unopposed", "term": "passed_both", "weight": least}])
    model = replace(model, weights=pd.concat([model.weights, floor]))
    passed = waiting[:1].assign(
        **dict.fromkeys("measure_kind has_limited_debate has_both_chambers has_president".split(), 1),
        **dict.fromkeys("is_blocked is_defence_bill companion_lead passed_easily days_at_stage".split(), 0),
        stage_number=4,
        passage_nays=0.48,
        time_left=600,
    )

    def second_chamber(**state):
        return model.step_chances(passed.assign(**state))[0, 2]

    assert second_chamber() == pytest.approx(9.5 / 11)
    assert second_chamber(measure_kind=0, is_reconciliation=1, is_senate_bill=0) == pytest.approx(9.5 / 11)
    assert second_chamber(measure_kind=0, is_reconciliation=1, has_both_chambers=0, is_blocked=1) < 0.05
    for state in ({"has_president": -1}, {"has_both_chambers": 0}, {"is_blocked": 1}, {"days_at_stage": 200}):
        assert second_chamber(**state) < 0.8


def test_funding_one_agency_is_no_bill_that_must_pass_though_no_earlier_congress_tried_it(model, waiting):
    passed = waiting[:1].assign(stage_number=4, measure_kind=1, time_left=400, is_defence_bill=0)
    whole, part = (logit(model.step_chances(passed.assign(is_piecemeal=flag))[0, 2]) for flag in (0, 1))
    assert part < whole - 2


def test_a_partisan_bill_stalls_in_the_other_partys_chamber_before_any_vote_shows_it(model, waiting):
    plain = dict.fromkeys(
        [*NO_PARTYS_OWN, *"on_party_issue is_low_number sponsor_leads crossing_now".split()], 0
    )
    plain |= dict.fromkeys(["passage_nays", "markup_nays"], np.nan)
    plain |= {
        "stage_number": 0,
        "cosponsors_now": 10,
        "sponsor_in_majority": 1,
        "sponsor_party_holds_other": 0,
    }
    bill = waiting.query("measure_kind == 0")[:1].assign(**plain)

    def loss(**state):
        return -gridlock_odds("passed_both", bill.assign(**state))[0]

    signs = [{"cosponsors_now": 200}, {"is_low_number": 1}, {"markup_nays": 0.45}, {"passage_nays": 0.45}]
    assert loss(cosponsors_now=0) == 0 and loss() == loss(cosponsors_now=200, crossing_now=30) == 0.5
    assert [loss(**state) for state in signs] == [1] * 4 and loss(on_party_issue=1) == 2
    for state in (
        {"crossing_now": 60},
        {"passage_nays": 0.05},
        {"sponsor_party_holds_other": 1},
        {"sponsor_in_majority": 0},
        {"is_appropriation": 1},
    ):
        assert loss(cosponsors_now=200, on_party_issue=1, **state) == 0
    position = bill.assign(cosponsors_now=200, on_party_issue=1)
    split, united = (
        logit(model.step_chances(position.assign(sponsor_party_holds_other=n))[0]) for n in (0, 1)
    )
    assert split[2] < united[2] - 1.5 and split[1] > united[1] - 1


def test_on_its_first_day_a_position_keeps_half_its_chance_of_law_unless_both_parties_sign():
    bills = pd.DataFrame(
        {"on_party_issue": [0, 1, 1, 1], "crossing_share": [0, np.nan, 0.05, 0.5], "measure_kind": 0}
    )
    bills = bills.assign(reported_at_once=0, amends_constitution=0, blocked_at_first=0, is_piecemeal=0)
    odds = dict.fromkeys(["survived_committee", "enacted", "enacted_once_out"], np.zeros(4))
    survive, enact = combine(odds, bills).T
    assert survive.tolist() == [0.5] * 4 and (enact / enact[0]).tolist() == [1, 0.5, 0.5, 1]


def test_the_last_trees_learn_a_kind_that_has_few_bills():
    rng = np.random.default_rng(0)
    bills = pd.DataFrame(rng.normal(size=(12_000, 7))).add_prefix("noise").assign(is_low_number=0)
    bills.loc[:19, "is_low_number"], names = 1, list(bills)
    bills = bills.assign(
        congress=113, measure_kind=0, out=(rng.random(len(bills)) < 0.1) | (bills.index < 20)
    )
    bills["is_senate_bill"] = bills.index % 2
    plain, finished = (
        expit(log_odds(boost(bills, names, "out", size, ()), bills[names].to_numpy(np.float32)))
        for size in (replace(FULL, rare=()), FULL)
    )
    assert plain[:20].mean() < 0.5 and finished[:20].mean() > 0.7
    assert finished[20:] == pytest.approx(plain[20:], abs=0.01)


def test_the_closing_weeks_follow_when_earlier_congresses_stopped_working():
    days = pd.DataFrame(
        {"congress": 113, "step": "passed_both", "days_left": [200, 20, 12], "successes": [500, 30, 10]}
    )
    left = still_to_come(fit_closing(days), "passed_both", pd.Series([300, 30, 21, 20, 12, 1]))
    assert left == pytest.approx([1, 1, 0.97, 0.29, 0.04, 0.003], abs=0.01) and left[-1] > 0


def test_a_slow_second_chamber_counts_for_less_as_the_congress_ends():
    slow = pd.DataFrame(
        {"congress": 114, "known_on": [pd.Timestamp("2016-01-01")], "term": "bills", "weight": -1}
    )
    bills = pd.DataFrame(
        {"congress": 114, "measure_kind": 0, "is_senate_bill": 0, "time_left": [300, 150, 30, -1]}
    )
    bills["day"] = pd.Timestamp("2017-01-03") - pd.to_timedelta(bills.time_left, "D")
    model = ProgressModel(pd.DataFrame(), pd.DataFrame(), pd.DataFrame(), slow)
    assert model.pace_odds("passed_both", bills) == pytest.approx([-1, -1, -0.2, 0])


def sent(count=1, **state):
    """Measures that both chambers have agreed on."""
    usual = dict.fromkeys(
        "measure_kind was_vetoed overrides idle_days most_nays presidents_party_nays is_blocked undoes_president "
        "amends_constitution is_reconciliation has_both_chambers crossing_now cosponsors_now day "
        "on_party_issue passage_nays".split(),
        0,
    )
    ids = [f"{state}{n}" for n in range(count)]
    return pd.DataFrame(
        {"bill_id": ids, **usual, "stage_number": 7, "has_president": 1, "is_final": False, **state}
    )


@pytest.mark.parametrize(
    ("state", "least", "most"),
    [
        ({}, 0.99, 1),
        ({"was_vetoed": 1, "most_nays": 0.45}, 0, 0.01),
        ({"was_vetoed": 1, "most_nays": 0.2}, 0.2, 0.7),
        ({"was_vetoed": 1, "most_nays": 0.2, "overrides": 1}, 0.8, 1),
        ({"is_blocked": 1, "undoes_president": 1, "most_nays": 0.45}, 0, 0.05),
        ({"is_blocked": 1, "has_president": -1, "most_nays": 0.45}, 0, 0.05),
        (
            {"presidents_party_nays": 1, "has_president": -1, "has_both_chambers": 1, "most_nays": 0.45},
            0,
            0.15,
        ),
        ({"measure_kind": 1, "amends_constitution": 1}, 0, 0),
    ],
)
def test_the_president_signs_what_his_party_backs_and_an_override_needs_two_thirds(state, least, most):
    signed = sent(98, vetoed=False, enacted=True)
    vetoed = sent(9, was_vetoed=1, most_nays=0.45, vetoed=True, enacted=False)
    [chance] = signing_chance(fit_president(pd.concat([signed, vetoed], ignore_index=True)), sent(**state))
    assert least <= chance <= most


def test_a_party_issue_points_to_a_veto_unless_signers_or_a_vote_show_otherwise():
    weights = fit_president(sent(98, vetoed=False, enacted=True))

    def chance(**state):
        waiting = {"stage_number": 4, "has_president": -1, "presidents_party_nays": 1, "passage_nays": 0.45}
        return signing_chance(weights, sent(**waiting | state))[0]

    assert chance(on_party_issue=1) < chance() - 0.3
    for state in ({"has_president": 1}, {"passage_nays": 0.05}, {"cosponsors_now": 4, "crossing_now": 2}):
        assert chance(on_party_issue=1, **state) == chance(**state)


def test_a_bills_issue_follows_its_sponsors_party_and_spares_the_special_kinds():
    titles = ["To fine aliens who keep bees."] * 3 + ["Making appropriations for bees and firearms."]
    bills = pd.DataFrame({"bill_id": list("abcd"), "bill_type": "hr", "title": titles, "short_title": None})
    signed = pd.DataFrame({"bill_id": list("abbd"), "side": [1, -1, 1, 1], "is_sponsor": [1, 1, 0, 1]})
    found = sponsors_issues(Filing(bills, pd.DataFrame(), signed.astype({"is_sponsor": bool})))
    assert found.dropna().to_dict() == {"a": "immigration"}


@pytest.mark.parametrize(
    ("bill_type", "title", "kinds"),
    [
        ("hr", "To improve the lot of bees.", ""),
        ("hr", "To authorize appropriations for bees.", ""),
        ("hr", "Making appropriations for bees for the fiscal year.", "is_appropriation"),
        ("hjres", "Making further continuing appropriations for the year.", "is_appropriation is_continuing"),
        ("hr", "Making continuing appropriations and extensions for 2025.", "is_appropriation is_continuing"),
        ("hjres", "Making continuing appropriations for bees for the year.", "is_appropriation is_piecemeal"),
        ("hr", "To provide for reconciliation pursuant to title II.", "has_limited_debate is_reconciliation"),
        (
            "sjres",
            "Providing for disapproval under chapter 8 of title 5 of a rule.",
            "has_limited_debate is_review_act",
        ),
        ("hr", "To amend chapter 8 of title 5 on rules.", ""),
        ("hjres", "Relating to a national emergency declared in May.", "has_limited_debate undoes_president"),
        ("hjres", "Proposing an amendment to the Constitution on bees.", "amends_constitution"),
        ("s", "A bill to designate a post office as the Bee Building.", "is_naming"),
    ],
)
def test_kinds_of_measure(bill_type, title, kinds):
    [found] = measure_kinds(pd.DataFrame({"bill_type": [bill_type], "title": title})).to_dict("records")
    assert {name for name, holds in found.items() if holds} == set(kinds.split())


@pytest.mark.parametrize(
    ("president", "house", "day", "is_blocked"),
    [
        ("Republican", "Republican", "2015-06-01", False),
        ("Democrat", "Republican", "2015-06-01", True),
        ("Republican", "Democrat", "2015-06-01", True),
        ("Democrat", "Republican", "2017-01-10", False),  # the President's term is ending
    ],
)
def test_a_review_act_resolution_needs_both_chambers_and_the_white_house(
    tmp_path, president, house, day, is_blocked
):
    spell = {"started_on": date(2013, 1, 20), "ended_on": date(2030, 1, 1)}
    pd.DataFrame([{"office": "president", "party": president, **spell}]).to_parquet(
        tmp_path / "executive_terms.parquet"
    )
    pd.DataFrame(
        {"congress": 114, "chamber": ["house", "senate"], "majority_party": [house, "Republican"], **spell}
    ).to_parquet(tmp_path / "chamber_majorities.parquet")
    asked = pd.DataFrame({"congress": 114, "day": [pd.Timestamp(day)], "side": 1, "is_review_act": 1})
    timeline = Timeline(Scope(tmp_path, ("executive_terms", "chamber_majorities")))
    asked = asked.assign(undoes_president=0, is_reconciliation=0)
    assert party_control(timeline, asked).is_blocked.tolist() == [is_blocked]
    reconciliation = asked.assign(is_review_act=0, is_reconciliation=1)
    assert party_control(timeline, reconciliation).is_blocked.tolist() == [house == "Democrat"]


@pytest.mark.parametrize(
    ("text", "share"),
    [
        ("On passage Passed by the Yeas and Nays: 300 - 100 (Roll no. 7).", 0.25),
        ("On passage Passed by recorded vote: 240 - 160, 1 Present (Roll no. 8).", 0.4),
        ("On motion to suspend the rules Agreed to by the Yeas and Nays: (2/3 required): 360 - 40.", 0.1),
        ("Passed Senate without amendment by Yea-Nay Vote. 80 - 20. Record Vote Number: 9.", 0.2),
        ("Passed Senate without amendment by Voice Vote. (consideration: CR S100-102)", 0),
    ],
)
def test_margins_are_read_from_the_words_of_an_action(text, share):
    with memory_database() as database:
        assert database.execute(f"select {NAY_SHARE} from (select ? as text)", [text]).fetchall() == [
            (share,)
        ]


def test_the_presidents_party_is_not_opposed_where_one_chamber_of_it_went_along():
    first = pd.Timestamp("2015-03-01")
    votes = pd.DataFrame(
        {"bill_id": "hr1-114", "chamber": ["house", "senate"], "voted_on": [first, first + timedelta(9)]}
    ).assign(
        vote_kind="passage", congress=114, place=0, republican_support=1.0, democratic_support=[0.0, 0.75]
    )
    asked = pd.DataFrame(
        {"bill_id": "hr1-114", "day": first + pd.to_timedelta([-1, 0, 9, 9], "D"), "president": -1}
    )
    asked = asked.assign(house_nays=[np.nan, 0.4, 0.4, 0.4], senate_nays=[np.nan, np.nan, 0.1, 0])
    np.testing.assert_equal(presidents_party_nays(asked, votes), [np.nan, 1, 0.25, 0])


def made_up_congress(congress, shift, seed):
    """Survivors get out after 150 days on average, and `shift` is what the chances given do not know."""
    rng, began = np.random.default_rng(seed), pd.Timestamp(1787 + 2 * congress, 1, 3)
    chance, filed = expit(rng.normal(-2, 1, 6000)), rng.integers(0, 500, 6000)
    out = np.minimum(filed + 1 + rng.exponential(150, 6000).astype(int), 725)
    survives = rng.random(6000) < expit(logit(chance) + shift)
    return pd.DataFrame(
        {"congress": congress, "chance": chance, "measure_kind": 0, "is_senate_bill": 0}
    ).assign(
        committee_ids="HSZA",
        waiting_from=began + pd.to_timedelta(filed, "D"),
        taken_on=pd.Series(began + pd.to_timedelta(out, "D")).where(survives),
    )


@pytest.mark.parametrize("shift", [-0.6, 0, 0.6])
def test_the_pace_is_found_by_midterm_though_most_survivors_are_not_out_yet(shift):
    lags, bills = pace.fit_lags(made_up_congress(113, 0, 1)), made_up_congress(114, shift, 2)
    day = pd.Timestamp("2016-01-02")
    found = pace.follow_pace(bills, lags, day, pace.COMMITTEE_SCALES).assign(congress=114)
    days = pd.Series([pd.Timestamp("2015-01-05"), day])
    assert pace.pace_shift(bills[:2], days, found) == pytest.approx([0, shift], abs=0.2)
    then = bills[bills.waiting_from < day].assign(taken_on=bills.taken_on.where(bills.taken_on < day))
    pd.testing.assert_frame_equal(
        pace.follow_pace(then, lags, day, pace.COMMITTEE_SCALES).assign(congress=114), found
    )


def test_a_congress_whose_files_lack_a_kind_does_not_age_that_kind():
    bills = pd.DataFrame({"congress": [113, 113, 114, 114, 115], "measure_kind": [0, 1, 0, 1, 0]})
    assert congresses_ago(bills).tolist() == [2, 1, 1, 0, 0]


def test_a_congress_whose_files_stop_a_few_days_short_still_teaches(demo):
    def taught(day):
        return outcomes.training_outcomes(Record(Scope(demo.marts, outcomes.MARTS, 113, 113, day)))

    whole, short = taught(None), taught(date(2014, 12, 30))
    assert taught(date(2014, 10, 1)).empty and whole.has_ended.all() and not short.has_ended.any()
    assert short.bill_id.tolist() == whole.bill_id.tolist()
    for target in ("survived_committee", "enacted"):
        assert short[target].astype(float).mean() == pytest.approx(
            whole[target].astype(float).mean(), abs=0.01
        )
