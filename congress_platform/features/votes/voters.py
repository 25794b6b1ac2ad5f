"""Members as the vote model meets them: on each vote that was held, and as they sit today."""

import numpy as np
import pandas as pd

from congress_platform.core.congresses import last_day
from congress_platform.features.votes.ballots import CHAMBERS, read_ballots, terms_on
from congress_platform.features.votes.habits import HABITS, Habits
from congress_platform.features.votes.measures import Measures
from congress_platform.features.votes.vote_features import vote_features
from congress_platform.timeline.record import Timeline

HOUSE_SAMPLE = 0.15  # representatives' votes on one roll call say much the same, so few are needed
FEWEST_SAMPLED = 20_000


def read_habits(timeline: Timeline, congress: int, chamber: str) -> Habits:
    blocks = [read_ballots(timeline, number, chamber) for number in (congress - 1, congress)]
    return Habits([ballots for ballots in blocks if ballots])


def in_order_of_date(decisive_votes: pd.DataFrame) -> pd.DataFrame:
    return decisive_votes.sort_values(["voted_on", "congress", "place"], ignore_index=True)


def ballot_features(
    timeline: Timeline, congress: int, measures: Measures, precedents: pd.DataFrame
) -> pd.DataFrame:
    """A row for each yea or nay. `precedents` are the decisive votes of this Congress and the last."""
    parts = []
    for chamber in measures.rolls.chamber.unique():
        own = measures.where((measures.rolls.chamber == chamber).to_numpy())
        votes, at = (
            own.rolls.reset_index(drop=True).rename_axis("vote").reset_index(),
            np.nonzero(own.votes.to_numpy()),
        )
        rows = pd.DataFrame(
            {
                "vote": at[0],
                "legislator_id": own.votes.columns[at[1]],
                "day": votes.voted_on.to_numpy()[at[0]],
            }
        )
        terms = terms_on(timeline, congress, chamber, pd.Index(votes.voted_on.unique()))
        rows = (
            rows.merge(terms[["day", "legislator_id", "side", "in_majority"]], how="left")
            .astype({"in_majority": float})
            .fillna({"side": 0})
        )
        rows = rows.join(read_habits(timeline, congress, chamber).before(rows.day, rows.legislator_id))
        parts.append(
            vote_features(timeline, votes, rows, in_order_of_date(precedents)).assign(
                roll_call_id=votes.roll_call_id.array[at[0]],
                legislator_id=rows.legislator_id,
                yea=own.votes.to_numpy()[at] > 0,
            )
        )
    return pd.concat(parts)


def training_sample(rows: pd.DataFrame, congress: int) -> pd.DataFrame:
    """Every senator's vote, and a random share of the representatives'."""
    share = max(HOUSE_SAMPLE, FEWEST_SAMPLED / len(rows))
    return rows[(rows.in_senate > 0) | (np.random.default_rng(congress).random(len(rows)) < share)]


def sitting_members(timeline: Timeline, congress: int, as_of: pd.Timestamp) -> pd.DataFrame:
    """Those with a full vote on the day, or on the Congress's last, with their habits."""
    day, members = min(as_of, pd.Timestamp(last_day(congress)) - pd.Timedelta(days=1)), []
    for chamber in CHAMBERS:
        seated = terms_on(timeline, congress, chamber, pd.Index([day])).query(
            "ended_on.isna() and not is_delegate"
        )
        rates = read_habits(timeline, congress, chamber).before(
            seated.day + pd.Timedelta(days=1), seated.legislator_id
        )
        members.append(seated.assign(as_of=day, habits=list(rates[list(HABITS)].to_numpy())))
    return pd.concat(members)
