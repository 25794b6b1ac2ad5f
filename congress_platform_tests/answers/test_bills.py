"""`bill`, `draft` and `recruit`."""

import io
from types import SimpleNamespace

import pandas as pd
import pytest

from congress_platform.answers.recruit import rises
from congress_platform.features.progress.names import SIGNER_FEATURES
from congress_platform.warehouse.state import notes
from congress_platform_tests.support.pipeline import one, rows

DRAFT = ("draft", "--title", "To expand farm programs.")


def seated(demo, where):
    return one(demo, f"select min(legislator_id) from committee_seats where congress = 114 and {where}")


@pytest.fixture(scope="module")
def heard(demo):
    return one(
        demo,
        "select arg_max(bill_id, p_enact) from bill_forecasts where stage in ('introduced', 'hearing') "
        "and bill_id like 'hr%'",
    )


@pytest.mark.parametrize("congress", [113, 114])
def test_a_law_has_its_record_and_a_history_of_its_events(demo, ask, congress):
    bill_id = one(
        demo,
        f"""select min(bill_id) from bill_outcomes semi join roll_calls using (bill_id)
        semi join cosponsorships using (bill_id) where enacted and congress = {congress} and bill_id like 'hr%'""",
    )
    answer, of_bill = ask("bill", bill_id), f"where bill_id = '{bill_id}'"
    assert answer["last_action"]["acted_on"] == str(
        one(demo, f"select max(acted_on) from bill_actions {of_bill}")
    )
    assert sum(row["cosponsors"] for row in answer["cosponsors"]) == one(
        demo, f"select count(*) from cosponsorships {of_bill} and withdrawn_on is null"
    )
    assert sorted((row["yeas"], row["nays"]) for row in answer["roll_calls"]) == rows(
        demo, f"select yeas, nays from roll_calls {of_bill} order by all"
    )
    assert answer["committees"] and answer["p_pass_house"] == answer["p_pass_senate"] == 1
    history = {row["day"]: row for row in answer["history"]}
    assert all(history[row["reached_on"]]["is_event"] for row in answer["stages"])
    first, last = answer["history"][0], answer["history"][-1]
    assert first["p_enact"] < 1 and (last["event"], last["p_enact"]) == ("Became law", 1)


def test_the_history_of_a_bill_that_died_ends_on_its_fate(demo, ask):
    dead = one(demo, "select min(bill_id) from bill_outcomes where congress = 113 and not survived_committee")
    first, *_, last = ask("bill", dead)["history"]
    assert (first["event"], last["event"]) == ("Introduced", "The Congress ended")
    assert first["p_survive"] > 0 == last["p_survive"] == last["p_enact"]


def test_a_draft_is_compared_across_sponsors_and_committees_as_if_each_were_asked_alone(demo, ask):
    chair, outsider = (
        seated(demo, "committee_id = 'HSZA' and is_chair"),
        seated(demo, "committee_id = 'HSZJ'"),
    )
    both = ask(
        *DRAFT,
        "--sponsor",
        chair,
        "--sponsor",
        outsider,
        "--committee",
        "agriculture",
        "--or-committee",
        "HSZJ",
    )
    alone = ask(*DRAFT, "--sponsor", outsider, "--committee", "HSZJ")
    assert len({row["p_survive"] for row in both["alternatives"]}) == 4
    assert both["p_survive"] == both["alternatives"][0]["p_survive"]
    assert both["alternatives"][3] == alone["alternatives"][0]


def test_a_draft_on_the_first_day_and_one_with_a_strange_title(demo, ask):
    filed = ("--sponsor", seated(demo, "committee_id = 'HSZA' and is_chair"), "--committee", "agriculture")
    first, strange = ask(*DRAFT, *filed, "--first-day"), ask("draft", "--title", "asdf qwerty", *filed)
    assert first["as_of"] == str(one(demo, "select min(introduced_on) from bills where congress = 114"))
    assert (first["is_unfamiliar"], strange["is_unfamiliar"]) == (False, True)
    points = sum(row["points"] for row in first["reasons"] if row["target"] == "enacted")
    assert points == pytest.approx(100 * first["p_enact"], abs=0.02) and "associations" in first["caution"]


def test_recruit_ranks_those_who_have_not_signed(demo, ask, cli, heard):
    answer = ask("recruit", heard)
    members = pd.DataFrame(answer["members"])
    signed = f"""select legislator_id from cosponsorships where bill_id = '{heard}' and withdrawn_on is null
        union select sponsor_id from bills where bill_id = '{heard}'"""
    others = f"""select legislator_id from legislator_terms where congress = 114 and chamber = 'house'
        and coalesce(ended_on > '{answer["as_of"]}', true) except ({signed}) order by 1"""
    assert sorted(members.legislator_id) == [key for (key,) in rows(demo, others)]
    assert members.rise_enact.is_monotonic_decreasing and members.rise_enact.min() >= 0
    assert members.p_sign.between(0, 1, "neither").all() and "associations" in answer["caution"]
    table = pd.read_csv(io.StringIO(cli("recruit", heard, "--home", demo.root, "--format", "csv")[1]))
    assert table.legislator_id.tolist() == members.legislator_id.tolist()


def test_a_signature_gets_its_offices_rise_and_a_share_of_the_next_step():
    def predict_proba(rows):
        chance = 0.1 + 0.2 * rows.chairs_now + 0.1 * (rows.crossing_now >= 4)
        return pd.DataFrame(dict.fromkeys(("p_survive", "p_pass_house", "p_enact"), chance))

    now = pd.DataFrame(0, [0], list(SIGNER_FEATURES))
    counts = now.loc[[0, 0, 0]].assign(cosponsors_now=1, chairs_now=[1, 0, 0], crossing_now=[0, 1, 0])
    found = rises(SimpleNamespace(predict_proba=predict_proba), now, counts, "house")
    assert found.rise_enact.tolist() == pytest.approx([0.2, 0.01, 0])


def test_recruit_says_why_it_ranks_nobody(demo, ask, cli):
    passed = one(demo, "select min(bill_id) from bill_forecasts where stage = 'passed_origin'")
    assert "takes no more cosponsors" in ask("recruit", passed)["ending"]
    status, _, error = cli("recruit", "hr5-112", "--home", demo.root)
    assert status == 1 and "--as-of" in error


def test_who_will_sign_is_backtested_beside_party_and_habit(demo):
    query = "select model, value from metrics where task = 'signing' and split = '113:all' and metric = 'log_loss'"
    losses = dict(rows(demo, query))
    assert losses.keys() == {"best", "party_and_habit"} and losses["best"] < 1.05 * losses["party_and_habit"]


def test_status_names_the_kinds_that_a_congress_lacks():
    ended = {"is_open": False, "bills": 9}
    congresses = [ended | {"congress": n, "lacks": lacks} for n, lacks in ((114, None), (115, "hjres sjres"))]
    [note] = notes(congresses)
    assert "115" in note and "no H.J.Res., S.J.Res." in note
