"""Each Senate's game: its network, its equilibria, who singles one out, and whether it can forecast."""

from dataclasses import replace
from functools import cache

import numpy as np
import pandas as pd

from congress_platform.evaluation.metrics import Metrics
from congress_platform.evaluation.scores import mean_score
from congress_platform.evaluation.vote_scores import clusters
from congress_platform.features.votes.ballots import DECISIVE
from congress_platform.features.votes.held_votes import SCORED
from congress_platform.models.ideal_points.estimator import fit_ideal_points
from congress_platform.models.influence.equilibria import (
    Budget,
    Equilibria,
    find_equilibria,
    most_influential,
)
from congress_platform.models.influence.game import PAPER_PENALTIES, learn
from congress_platform.models.influence.likely_outcomes import by_party, expected_gap, outcome_chances
from congress_platform.models.influence.selection import select, stable_share, wrong_responses
from congress_platform.models.influence.senate import (
    Senate,
    bill_polarities,
    by_sponsors,
    by_subjects,
    polarity_scale,
    read_senate,
    sponsor_leans,
)
from congress_platform.models.votes.party_support import joint_counts
from congress_platform.models.votes.vote_model import VoteModel
from congress_platform.timeline.record import Record

RESAMPLES = 10
POLARITY_STEP = 0.25
POLARITIES = (-3, -2, -1, -0.5, 0, 0.5, 1, 2, 3)
KEYSTONE = "s49-114.2015"
LARGE_BUDGET = Budget(count=1_500_000, steps=12_000_000)
RESAMPLE_BUDGET = Budget(count=100_000, steps=600_000)


