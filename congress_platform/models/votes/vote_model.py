"""The vote model in use: each party's support, then the order of its members. It learns from earlier Congresses."""

from collections.abc import Callable, Iterator

import numpy as np
import pandas as pd

from congress_platform.features.votes.measure_votes import OFFERS
from congress_platform.models import trees as boosting
from congress_platform.models.votes import member_order, scheduled
from congress_platform.models.votes.party_support import CUTS, PARTIES, joint_counts, stack, stack_held
from congress_platform.models.votes.tally import Outlook
from congress_platform.models.votes.unscheduled import (
    fit_repeats,
    fit_unscheduled,
    repeat_terms,
    support_terms,
    with_companions_vote,
    without_courtesies,
)
from congress_platform.models.votes.vetoes import fit_vetoes

FIRST_BACKTEST = 109
TRAINING_CONGRESSES, ORDER_CONGRESSES = 6, 4

Odds = dict[str, np.ndarray]
"""For each party, measures by the rows of `stack`."""


def _as_table(parts: dict[str, pd.Series]) -> pd.DataFrame:
    return pd.concat(parts, names=["part", "term"]).rename("weight").reset_index()


def fit_vote_model(
    congress: int, votes: pd.DataFrame, ballots: pd.DataFrame, presented: pd.DataFrame
) -> tuple[pd.DataFrame, pd.DataFrame]:
    """The tables `whip_trees` and `whip_weights`."""
    plain = without_courtesies(votes)
    parts = {f"unscheduled_{party}": fit_unscheduled(plain, party, congress) for party in PARTIES}
    parts |= {"repeat": fit_repeats(plain)}
    parts |= member_order.fit_order(ballots, congress) | scheduled.fit_scales(votes)
    trees = pd.DataFrame([scheduled.fit_scheduled(votes, party, congress) for party in PARTIES])
    return trees, _as_table(parts | {"veto": fit_vetoes(presented)})


class VoteModel:
    def __init__(
        self,
        trees: pd.DataFrame,
        *weights: pd.DataFrame,
        log_odds: Callable[[str, np.ndarray], np.ndarray] = boosting.log_odds,
    ) -> None:
        """`weights` are `whip_weights` and, once the Congress has voted, `whip_corrections`."""
        self.trees, self.log_odds = trees.set_index("part").trees, log_odds
        self.weights = {
            part: rows.set_index("term").weight for part, rows in pd.concat(weights).groupby("part")
        }
        self.order = member_order.order_weights(self.weights)

    def _by_trees(self, rows: pd.DataFrame, party: str) -> tuple[np.ndarray, pd.DataFrame]:
        odds = self.log_odds(self.trees[party], scheduled.tree_features(rows, party).to_numpy())
        return odds, scheduled.correction_terms(rows, party, odds, self.weights)

    def support(self, measures: pd.DataFrame, is_scheduled: np.ndarray) -> Odds:
        """For votes after all that the corrections have seen."""
        found, unscheduled = {}, with_companions_vote(without_courtesies(measures))
        for party in PARTIES:
            rows, plain = stack(measures, party), stack(unscheduled, party)
            odds, chosen = np.zeros(len(rows)), np.repeat(is_scheduled, len(rows) // len(measures))
            if (first := ~chosen & plain.lead_support_here.isna().to_numpy()).any():
                odds[first] = support_terms(plain[first], party) @ self.weights[f"unscheduled_{party}"]
            if (again := ~chosen & ~first).any():
                odds[again] = repeat_terms(plain[again], party) @ self.weights["repeat"]
            if chosen.any():
                by_trees, terms = self._by_trees(rows[chosen], party)
                correction = self.weights.get(f"correction_{party}")
                odds[chosen] = by_trees if correction is None else by_trees + terms @ correction
            found[party] = odds.reshape(len(measures), -1)
        return found

    def replay(self, votes: pd.DataFrame) -> tuple[pd.DataFrame, Odds, pd.DataFrame]:
        """A Congress's votes on measures, the odds for each as of the day before, and `whip_corrections` after all."""
        votes = votes[~votes.vote_kind.isin(OFFERS)].reset_index(drop=True)
        day, found, corrections = np.unique(votes.days_into_congress, return_inverse=True)[1], {}, {}
        for party in PARTIES:
            held = stack_held(votes, party)
            by_trees, terms = self._by_trees(held, party)
            weights = scheduled.running_corrections(
                terms.to_numpy(float), by_trees, held.above.to_numpy(), np.repeat(day, len(CUTS))
            )
            by_trees, terms = self._by_trees(stack(votes, party), party)
            by_vote = terms.to_numpy(float).reshape(len(votes), -1, terms.shape[1])
            found[party] = by_trees.reshape(len(votes), -1) + np.einsum("vrt,vt->vr", by_vote, weights[day])
            corrections[f"correction_{party}"] = pd.Series(weights[-1], terms.columns)
        return votes, found, _as_table(corrections)

    def outlooks(
        self, odds: Odds, lead: np.ndarray, members: pd.DataFrame, cases: np.ndarray, is_scheduled: np.ndarray
    ) -> Iterator[tuple[int, np.ndarray, Outlook]]:
        """For each measure that `cases` gives members for: its place, theirs, and the outlook.

        A member who was never in either caucus is counted with the Democrats, as in their habits.
        """
        scores = self.order @ members[member_order.NAMES].to_numpy(float).T
        for name, weight in member_order.AS_IT_STANDS.items():
            scores += weight * members[name].to_numpy() * ~is_scheduled[cases]
        is_republican = members.side.to_numpy() > 0
        for case, rows in pd.Series(cases).groupby(cases).indices.items():
            is_lead = is_republican[rows] == (lead[case] > 0)
            counts = joint_counts(odds["other"][case], odds["lead"][case], is_lead.sum(), (~is_lead).sum())
            yield case, rows, Outlook(counts, is_lead, scores[..., rows])
