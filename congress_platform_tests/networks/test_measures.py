import networkx as nx
import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from congress_platform.features.networks import cosponsorship
from congress_platform.features.networks.committees import betweenness, chair_graph, comembership_graph
from congress_platform.features.networks.money import member_money, money_coverage
from congress_platform.simulation.archive import simulate
from congress_platform.timeline.record import Record, Scope
from congress_platform_tests.support.pipeline import one, result, rows


def test_two_camps_lie_at_the_two_ends():
    camp = np.repeat([1, 0], 3)
    counts = np.where(camp[:, None] == camp, 8, 1) * (1 - np.eye(6))
    assert cosponsorship.ideology(cosponsorship.smoothed(counts), camp) == pytest.approx(camp)


def test_pagerank_by_hand():
    # Member 1 gives 9 to member 0 and 1 to themself: a full ten. Member 0 has only 1, so 4.5 more goes to each.
    # Columns are then (.55, .45) and (.9, .1), and r = .85 (.55 r + .9 (1 - r)) + .075.
    rank = cosponsorship.pagerank(cosponsorship.smoothed(np.array([[0, 81], [0, 0]])))
    assert rank[0] == pytest.approx(0.84 / 1.2975)


def test_leadership_puts_the_median_at_a_half():
    counts = np.outer([400, 25, 16, 4, 1], np.ones(5)) * (1 - np.eye(5))
    scores = cosponsorship.leadership(cosponsorship.smoothed(counts))
    assert scores[[0, 2, 4]] == pytest.approx([1, 0.5, 0])


def test_leader_follower_by_hand():
    scores = cosponsorship.leader_follower(np.array([[0, 3, 0], [1, 0, 0], [0, 0, 0]]))
    assert scores[:2] == pytest.approx([np.log(2), -np.log(2)]) and np.isnan(scores[2])


def test_committee_graphs_by_hand():
    seats = pd.DataFrame(
        [
            ("A", "a", "chair"),
            ("A", "b", "vice_chair"),
            ("A", "c", "member"),
            ("B", "c", "chair"),
            ("B", "d", "ranking_member"),
        ],
        columns=["committee_id", "legislator_id", "role"],
    )
    assert set(map("".join, chair_graph(seats).edges)) == {"ab", "ba", "ca", "cb", "dc"}
    assert set(map("".join, comembership_graph(seats).edges)) == {"ab", "ac", "bc", "cd"}
    assert betweenness(comembership_graph(seats)) == pytest.approx({"a": 0, "b": 0, "c": 2 / 3, "d": 0})


@given(st.integers(0, 14), st.floats(0, 1), st.integers(0, 99))
def test_betweenness_equals_networkxs(size, density, seed):
    graph = nx.gnp_random_graph(size, density, seed)
    assert betweenness(graph) == pytest.approx(nx.betweenness_centrality(graph))


def test_the_planted_ideology_and_pull_are_recovered(demo):
    planted = pd.DataFrame(
        {"legislator_id": m.bioguide, "truth": m.ideology, "pull": m.pull}
        for m in simulate()[2].chambers["house"].members
    )
    scores = result(demo, "member_scores").query("congress == 113 and has_enough_data").merge(planted)
    assert scores.ideology.corr(scores.truth) > 0.85 and scores.ideal_point.corr(scores.truth) > 0.95
    assert scores.ideal_point[scores.caucus == "Republican"].corr(scores.truth) > 0.7
    assert scores.leadership.corr(scores.pull) > 0.25
    assert (scores.ideology_low <= scores.ideology).all() and (
        scores.ideology_high > scores.ideology_low
    ).all()


def test_money_spent_against_a_member_is_not_money_received(demo):
    assert rows(
        demo,
        "select bool_and(gifts = from_pacs), sum(spent_against) > 0 from member_money where chamber = 'house'",
    ) == [(True, True)]


def test_a_partial_or_absent_cycle_is_unknown_not_zero(demo, tmp_path):
    record = Record(Scope(demo.marts, ("campaign_finances", "campaign_contributions")))
    found = money_coverage(record, pd.DataFrame({"cycle": [2006]})).query("cycle in (2006, 2014, 2016)")
    assert list(zip(found.totals_coverage, found.transactions_coverage, strict=True)) == [
        ("absent", "absent"),
        ("complete", "complete"),
        ("partial", "partial"),
    ]
    marts = ("campaign_finances", "campaign_contributions", "legislator_terms")
    for name in marts:
        table = pd.read_parquet(demo.marts / f"{name}.parquet")
        (table[table.cycle != 2012] if "cycle" in table else table).to_parquet(tmp_path / f"{name}.parquet")
    whole, without = (member_money(Record(Scope(folder, marts)), 113) for folder in (demo.marts, tmp_path))
    assert whole.receipts.count() == len(without) > 0 == without.gifts.count() == without.receipts.count()


def test_a_bills_money_is_that_of_its_signers(demo):
    expected = one(
        demo,
        """select sum(gifts) from cosponsorships join member_money using (legislator_id)
        where bill_id = 'hr1-113' and congress = 113 and withdrawn_on is null""",
    )
    assert one(demo, "select cosponsor_gifts from bill_money where bill_id = 'hr1-113'") == expected > 0
