"""How each member has voted so far, as running rates that favour recent votes."""

import numpy as np
import pandas as pd

from congress_platform.features.votes.ballots import DECISIVE, Ballots

DAILY_DECAY = 0.99  # per day with votes
SHRINKAGE = 3.0  # a new member starts like the party, and moves off it vote by vote
ABSENCE_HALF_LIFE = 120.0  # days
CLOSE = 0.3  # the margin of a vote, as a share of those voting
HABITS = (
    "crosses_over",
    "dissents_alone",
    "rebels",
    "joins_in",
    "backs_divisive",
    "extremity",
    "backs_passage",
    "backs_suspension",
)


def _evidence(ballots: Ballots) -> list[tuple[np.ndarray, np.ndarray]]:
    """For each habit, what a vote shows of it against the member's party, and on which votes it can show."""
    republican, democratic = (
        np.nan_to_num(ballots.yea_share(side), nan=0.5).astype(np.float32) for side in (1, -1)
    )
    is_republican = ballots.counted_sides > 0
    own, other = (
        np.where(is_republican, *shares) for shares in ((republican, democratic), (democratic, republican))
    )
    above = (ballots.votes > 0) - own
    toward_own = above * np.sign(own - other)
    category = ballots.rolls.category
    decisive, suspension = category.isin(DECISIVE).to_numpy(), (category == "passage-suspension").to_numpy()
    divided = (own > 0.1) & (own < 0.9)
    found = [
        (-toward_own, np.abs(own - other) > 0.5),
        (-above, decisive & (own > 0.7) & (other > 0.7)),
        (-above, decisive & (own > 0.5) & (other < 0.5)),
        (above, decisive & (own < 0.7) & (other > 0.7)),
        (above, decisive & divided),
        (toward_own, ~decisive & divided),
        (above + own - 0.5, decisive & ~suspension),
        (above + own - 1, suspension),
    ]
    return [(value * (shows & (ballots.votes != 0)), shows & (ballots.votes != 0)) for value, shows in found]


class Habits:
    """Rates as they stood before each day, over this Congress and the one before it."""

    def __init__(self, blocks: list[Ballots]) -> None:
        self.members = pd.Index(
            sorted({member for ballots in blocks for member in ballots.members}), dtype="str"
        )
        self.days = np.unique(
            np.concatenate(
                [ballots.rolls.voted_on.to_numpy("datetime64[D]") for ballots in blocks]
                or [np.empty(0, "datetime64[D]")]
            )
        )
        # One more day, before all others, and one more member, who has never voted.
        totals = np.zeros((len(self.days) + 1, len(self.members) + 1, len(HABITS), 2))
        for ballots in blocks:
            days, starts = np.unique(ballots.rolls.voted_on.to_numpy("datetime64[D]"), return_index=True)
            at = np.ix_(np.searchsorted(self.days, days) + 1, self.members.get_indexer(ballots.members))
            for habit, pair in enumerate(_evidence(ballots)):
                for part, values in enumerate(pair):
                    totals[:, :, habit, part][at] += np.add.reduceat(values.astype(float), starts, axis=1).T
        for day in range(1, len(totals)):
            totals[day] += DAILY_DECAY * totals[day - 1]
        self.rates = totals[..., 0] / (totals[..., 1] + SHRINKAGE)

    def before(self, days: pd.Series, members: pd.Series) -> pd.DataFrame:
        rates = self.rates[
            np.searchsorted(self.days, days.to_numpy("datetime64[D]")), self.members.get_indexer(members)
        ]
        return pd.DataFrame(rates, members.index, HABITS)


def absence_rates(blocks: list[Ballots], members: pd.Series, day: pd.Timestamp) -> np.ndarray:
    """The share of close roll calls up to the day that each member missed, the latest counting most."""
    missed, held = pd.Series(0.0, members), pd.Series(0.0, members)
    for ballots in blocks:
        age = (day - ballots.rolls.voted_on).dt.days.to_numpy()
        weight = np.where(age >= 0, 0.5 ** (np.maximum(age, 0) / ABSENCE_HALF_LIFE), 0)
        voting, margin = (ballots.votes != 0).sum(axis=0), np.abs(ballots.votes.sum(axis=0))
        # Members turn up for a close vote on a measure, and it is there that an absence matters.
        weight *= (margin < CLOSE * voting) & ballots.rolls.bill_id.notna().to_numpy()
        # Members can miss only the votes after their first.
        could = np.maximum.accumulate(ballots.votes != 0, axis=1)
        for total, cells in ((missed, could & (ballots.votes == 0)), (held, could)):
            total += pd.Series(cells @ weight, ballots.members).reindex(members, fill_value=0)
    usual = missed.sum() / max(held.sum(), 1e-9)
    return ((missed + SHRINKAGE * usual) / (held + SHRINKAGE)).to_numpy()
