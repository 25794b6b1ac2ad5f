import json
from types import SimpleNamespace

import numpy as np
import pandas as pd
import pytest

from congress_platform.features.routes.holders import Texts
from congress_platform.features.routes.laws import follow_laws
from congress_platform.models.routes.carried import RouteModel
from congress_platform.models.routes.cases import vehicle_features
from congress_platform.models.trees import fit_trees
from congress_platform.simulation.archive import simulate
from congress_platform.simulation.versions import later_versions
from congress_platform_tests.routes.texts import day, matched, prose
from congress_platform_tests.support.pipeline import one, result, rows

NAMED = "1. Short title This Act may be cited as the {} Act. 2. Duties {}"
FERRY, HARBOR = NAMED.format("Ferry", prose(1)), NAMED.format("Harbor", prose(2))

NO_CLOSING = pd.DataFrame({"step": [""], "days_left": 1, "rate": 1.0})


def laws_of(texts, **enacted):
    """`enacted` gives the day of each law."""
    overlaps, profiles = matched(texts)
    names = sorted({*profiles.bill_id, *(f"{name}-114" for name in enacted)})
    days = pd.Series(
        [day(enacted[name[:-4]]) if name[:-4] in enacted else None for name in names], dtype="datetime64[s]"
    )
    bills = pd.DataFrame({"bill_id": names, "enacted_on": days, "is_final": True, "has_ended": True})
    return follow_laws(SimpleNamespace(query=lambda _: bills), overlaps, profiles)


def test_a_shell_gets_no_credit_and_the_bill_that_it_carries_does():
    routes, coverage, outcomes = laws_of({"hr1 ih": FERRY, "s1 is": HARBOR, "hr1 enr": HARBOR}, hr1=5)
    assert routes[["bill_id", "law_bill_id", "route", "share", "is_shell"]].to_numpy().tolist() == [
        ["hr1-114", "hr1-114", "own_number", 0, True],
        ["s1-114", "hr1-114", "carried", 1, False],
    ]
    assert outcomes.enacted_as_filed.tolist() == [False, False] and outcomes.was_carried.tolist() == [
        False,
        True,
    ]
    assert coverage.labels_are_complete.all()


def test_a_law_carries_no_bill_written_after_it_and_none_that_is_law_already():
    texts = {"hr1 ih": FERRY, "hr1 enr": FERRY, "hr2 enr": f"{FERRY} {HARBOR}", "s1 is": HARBOR}
    routes, _, _ = laws_of(texts, hr1=1, hr2=2)
    assert routes.route.tolist() == ["own_number", "own_number"]


