"""The votes that were held, as they would have been forecast."""

from zlib import crc32

import numpy as np
import pandas as pd

from congress_platform.features.votes.measures import Measures
from congress_platform.models.votes.tally import Outlook, count, crps, interval, mean
from congress_platform.models.votes.vote_model import Odds, VoteModel

KNOWN_POSITIONS, ONE_IN = 10, 4  # so many are revealed, on one roll call in so many


def _losses_with_positions(
    roll_call_id: str, outlook: Outlook, chances: np.ndarray, yea: np.ndarray
) -> dict[str, float]:
    seed = crc32(roll_call_id.encode())
    if seed % ONE_IN:
        return {"loss_before": 0, "loss_after": 0, "others": 0}
    rest = np.random.default_rng(seed).permutation(len(yea)) >= KNOWN_POSITIONS
    updated = count(outlook, np.where(rest, 0, 2.0 * yea - 1)).chances
    before, after = (-np.log(np.where(yea, p, 1 - p)[rest].clip(1e-6)).sum() for p in (chances, updated))
    return {"loss_before": before, "loss_after": after, "others": rest.sum()}


def _forecast(
    model: VoteModel,
    votes: pd.DataFrame,
    odds: Odds,
    ballots: pd.DataFrame,
    by_rule: np.ndarray,
    is_scheduled: bool,
) -> tuple[pd.DataFrame, pd.DataFrame]:
    """Each member's chance of a yea beside the party rule's, and a row for each tally."""
    cases, yeas = pd.Index(votes.roll_call_id).get_indexer(ballots.roll_call_id), ballots.yea.to_numpy(bool)
    chances, tallies = np.zeros(len(ballots)), []
    for case, rows, outlook in model.outlooks(
        odds, votes.lead.to_numpy(), ballots, cases, np.full(len(votes), is_scheduled)
    ):
        result, yea = count(outlook), yeas[rows]
        chances[rows], supporters, patterns = result.chances, result.supporters, result.patterns()
        tallies.append(
            {
                "roll_call_id": votes.roll_call_id[case],
                "procedure": votes.vote_kind[case],
                "yeas": yea.sum(),
                "expected_yeas": mean(supporters),
                **dict(zip(("fewest_yeas", "most_yeas"), interval(supporters), strict=True)),
                "p_party_line": patterns["party_line"][0],
                "p_lopsided": patterns["lopsided_for"][0] + patterns["lopsided_against"][0],
                "crps": crps(supporters, yea.sum()),
                "party_rule_yeas": by_rule[rows].sum(),
                **_losses_with_positions(votes.roll_call_id[case], outlook, result.chances, yea),
            }
        )
    members = pd.concat(
        ballots[["roll_call_id", "legislator_id"]].assign(model=name, p_yea=values)
        for name, values in (("best", chances), ("party_rule", by_rule.astype(float)))
    )
    return members, pd.DataFrame(tallies)


def backtest(
    model: VoteModel, votes: pd.DataFrame, ballots: pd.DataFrame, measures: Measures
) -> tuple[pd.DataFrame, pd.DataFrame, pd.DataFrame]:
    """As of the day before each vote: members' chances, tallies, and the model's corrections after the last."""
    votes, odds, corrections = model.replay(votes)
    ballots = ballots[ballots.roll_call_id.isin(measures.rolls.roll_call_id)]
    by_rule = measures.party_rule()[measures.cells(ballots)]
    return *_forecast(model, votes, odds, ballots, by_rule, is_scheduled=True), corrections


def backtest_early(
    model: VoteModel, votes: pd.DataFrame, ballots: pd.DataFrame
) -> tuple[pd.DataFrame, pd.DataFrame]:
    """Before a procedure is known, the party rule is a yea from the lead party and a nay from the other."""
    lead = ballots.roll_call_id.map(votes.set_index("roll_call_id").lead)
    odds = model.support(votes, np.zeros(len(votes), bool))
    members, tallies = _forecast(
        model, votes, odds, ballots, (ballots.side * lead >= 0).to_numpy(), is_scheduled=False
    )
    return members, tallies.merge(votes[["roll_call_id", "carried_from"]])


def chance_matrices(measures: Measures, backtests: pd.DataFrame) -> dict[str, np.ndarray]:
    """Each model's chances, in the shape of the votes."""
    chances = {}
    for model, rows in backtests.groupby("model"):
        chances[model] = np.full(measures.votes.shape, np.nan)
        chances[model][measures.cells(rows)] = rows.p_yea
    return chances
