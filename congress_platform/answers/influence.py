"""`congress influence`."""

from datetime import timedelta
from typing import Any

import numpy as np
import pandas as pd

from congress_platform.answers.floor import published_floor
from congress_platform.answers.lookup import BILL_TABLES, Members, find_bill
from congress_platform.answers.published import Release
from congress_platform.core.congresses import last_day, ordinal, spans
from congress_platform.core.errors import UserError
from congress_platform.core.home import Home
from congress_platform.models.influence.equilibria import (
    Budget,
    find_equilibria,
    greedy_cover,
    most_influential,
)
from congress_platform.models.influence.game import Game
from congress_platform.models.influence.likely_outcomes import by_party, expected_gap, outcome_chances
from congress_platform.models.influence.selection import select
from congress_platform.models.influence.senate import MARTS, bill_polarities, polarity_scale, read_senate
from congress_platform.models.votes.rules import read_progress
from congress_platform.models.votes.tally import count
from congress_platform.warehouse.tables import published

BUDGET = Budget(count=2_000_000, steps=10**9, seconds=20)
NOTHING = "nothing to go on"
IN_DOUBT = 0.05  # with less chance of going the other way, no senator is key
POSITIONS = {"yea": 1, "yes": 1, "aye": 1, "nay": -1, "no": -1}


def stored_game(release: Release, congress: int) -> tuple[pd.DataFrame, Game, pd.Series]:
    people, edges = (release.table(name, congress) for name in ("influence_senators", "influence_edges"))
    senators, weights = pd.Index(people.legislator_id), np.zeros((len(people), len(people)))
    weights[senators.get_indexer(edges.target_id), senators.get_indexer(edges.source_id)] = edges.weight
    game = Game(weights, people.stubbornness.to_numpy(), people.game_point.to_numpy(), np.empty(0))
    return people, game, release.table("influence_bills", congress).set_index("bill_id").polarity


def _support(
    release: Release, bill_id: str, congress: int, fixed: dict[str, int]
) -> tuple[np.ndarray, np.ndarray] | None:
    """The vote model's counts for the Senate, with the Republicans' as rows: as they are, and given the fixed votes."""
    floor = published_floor(release, congress)
    if floor is None or "senate" not in floor.seated:
        return None
    filed = floor.background.profiles.query(
        "bill_id == @bill_id and introduced_on <= @floor.day and title.notna()"
    )
    if filed.empty:
        return None
    [standing] = floor.standings(
        [(bill, "senate") for bill in read_progress(floor.record, [bill_id], floor.day)]
    )
    positions = np.array([fixed.get(key, 0.0) for key in floor.seated["senate"].legislator_id])
    given = count(standing.outlook, positions).counts
    return by_party(standing.outlook.counts, standing.lead), by_party(given, standing.lead)


def _fixed(fixes: list[str], members: Members, senators: pd.Index) -> np.ndarray:
    fixed = np.zeros(len(senators), np.int64)
    for fix in fixes:
        name, _, position = fix.rpartition("=")
        if not name or position.strip().lower() not in POSITIONS:
            raise UserError(f"--fix takes NAME=yea or NAME=nay, not {fix!r}.")
        place, vote = senators.get_loc(members.find(name)), POSITIONS[position.strip().lower()]
        if fixed[place] == -vote:
            raise UserError(f"{members.label(senators[place])} is fixed as both yea and nay.")
        fixed[place] = vote
    return fixed