class Study:
    def __init__(self, record: Record, congress: int, senate: Senate) -> None:
        self.record, self.congress, self.senate, self.metrics = record, congress, senate, Metrics()
        self.subjects = record.query(
            "select bill_id, subject from bill_subjects where bill_id in (select unnest(?))",
            senate.rolls.bill_id.unique().tolist(),
        )
        self.later = ~senate.first_session
        self.leans = sponsor_leans(record, senate.rolls)
        self.games = {"paper_penalties": learn(*senate.training, senate.anchors, sides=senate.centred_on)}
        self.equilibria = cache(self._equilibria)

    def _equilibria(self, model: str, polarity: float) -> Equilibria:
        game = self.games[model]
        return find_equilibria(
            game.weights,
            game.bias(polarity),
            budget=LARGE_BUDGET if model == "plain_game" or not polarity else None,
        )

    def _mean(
        self,
        task: str,
        model: str,
        metric: str,
        totals: np.ndarray,
        chosen: np.ndarray,
        split: str = "second_session",
    ) -> None:
        """Over the votes cast on the chosen roll calls, resampling bills."""
        bills = clusters(self.senate.rolls[chosen])
        counts = np.bincount(bills, self.senate.cast[chosen].sum(axis=1))
        self.metrics.add(
            task,
            model,
            f"{self.congress}:{split}",
            mean_score(metric, np.bincount(bills, totals), counts),
            counts.sum(),
        )

    def score_fit(self) -> None:
        senate, later, split = self.senate, self.later, f"{self.congress}:first_session"
        for model, game in self.games.items():
            stable, centre = stable_share(senate, game), self.equilibria(model, 0.0)
            figures = {"edges": game.edges, "stable_share": stable, "search_is_complete": centre.is_complete}
            if centre.is_complete and len(centre.all):
                figures |= {
                    "equilibria": len(centre.all),
                    "influential_senators": len(most_influential(centre.all)),
                }
                figures |= {"quality": np.log10(stable / len(centre.all))} if stable else {}
            if model != "plain_game":
                figures |= {
                    f"{name}_point": game.points[chosen].mean()
                    for name, chosen in (("democratic", senate.lean < 0), ("republican", senate.lean > 0))
                    if chosen.any()
                }
            self.metrics.count("influence", model, split, senate.first_session.sum(), **figures)
            if later.any():
                self._mean(
                    "influence",
                    model,
                    "response_error",
                    wrong_responses(senate, game, self.subjects).sum(axis=1),
                    later,
                )
        if later.any():
            self._mean(
                "influence",
                "copy_party",
                "response_error",
                ((senate.votes != senate.party_line) & senate.cast)[later].sum(axis=1),
                later,
            )
            self._mean(
                "influence",
                "ideal_points_alone",
                "response_error",
                ((self._points_alone() != senate.votes[later]) & senate.cast[later]).sum(axis=1),
                later,
            )

    def _points_alone(self) -> np.ndarray:
        """The classical model's votes on the second session, with both parameters of the nearest bill by subjects."""
        senate, (votes, cast) = self.senate, self.senate.training
        fit, game = fit_ideal_points((votes * cast).T, senate.lean), self.games["paper_penalties"]
        polarity, popularity = (
            by_subjects(
                self.subjects,
                bill_polarities(senate, replace(game, polarities=values)),
                senate.rolls.bill_id[self.later],
            )
            for values in (fit.polarity[:, 0], fit.popularity)
        )
        return np.where(np.outer(polarity, fit.points[:, 0]) + popularity[:, None] >= 0, 1, -1)

    def score_likely_outcomes(self, model: str, forecasts: dict[str, np.ndarray]) -> None:
        """On the unseen roll calls that the vote model has a forecast for, and the game an equilibrium."""
        senate, scale = self.senate, polarity_scale(self.senate, self.games[model])
        likely = np.full(senate.votes.shape, np.nan)
        for row in np.flatnonzero(self.later & senate.rolls.roll_call_id.isin(forecasts)):
            counts = forecasts[senate.rolls.roll_call_id[row]]
            search = self.equilibria(
                model, round(scale * expected_gap(counts) / POLARITY_STEP) * POLARITY_STEP
            )
            if search.is_complete and len(search.all):
                likely[row] = np.where(
                    outcome_chances(search.all, senate.lean > 0, counts) @ search.all >= 0, 1, -1
                )
        said = {
            "likely_equilibria": likely,
            "always_yea": np.ones_like(likely),
            "party_rule": np.where(np.outer(self.leans, senate.lean) >= 0, 1.0, -1.0),
        }
        for name, votes in said.items() if (chosen := np.isfinite(likely).all(axis=1)).any() else ():
            right = ((votes == senate.votes) & senate.cast)[chosen].sum(axis=1)
            self._mean("influence_forecast", name, "accuracy", right, chosen, "second_session_forecast")

    def score_forecasts(self, model: str) -> None:
        """On the unseen roll calls for which both ways to a polarity give a complete search with an equilibrium."""
        senate, game = self.senate, self.games[model]
        ways = {
            "subjects": by_subjects(self.subjects, bill_polarities(senate, game), senate.rolls.bill_id),
            "sponsors": by_sponsors(senate, game, self.leans),
        }
        said = {
            "always_yea": np.ones_like(senate.votes),
            "party_rule": np.where(np.outer(self.leans, senate.lean) >= 0, 1.0, -1.0),
        }
        for way, polarities in ways.items():
            mean, fullest = said[f"mean_equilibrium_by_{way}"], said[f"fullest_equilibrium_by_{way}"] = (
                np.full((2, *senate.votes.shape), np.nan)
            )
            rounded = np.round(polarities / POLARITY_STEP) * POLARITY_STEP
            for polarity in np.unique(rounded[self.later]):
                if (search := self.equilibria(model, float(polarity))).is_complete and len(search.all):
                    mean[rounded == polarity], fullest[rounded == polarity] = (
                        search.all.mean(axis=0),
                        search.all[search.all.sum(axis=1).argmax()],
                    )
        usable = self.later & np.isfinite(sum(said.values())).all(axis=1)
        for split, chosen in {
            "second_session": usable,
            "second_session_decisive": usable & senate.rolls.category.isin(DECISIVE).to_numpy(),
        }.items():
            for name, votes in said.items() if chosen.any() else ():
                self._mean(
                    "influence_forecast",
                    name,
                    "accuracy",
                    ((1 + votes * senate.votes) / 2 * senate.cast)[chosen].sum(axis=1),
                    chosen,
                    split,
                )

    def cases(self, model: str) -> pd.DataFrame:
        """The paper's case studies: the leftmost, most central and rightmost votes seen, and Keystone XL."""
        seen = self.senate.rolls[self.senate.first_session].assign(polarity=self.games[model].polarities)
        chosen = {
            "left": seen.polarity.idxmin(),
            "centre": seen.polarity.abs().idxmin(),
            "right": seen.polarity.idxmax(),
        }
        for row in seen.index[seen.roll_call_id == KEYSTONE]:
            chosen["keystone_xl"] = row
        rows = []
        for name, game in self.games.items():
            for case, row in chosen.items():
                polarity = float(game.polarities[seen.index.get_loc(row)])
                search = self.equilibria(name, polarity)
                right = (
                    ((search.all == self.senate.votes[row]) & self.senate.cast[row]).sum(axis=1)
                    if search.is_complete
                    else []
                )
                rows.append(
                    self._case(name, case, polarity, search)
                    | {
                        "roll_call_id": seen.roll_call_id[row],
                        "median_right": np.median(right) if len(right) else np.nan,
                    }
                )
        return pd.DataFrame(
            rows
            + [
                self._case(model, f"polarity {polarity:+.1f}", polarity, self.equilibria(model, polarity))
                for polarity in POLARITIES
            ]
        )

    def _case(self, model: str, case: str, polarity: float, search: Equilibria) -> dict[str, object]:
        count = len(search.all) if search.is_complete else np.nan
        blank = {"roll_call_id": None, "median_right": np.nan}
        return {
            "congress": self.congress,
            "model": model,
            "case_name": case,
            "polarity": polarity,
            "equilibria": count,
            "search_steps": search.steps,
            **blank,
        }

    def network(self, model: str, penalties: tuple[float, float]) -> tuple[pd.DataFrame, ...]:
        senate, game, rng = self.senate, self.games[model], np.random.default_rng(0)
        kept, picked, rolls = np.zeros_like(game.weights), [], len(game.polarities)
        for _ in range(RESAMPLES):
            drawn = np.bincount(rng.integers(rolls, size=rolls), minlength=rolls) / rolls
            again = learn(*senate.training, senate.anchors, penalties, game, drawn, 150, senate.centred_on)
            kept += np.sign(again.weights) == np.sign(game.weights)
            if (search := find_equilibria(again.weights, again.bias(0), budget=RESAMPLE_BUDGET)).is_complete:
                picked.append(np.isin(np.arange(len(senate.senators)), most_influential(search.all)))
        centre, order = self.equilibria(model, 0.0), np.full(len(senate.senators), np.nan)
        influential = most_influential(centre.all) if centre.is_complete else []
        order[influential] = np.arange(1, len(influential) + 1)
        target, source = np.nonzero(game.weights)
        edges = {
            "source_id": senate.senators[source],
            "target_id": senate.senators[target],
            "weight": game.weights[target, source],
            "stability": kept[target, source] / RESAMPLES,
        }
        senators = {
            "legislator_id": senate.senators,
            "side": senate.lean,
            "game_point": game.points,
            "stubbornness": game.thresholds,
            "is_anchor": senate.anchors != 0,
            "influence_order": order,
            "stability": np.mean(picked, axis=0) if picked else np.nan,
            "resamples": len(picked),
            "polarity_scale": polarity_scale(senate, game),
        }
        polarities = bill_polarities(senate, game).rename("polarity").reset_index()
        return pd.DataFrame(edges), pd.DataFrame(senators), polarities


