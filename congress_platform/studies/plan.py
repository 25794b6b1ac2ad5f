"""Which Congresses each study is run on: the paper's where they are loaded, and otherwise the nearest thing."""

import pandas as pd

from congress_platform.features.votes.ballots import voting_congresses
from congress_platform.models.influence.senate import PAPER_CONGRESS as INFLUENCE_SENATE
from congress_platform.studies.party_matters.experiments import PAPER_CASES, TEST_CONGRESSES
from congress_platform.timeline.record import Record

ABLATED_CONGRESSES = 2
YANO_LAST = 111
GINGERICH_BILLS, GINGERICH_VOTES = 113, [111, 112, 113]
PARTY_MATTERS_TRAINING = [109, 110, 111, 112]


def plan_studies(record: Record) -> pd.DataFrame:
    """A row per study and partition that holds its results, with the Congresses that it trains on."""
    voting = voting_congresses(record)
    with_bills = record.query("select distinct congress from bills order by 1").congress.tolist()
    ended = [
        n
        for n in record.query("from congresses where has_ended order by congress").congress
        if n in with_bills
    ]
    rows: list[tuple[str, int, list[int]]] = [("ablation", n, []) for n in ended[1:][-ABLATED_CONGRESSES:]]
    if ended[1:]:
        rows.append(("yano_hindsight", YANO_LAST if YANO_LAST in ended[1:] else ended[-1], []))
    if ended:
        rows.append(("gingerich", GINGERICH_BILLS if GINGERICH_BILLS in ended else ended[-1], []))
    if voting:
        three = GINGERICH_VOTES if set(GINGERICH_VOTES) <= set(voting) else voting[:3]
        rows.append(("hidden_votes", three[-1], three))
        rows.append(("influence", INFLUENCE_SENATE if INFLUENCE_SENATE in voting else voting[0], []))
    if both := [n for n in voting if n in with_bills]:
        training = (
            PARTY_MATTERS_TRAINING
            if set(PARTY_MATTERS_TRAINING) <= set(both)
            else both[: 1 + (len(both) > 2)]
        )
        tests = [n for n in both if n > training[-1]][:TEST_CONGRESSES]
        cases = record.query(
            "select congress from bills where list_contains(?, bill_id)", PAPER_CASES
        ).congress
        rows.append(("party_matters", max([*training, *tests, *cases]), training))
    return pd.DataFrame(rows, columns=["study", "congress", "trained_on"])


def planned(plan: pd.DataFrame, study: str) -> list[int] | None:
    """From one Congress's rows of the plan: what the study trains on, or None if it is not run there."""
    return next((list(map(int, numbers)) for numbers in plan.trained_on[plan.study == study]), None)
