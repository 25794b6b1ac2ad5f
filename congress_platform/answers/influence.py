"""`congress influence`."""

from typing import Any

import numpy as np
import pandas as pd

from congress_platform.answers.lookup import Members, find_bill
from congress_platform.answers.published import Release
from congress_platform.core.congresses import ordinal, spans
from congress_platform.core.errors import UserError
from congress_platform.core.home import Home
from congress_platform.models.influence.equilibria import Budget, find_equilibria, greedy_cover
from congress_platform.models.influence.game import Game
from congress_platform.models.influence.selection import select
from congress_platform.models.influence.senate import MARTS, bill_polarities, by_subjects, read_senate
from congress_platform.warehouse.tables import published

BUDGET = Budget(count=2_000_000, steps=10**9, seconds=20)
POSITIONS = {"yea": 1, "yes": 1, "aye": 1, "nay": -1, "no": -1}


def stored_game(release: Release, congress: int) -> tuple[pd.Index, Game, pd.Series]:
    people, edges = (release.table(name, congress) for name in ("influence_senators", "influence_edges"))
    senators, weights = pd.Index(people.legislator_id), np.zeros((len(people), len(people)))
    weights[senators.get_indexer(edges.target_id), senators.get_indexer(edges.source_id)] = edges.weight
    game = Game(weights, people.stubbornness.to_numpy(), people.game_point.to_numpy(), np.empty(0))
    return senators, game, release.table("influence_bills", congress).set_index("bill_id").polarity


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
    with published(home, "bills", "congresses", "legislators", "legislator_terms") as database:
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
        senators, game, polarities = stored_game(release, congress)
        members = Members(database, set(senators), "senator")
    fixed, grid = _fixed(fixes, members, senators), None
    subjects = (
        release.record(MARTS, congress, congress).query(
            f"select bill_id, subject from bill_subjects where bill_id like '%-{congress}'"
        )
        if bill_id or select_first
        else None
    )
    if select_first:
        senate = read_senate(release.record(MARTS, congress, congress), congress)
        if senate is None or senate.first_session.all():
            raise UserError("--select needs roll calls of the second session.")
        game, grid = select(senate, subjects)
        polarities = bill_polarities(senate, game)
    has_subjects = subjects is not None and bool((subjects.bill_id == bill_id).any())
    source = (
        "its first-session votes"
        if bill_id in polarities
        else "the nearest bill by subjects"
        if has_subjects
        else "nothing to go on"
    )
    polarity = (
        float(by_subjects(subjects, polarities, pd.Series([bill_id]))[0])
        if bill_id in polarities or has_subjects
        else 0.0
    )
    search = find_equilibria(game.weights, game.bias(polarity), fixed, BUDGET)
    answer = {
        "congress": congress,
        "bill_id": bill_id,
        "polarity": polarity,
        "polarity_from": source if bill_id else "no bill",
        "senators": len(senators),
        "fixed": {
            members.label(senators[n]): "yea" if fixed[n] > 0 else "nay" for n in np.flatnonzero(fixed)
        },
        "is_complete": search.is_complete,
        "equilibria_found": len(search.found),
        "grid": None if grid is None else grid.to_dict("records"),
        "caution": (
            "Edges are statistical ties in past votes, not proven persuasion, "
            "and these outcomes are not a forecast."
        ),
    }
    if not search.is_complete:
        return answer | {"passing": None, "tallies": None, "securing_set": None}
    yeas = (search.all > 0).sum(axis=1)
    passes = 2 * yeas > len(senators)
    target = search.all[yeas.argmax()] if len(yeas) else fixed
    chosen = greedy_cover(search.all, passes, among=target > 0)
    return answer | {
        "passing": int(passes.sum()),
        "tallies": [
            {"yeas": int(n), "nays": len(senators) - int(n), "outcomes": int(k)}
            for n, k in zip(*np.unique(yeas, return_counts=True), strict=True)
        ],
        "securing_set": None
        if chosen is None
        else [{"legislator_id": senators[n], "member": members.label(senators[n])} for n in chosen],
    }