def stable_outcomes(
    home: Home, congress: int | None, bill: str | None, fixes: list[str], select_first: bool
) -> dict[str, Any]:
    release = Release(home)
    known = release.table("influence_senators").congress.unique().tolist()
    with published(home, *BILL_TABLES, "congresses", "legislators", "legislator_terms") as database:
        bill_id = find_bill(database, bill, congress) if bill else None
        of_bill = int(bill_id.partition("-")[2]) if bill_id else None
        congress = congress or of_bill or max(known, default=0)
        if congress not in known:
            raise UserError(
                "A game needs 30 first-session Senate roll calls on bills. These Congresses have one: "
                f"{spans(known) or 'none'}. `run --no-studies` learns no game."
            )
        if of_bill and of_bill != congress:
            raise UserError(f"{bill_id} is not of the {ordinal(congress)} Congress.")
        if bill_id and bill_id.startswith("hres"):
            raise UserError(f"{bill_id} is a simple resolution: only the House votes on it.")
        people, game, polarities = stored_game(release, congress)
        senators, scale = pd.Index(people.legislator_id), float(people.polarity_scale.iloc[0])
        members = Members(database, set(senators), "senator", last_day(congress) - timedelta(1))
    fixed, grid = _fixed(fixes, members, senators), None
    if select_first:
        record = release.record(MARTS, congress, congress)
        senate = read_senate(record, congress)
        if senate is None or senate.first_session.all():
            raise UserError("--select needs roll calls of the second session.")
        game, grid = select(senate, record.query("select bill_id, subject from bill_subjects"))
        polarities, scale = bill_polarities(senate, game), polarity_scale(senate, game)
    support = (
        _support(release, bill_id, congress, dict(zip(senators, fixed, strict=True))) if bill_id else None
    )
    if support:
        polarity, source = scale * expected_gap(support[0]), "each party's forecast support"
    elif bill_id in polarities:
        polarity, source = float(polarities[bill_id]), "its first-session votes"
    else:
        polarity, source = 0.0, NOTHING if bill_id else "no bill"
    search = find_equilibria(game.weights, game.bias(polarity), fixed, BUDGET)
    answer: dict[str, Any] = {
        "congress": congress,
        "bill_id": bill_id,
        "polarity": polarity,
        "polarity_from": source,
        "senators": len(senators),
        "fixed": {
            members.label(senators[n]): "yea" if fixed[n] > 0 else "nay" for n in np.flatnonzero(fixed)
        },
        "is_complete": search.is_complete,
        "equilibria_found": len(search.found),
        "grid": None if grid is None else grid.to_dict("records"),
        "caution": "Edges are statistical ties in past votes, not proven persuasion. For a forecast, use `whip`.",
        **dict.fromkeys(("passing", "p_majority", "tallies", "securing_set", "most_influential")),
    }
    if not search.is_complete:
        return answer

    def named(places: list[int] | None) -> list[dict[str, str]] | None:
        return (
            None
            if places is None
            else [{"legislator_id": senators[n], "member": members.label(senators[n])} for n in places]
        )

    outcomes, yeas = search.all, (search.all > 0).sum(axis=1)
    passes = 2 * yeas > len(senators)
    chances = (
        outcome_chances(outcomes, people.side.to_numpy() > 0, support[1]) if support and len(yeas) else None
    )
    answer["passing"] = int(passes.sum())
    answer["tallies"] = [
        {
            "yeas": int(n),
            "nays": len(senators) - int(n),
            "outcomes": int(k),
            "chance": None if chances is None else float(chances[yeas == n].sum()),
        }
        for n, k in zip(*np.unique(yeas, return_counts=True), strict=True)
    ]
    if chances is not None:
        answer["p_majority"] = float(chances[passes].sum().clip(0, 1))
    if not bill_id and not fixes:
        stored = people.influence_order.dropna().sort_values().index.tolist()
        answer["most_influential"] = named(most_influential(outcomes) if select_first else stored)
    elif (
        source != NOTHING
        and len(yeas)
        and (chances is None or IN_DOUBT <= answer["p_majority"] <= 1 - IN_DOUBT)
    ):
        # The yeas are sought in the likeliest outcome that passes, or without chances in the fullest.
        target = outcomes[(yeas if chances is None else chances * passes).argmax()]
        answer["securing_set"] = named(greedy_cover(outcomes, passes, target > 0, target))
    return answer
