"""Votes on the passage of measures, with the text and sponsors known the day before, as Party Matters reads them."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from congress_platform.features.text.words import places, terms
from congress_platform.features.votes.ballots import CHAMBERS, DECISIVE, read_ballots
from congress_platform.features.votes.sponsors import signers
from congress_platform.timeline.record import Timeline

SUMMARY_LETTERS = 600
RULE_OF_DEBATE = r"^(?:Providing for|Waiving)\b"


@dataclass(frozen=True)
class Measures:
    rolls: pd.DataFrame
    votes: pd.DataFrame
    sides: pd.DataFrame
    """All three have a row per roll call; the last two, a column per member."""

    @classmethod
    def from_tables(cls, rolls: pd.DataFrame, ballots: pd.DataFrame) -> Measures:
        """From the tables `decisive_votes` and `decisive_ballots`, of one Congress or several."""
        rolls = rolls.sort_values(["congress", "place"], ignore_index=True)
        columns, members = pd.factorize(ballots.legislator_id, sort=True)
        votes, sides = np.zeros((2, len(rolls), len(members)), np.int8)
        at = places(ballots.roll_call_id, rolls.roll_call_id), columns
        votes[at], sides[at] = np.where(ballots.yea, 1, -1), ballots.side
        return cls(rolls, pd.DataFrame(votes, columns=members), pd.DataFrame(sides, columns=members))

    def to_tables(self) -> tuple[pd.DataFrame, pd.DataFrame]:
        at = np.nonzero(self.votes.to_numpy())
        ballots = {
            "roll_call_id": self.rolls.roll_call_id.array[at[0]],
            "legislator_id": self.votes.columns.array[at[1]],
            "yea": self.votes.to_numpy()[at] > 0,
            "side": self.sides.to_numpy()[at],
        }
        supports = {}
        for name, side in (("republican_support", 1), ("democratic_support", -1)):
            own = self.votes * (self.sides == side)
            supports[name] = (own > 0).sum(axis=1) / (own != 0).sum(axis=1)
        return self.rolls.assign(place=range(len(self.rolls)), **supports), pd.DataFrame(ballots)

    def cells(self, rows: pd.DataFrame) -> tuple[np.ndarray, np.ndarray]:
        """Where each row (roll_call_id, legislator_id) is in the matrices."""
        return places(rows.roll_call_id, self.rolls.roll_call_id), places(
            rows.legislator_id, self.votes.columns
        )

    def where(self, chosen: np.ndarray) -> Measures:
        voted = self.votes.columns[(self.votes[chosen] != 0).any()]
        return Measures(self.rolls[chosen], self.votes.loc[chosen, voted], self.sides.loc[chosen, voted])

    def as_in_the_paper(self) -> Measures:
        """The last vote on each measure's passage, unless under 1% were nays."""
        passage = self.rolls[self.rolls.category != "cloture"].sort_values("voted_on", kind="stable")
        contested = (self.votes < 0).sum(axis=1) >= 0.01 * (self.votes != 0).sum(axis=1)
        return self.where(
            self.rolls.index.isin(passage.drop_duplicates("bill_id", keep="last").index)
            & contested.to_numpy()
        )

    def party_rule(self) -> np.ndarray:
        """Yea if the member's party has most of the sponsors, or the vote is under suspension."""
        lead = np.sign(self.rolls.republican_share.to_numpy() - 0.5)[:, None]
        return (self.sides.to_numpy() * lead >= 0) | (self.rolls.category == "passage-suspension").to_numpy()[
            :, None
        ]


def with_day_before(rolls: pd.DataFrame, timeline: Timeline) -> pd.DataFrame:
    """The roll calls on known bills, with `day` as the day before; for a bill voted on at once, the day itself."""
    known = timeline.facts(
        "bills",
        rolls.assign(day=rolls.voted_on),
        ["bill_id"],
        ["introduced_on", "bill_type", "title", "short_title"],
    )
    return known.assign(day=np.maximum(known.voted_on - pd.Timedelta(days=1), known.introduced_on))


def describe(timeline: Timeline, asked: pd.DataFrame) -> pd.DataFrame:
    """Adds `terms_found`: of the introduced titles, and the start of the first summary if it was out by `day`."""
    keyed = asked[["bill_id", "day"]].assign(row=asked.index)
    summaries = (
        timeline.facts("bill_summaries", keyed, ["bill_id"], ["summary"])
        .set_index("row")
        .summary.reindex(asked.index)
    )
    words = asked.title.fillna("").astype("str") + " " + asked.short_title.fillna("").astype("str")
    signed = signers(timeline, keyed)
    return asked.assign(
        terms_found=terms(words + " " + summaries.fillna("").astype("str").str[:SUMMARY_LETTERS]),
        republican_share=((signed.side + 1) / 2)
        .groupby(signed.row)
        .mean()
        .reindex(asked.index, fill_value=0.5),
        is_rule=(asked.bill_type == "hres") & words.str.contains(RULE_OF_DEBATE, case=False),
    )


def read_measures(timeline: Timeline, congress: int) -> Measures | None:
    """A Congress's passage and cloture votes on measures."""
    parts = []
    for chamber in CHAMBERS:
        if ballots := read_ballots(timeline, congress, chamber):
            rolls = ballots.rolls.assign(place=range(len(ballots.rolls)))
            rolls = with_day_before(
                rolls[rolls.category.isin(DECISIVE) & (ballots.votes != 0).any(axis=0)], timeline
            )
            if len(rolls):
                matrices = (
                    pd.DataFrame(matrix[:, rolls.place].T, columns=ballots.members)
                    for matrix in (ballots.votes, ballots.sides)
                )
                parts.append(Measures(describe(timeline, rolls), *matrices))
    return together(parts) if parts else None


def together(parts: list[Measures]) -> Measures:
    members = sorted({member for part in parts for member in part.votes.columns})
    votes, sides = (
        pd.DataFrame(
            np.vstack(
                [
                    getattr(part, name).reindex(columns=members, fill_value=0).to_numpy(np.int8)
                    for part in parts
                ]
            ),
            columns=members,
        )
        for name in ("votes", "sides")
    )
    return Measures(pd.concat([part.rolls for part in parts], ignore_index=True), votes, sides)
