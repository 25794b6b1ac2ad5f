from datetime import date

import numpy as np
import pandas as pd
import pytest
from scipy.special import expit

from congress_platform import api
from congress_platform.evaluation.report_cards.conduct import MARTS, conduct
from congress_platform.evaluation.report_cards.effectiveness import STAGES, effectiveness
from congress_platform.evaluation.report_cards.expectations import count_interval
from congress_platform.evaluation.report_cards.places import RANKED, with_places
from congress_platform.models.ideal_points.careers import Sitting, fit_careers
from congress_platform.timeline.record import Record, Scope
from congress_platform_tests.support.pipeline import one, rows


def test_effectiveness_in_a_small_chamber_worked_by_hand():
    """Weighted totals: 16 introduced, 10 in committee, 11 beyond, 6 passed and 1 law. Four members, five stages.

    A: 10/16 + 10/10 + 10/11 + 5/6 = 3.3674. B: 6/16 + 1/11 + 1/6 + 1/1 = 1.6326. Each times 4/5.
    """
    filed = [
        ("A", "To tax bees.", 1, 1, 1, 1, 0),
        ("A", "To tax wasps.", 1, 1, 1, 0, 0),
        ("B", "To designate a post office.", 1, 0, 1, 1, 1),
        ("B", "To count owls.", 1, 0, 0, 0, 0),
    ]
    bills = pd.DataFrame(filed, columns=["legislator_id", "title", *STAGES]).assign(chamber="house")
    members = pd.DataFrame({"legislator_id": [*"ABCDE"], "chamber": ["house"] * 4 + ["senate"]})
    np.testing.assert_allclose(effectiveness(bills, members), [2.6939, 1.3061, 0, 0, np.nan], atol=1e-4)
    early = bills.assign(passed=0, law=0)
    assert np.nanmean(effectiveness(early, members)) == pytest.approx(1)


def test_text_that_was_carried_earns_credit(demo):
    gains = dict(
        rows(
            demo,
            """select legislator_id in (select sponsor_id from law_routes join bills using (bill_id)
                where route = 'carried' and bills.congress = 113), avg(effectiveness_any - effectiveness)
            from member_report_cards where congress = 113 group by 1""",
        )
    )
    assert gains[True] > 0 > gains[False]


def test_every_member_has_a_card_and_expectations_add_up(demo):
    keys = "congress, chamber, legislator_id"
    assert rows(demo, f"select {keys} from member_report_cards order by all") == rows(
        demo,
        f"select distinct {keys} from legislator_terms semi join congresses using (congress) order by all",
    )
    assert one(
        demo, "select sum(expected_laws) from member_report_cards where congress = 113"
    ) == pytest.approx(
        one(
            demo,
            "select sum(probability) from bill_backtests where (congress, model, target) = (113, 'best', 'enacted')",
        ),
        abs=0.01,
    )
    assert one(demo, "select count(expected_laws) from member_report_cards where congress = 111") == 0
    assert count_interval(pd.Series([0.5] * 100)) in ((40, 59), (41, 60))


@pytest.fixture
def chamber(tmp_path):
    """Two of each party, a Speaker, a delegate, a latecomer, and one who turns Republican after 20 of 40 votes."""
    first, turn, last = date(2013, 1, 3), date(2014, 1, 3), date(2015, 1, 3)
    spells = [(key, "Democrat", first, last) for key in ("d1", "d2", "speaker", "delegate")]
    spells += [(key, "Republican", first, last) for key in ("r1", "r2")]
    spells += [
        ("turn", "Democrat", first, turn),
        ("turn", "Republican", turn, last),
        ("late", "Democrat", turn, last),
    ]
    terms = pd.DataFrame(spells, columns=["legislator_id", "caucus", "started_on", "ended_on"])
    terms = terms.assign(congress=113, chamber="house", is_delegate=terms.legislator_id == "delegate")
    days = [date(2013, 6, 1)] * 20 + [date(2014, 6, 1)] * 20
    rolls = pd.DataFrame(
        {"roll_call_id": [*map(str, range(40))], "voted_on": days, "congress": 113, "chamber": "house"}
    )
    votes = terms.merge(rolls).query("started_on <= voted_on < ended_on")
    votes = votes.assign(position=np.where(votes.caucus == "Democrat", "yea", "nay"))
    votes.loc[(votes.legislator_id == "d1") & votes.roll_call_id.isin([*"0123"]), "position"] = "not_voting"
    votes.loc[(votes.legislator_id == "d2") & (votes.roll_call_id == "39"), "position"] = "nay"
    bills = pd.DataFrame(
        {"bill_id": ["hr1-113", "hr2-113"], "sponsor_id": ["d1", "r1"], "introduced_on": days[::39]}
    )
    signed = pd.DataFrame(
        {"bill_id": ["hr1-113", "hr2-113", "hr2-113"], "legislator_id": ["turn", "turn", "d2"]}
    )
    marts = {
        "congresses": pd.DataFrame([{"congress": 113, "ended_on": last, "complete_through": last}]),
        "legislator_terms": terms,
        "leadership_roles": terms.query("legislator_id == 'speaker'").assign(office="Speaker"),
        "bills": bills.assign(congress=113, chamber="house", can_become_law=True, is_reserved=False),
        "cosponsorships": signed.assign(joined_on=[days[0], days[39], days[39]], withdrawn_on=pd.NaT),
        "roll_calls": rolls.assign(result="Passed"),
        "member_votes": votes,
    }
    for name, frame in marts.items():
        frame.to_parquet(tmp_path / f"{name}.parquet", index=False)
    return conduct(Record(Scope(tmp_path, MARTS))).set_index("legislator_id")