def test_a_later_law_that_repeats_a_text_did_not_enact_it_but_one_that_completes_it_did():
    half = FERRY[: len(FERRY) * 2 // 3]
    texts = {"s1 is": FERRY, "hr1 enr": half, "hr2 enr": FERRY, "hr3 enr": FERRY}
    routes, _, _ = laws_of(texts, hr1=1, hr2=2, hr3=3)
    assert set(routes.law_bill_id[routes.bill_id == "s1-114"]) == {"hr1-114", "hr2-114"}


def test_a_law_without_its_text_is_recorded_as_that():
    routes, coverage, outcomes = laws_of({"hr1 ih": FERRY, "s1 is": FERRY}, hr1=5)
    assert routes.has_law_text.tolist() == [False] and routes.share.isna().all()
    assert not coverage.labels_are_complete.any() and outcomes is None


def test_a_moving_shells_chance_goes_to_the_text_that_it_carries_from_the_day_that_it_does():
    texts = Texts(*matched({"hr1 ih": FERRY, "s1 is": HARBOR, "s2 is": FERRY, "hr1 eas": HARBOR}))
    cases = pd.DataFrame(
        [(f"{bill}-114", day(n)) for n in (2, 3) for bill in ("hr1", "s1", "s2")], columns=["bill_id", "day"]
    )
    no_stages = SimpleNamespace(facts=lambda _, asked, *__: asked[:0].assign(stage="", reached_on=day(0)))
    own = {"hr1-114": 0.9, "s1-114": 0.1, "s2-114": 0.1}
    holders = texts.holders(no_stages, cases).assign(chance=lambda rows: rows.holder_id.map(own))
    assert holders[["row", "holder_id"]].to_numpy().tolist() == [
        [0, "s2-114"],
        [2, "hr1-114"],
        [3, "s2-114"],
        [4, "hr1-114"],
    ]
    cases = cases.join(vehicle_features(cases, holders)).assign(
        p_enact=cases.bill_id.map(own),
        is_shell=texts.is_shell(cases),
        is_law=False,
        text_is_law=0,
        time_left=0,
        text_runs=100,
        **dict.fromkeys(
            "amends_constitution is_blocked on_party_issue crossing_now cosponsors_now passage_nays".split(),
            0,
        ),
    )
    even = fit_trees(np.zeros((40, 1)), np.arange(40) % 2, np.ones(40), 1, {})
    trees = pd.DataFrame(
        {"part": ["with_text"], "feature_names": "text_runs", "trees": even, "position_shift": 0}
    )
    np.testing.assert_allclose(
        RouteModel(trees, None, NO_CLOSING).predict_proba(cases), [0.9, 0.1, 0.1, 0, 0.91, 0.1]
    )


@pytest.fixture(scope="module")
def planted():
    """The simulated laws' last texts, in the Congresses that have any."""
    return [
        version
        for session in simulate()[1:]
        for bill in session.bills
        for version in later_versions(bill, session.bills)
        if version.code == "enr" and any(action.text.startswith("Signed") for action in bill.actions)
    ]


def name(bill):
    return f"{bill.kind}{bill.number}-{bill.congress}"


def test_the_planted_riders_and_shells_are_found_and_no_others(demo, planted):
    shells = {name(law.bill) for law in planted if law.is_shell}
    assert (
        shells and {bill for (bill,) in rows(demo, "select bill_id from law_routes where is_shell")} == shells
    )
    enacted_on = dict(
        rows(demo, "select bill_id, enacted_on from law_routes where route = 'own_number' and not is_shell")
    )
    enacted_by = dict(rows(demo, "select bill_id, enacted_on from bill_outcomes where enacted"))
    riders = {
        (name(rider), name(law.bill))
        for law in planted
        for rider in law.riders
        if enacted_on.get(name(rider), day(9999).date()) >= enacted_by[name(law.bill)]
    }
    found = set(
        rows(
            demo,
            "select bill_id, law_bill_id from law_routes where route = 'carried' and version_id like '%-i_'",
        )
    )
    # A later law with many of the same riders is taken to repeat the earlier one.
    firsts = {
        (bill, law)
        for bill, law in riders
        if all(enacted_by[law] <= enacted_by[other] for own, other in riders if own == bill)
    }
    assert len(firsts) > 50 and firsts <= found <= riders


def test_any_route_is_never_less_likely_than_the_bills_own_number_but_for_a_shell(demo):
    lower = rows(demo, "select bill_id from bill_forecasts where not coalesce(p_enact_any >= p_enact, false)")
    assert set(lower) <= set(rows(demo, "select bill_id from text_profiles where is_shell"))
    certain = rows(demo, "select bill_id from bill_forecasts where p_enact_any = 1")
    assert set(certain) == set(
        rows(demo, "select bill_id from law_routes where congress = 114 and not is_shell")
    )
    backtests = """select min(any_route - own), count(*) from (select bill_id,
        max(probability) filter (target = 'enacted_any') as any_route,
        max(probability) filter (target = 'enacted') as own
        from bill_backtests where model = 'best' group by 1) where any_route is not null"""
    [(least, count)] = rows(demo, backtests)
    assert least > -1e-6 and count > 1000


def test_any_route_is_scored_beside_both_baselines_and_beats_the_bills_own_chance(demo):
    query = "select model, value from metrics where task = 'enacted_any' and split = '113:{}' and metric = 'log_loss'"
    for split in ("bills", "introduced_text"):
        losses = dict(rows(demo, query.format(split)))
        assert losses.keys() == {"best", "base_rate", "p_enact"} and losses["best"] < losses["p_enact"]


def test_a_bill_that_awaits_its_text_is_not_marked_down_for_it(demo):
    cases = result(demo, "route_cases").query("occasion == 'introduction' and bill_id.str.endswith('-114')")
    model = RouteModel(result(demo, "route_trees").query("congress == 114"), None, NO_CLOSING)
    with_text, without = model.predict_proba(cases), model.predict_proba(cases.assign(text_runs=np.nan))
    assert 0.8 < without.mean() / with_text.mean() < 1.25


def test_a_partys_position_is_carried_less_and_a_constitutional_amendment_never(demo):
    cases = result(demo, "route_cases").query("occasion == 'introduction' and bill_id.str.endswith('-114')")
    cases = cases.assign(p_enact=0.0, sure_chance=0.0, text_is_law=0, is_law=False, time_left=400)
    trees = result(demo, "route_trees").query("congress == 114").assign(position_shift=-1)
    model, position = RouteModel(trees, None, NO_CLOSING), cases.assign(on_party_issue=1, crossing_now=0)
    unshifted = RouteModel(trees.assign(position_shift=0), None, NO_CLOSING)
    assert model.predict_proba(position).sum() < 0.7 * unshifted.predict_proba(position).sum()
    assert (
        model.predict_proba(cases).all()
        and not model.predict_proba(cases.assign(amends_constitution=1)).any()
    )


def test_what_would_be_vetoed_alone_is_hardly_carried(demo):
    cases = result(demo, "route_cases").query("occasion == 'now' and not is_law and text_is_law == 0")
    model = RouteModel(result(demo, "route_trees").query("congress == 114"), None, NO_CLOSING)
    free, blocked = (
        model.predict_proba(cases.assign(p_enact=0.0, sure_chance=0.0, is_blocked=n)) for n in (0, 1)
    )
    assert blocked.max() <= 0.03 < free.max()


def test_bill_says_where_a_text_went(demo, cli):
    def said(bill, *options):
        status, output, _ = cli("bill", bill, "--home", demo.root, *options)
        assert status == 0
        return output

    [(rider, law)] = rows(
        demo,
        "select bill_id, law_bill_id from law_routes join bill_outcomes using (bill_id, congress) "
        "where route = 'carried' and not enacted and congress = 113 and share = 1 order by all limit 1",
    )
    assert (
        f"It became law as part of {law} (100% of its text)" in said(rider)
        and "died" not in said(rider).partition("\n\n")[0]
    )
    assert rider in said(law).partition("It carried the text of")[2]
    assert json.loads(said(rider, "--format", "json"))["p_enact_any"] == 1

    shell = one(
        demo,
        "select min(bill_id) from law_routes group by bill_id having bool_and(is_shell) order by 1 limit 1",
    )
    assert "A shell: the number became law with another bill's text" in said(shell)
    assert json.loads(said(shell, "--format", "json"))["p_enact_any"] < 1

    [(waiting, holder)] = rows(
        demo,
        "select bill_id, holder_id from bill_holders anti join law_routes using (bill_id) "
        "where holder_version_id not like '%-i_' order by all limit 1",
    )
    assert holder in said(waiting).partition("Moving bills that hold its text")[2].partition("\n\n")[0]