def support_forecasts(model: VoteModel, votes: pd.DataFrame) -> dict[str, np.ndarray]:
    """For each Senate vote on passage or cloture, the parties' counts as forecast without its procedure."""
    votes = votes[(votes.in_senate > 0) & votes.vote_kind.isin(SCORED)]
    if votes.empty:
        return {}
    odds = model.support(votes, np.zeros(len(votes), bool))
    return {
        vote.roll_call_id: by_party(joint_counts(other, lead, vote.lead_voters, vote.other_voters), vote.lead)
        for vote, other, lead in zip(votes.itertuples(), odds["other"], odds["lead"], strict=True)
    }


def study_senate(
    record: Record, congress: int, forecasts: dict[str, np.ndarray], in_depth: bool
) -> tuple[pd.DataFrame | None, ...] | None:
    """Edges, senators, bills and metrics; then, only `in_depth`, the grid of penalties and the case studies."""
    if (senate := read_senate(record, congress)) is None:
        return None
    study, model, penalties = Study(record, congress, senate), "paper_penalties", PAPER_PENALTIES
    grid = cases = None
    if in_depth and study.later.any():
        model = "selected"
        study.games[model], grid = select(senate, study.subjects)
        penalties = tuple(grid.loc[grid.is_chosen, ["weight_penalty", "point_penalty"]].iloc[0])
    if in_depth:
        study.games["plain_game"] = learn(*senate.training, None)
        cases = study.cases(model)
    study.score_fit()
    study.score_forecasts(model)
    study.score_likely_outcomes(model, forecasts)
    return *study.network(model, penalties), study.metrics.frame(), grid, cases