def test_switchers_latecomers_delegates_and_the_speaker_are_judged_fairly(chamber):
    assert chamber.party_unity[["turn", "late", "d1", "d2"]].tolist() == [1, 1, 1, 39 / 40]
    assert chamber.missed_share[["late", "d1"]].tolist() == [0, 0.1]
    assert chamber.loc[["speaker", "delegate"], ["party_unity", "missed_share"]].isna().all(axis=None)
    assert chamber.changed_party.sum() == 1 and chamber.share_served["late"] == 0.5
    assert chamber.joined_across["turn"] < chamber.joined_across["d2"]
    assert chamber.drew_across[["d1", "r1"]].tolist() == [0, 1]


def test_places_allow_for_a_partial_term():
    cards = pd.DataFrame({"chamber": "house", "caucus": [*"DDRR"], "share_served": [1, 0.5, 1, 0.1]})
    placed = with_places(cards.assign(**dict.fromkeys(RANKED, (1.5, 1.0, 1.5, 0.9))))
    assert placed.effectiveness_place_in_chamber.fillna(0).tolist() == [2, 1, 2, 0]
    assert placed.party_unity_place_in_party.fillna(0).tolist() == [1, 2, 1, 0]


def test_careers_share_one_scale_though_the_chambers_move_and_differ():
    """Each newcomer is further right, and the Senate is narrower. Ten members go from the House to the Senate."""
    rng = np.random.default_rng(0)
    house, senate = rng.normal(size=140) + np.linspace(-1, 1, 140), rng.normal(0.5, 0.5, 50)
    truth, sittings = np.r_[house, senate], []
    for n in range(5):
        for name, seated in {
            "house": np.r_[15 * n : 15 * n + 80],
            "senate": np.r_[: 10 * (n > 0), 140:190],
        }.items():
            points = truth[seated] + 0.08 * n * (seated == 70)
            chances = expit(np.outer(points, rng.normal(0, 2, 300)) + rng.normal(size=300))
            members = {"legislator_id": seated, "congress": 110 + n, "chamber": name, "truth": points}
            votes = np.where(rng.random(chances.shape) < chances, 1, -1)
            sittings.append(Sitting(pd.DataFrame(members).assign(lean=np.sign(points)), votes))
    found = fit_careers(sittings)
    assert found.career_point.corr(found.truth) > 0.98
    means = found.groupby(["chamber", "congress"])[["career_point", "truth"]].mean()
    assert means.career_point.corr(means.truth) > 0.95
    assert found.query("legislator_id == 70").career_point.diff().sum() > 0


def test_member_shows_the_card_of_the_congress_asked_for(demo, cli):
    key = one(
        demo,
        "select legislator_id from member_report_cards group by 1 having count(*) = 4 order by 1 limit 1",
    )
    last, then = api.member(key, home=demo.root), api.member(key, 112, home=demo.root)
    assert (last["card"]["congress"], then["card"]["congress"]) == (114, 112) and len(then["career"]) == 4
    assert [row["congress"] for row in then["scores"]] == [112]
    assert 1 <= then["card"]["party_unity_place_in_party"] <= then["card"]["party_unity_peers_in_party"]
    assert "Report card, 112th" in cli("member", key, "--congress", 112, "--home", demo.root)[1]
    status, _, error = cli("member", key, "--congress", 109, "--home", demo.root)
    assert status == 1 and "only in 111-114" in error
