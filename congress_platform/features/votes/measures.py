"""Votes on the passage of measures, with the text and sponsors known the day before, as Party Matters reads them."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from congress_platform.features.text.words import terms
from congress_platform.timeline.record import Record
from congress_platform.features.votes.ballots import CHAMBERS, DECISIVE, read_ballots
from congress_platform.features.votes.sponsors import signers

SUMMARY_LETTERS = 600
RULE_OF_DEBATE = r"^(?:Providing for|Waiving)\b"


@dataclass(frozen=True)
class Measures:
    rolls: pd.DataFrame
    votes: pd.DataFrame
    sides: pd.DataFrame
    """All three have a row per roll call; the last two, a column per member."""

    def where(self, chosen: np.ndarray) -> "Measures":
        voted = self.votes.columns[(self.votes[chosen] != 0).any()]
        return Measures(self.rolls[chosen], self.votes.loc[chosen, voted], self.sides.loc[chosen, voted])

    def as_in_the_paper(self) -> "Measures":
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


def eve(rolls: pd.DataFrame, record: Record) -> pd.DataFrame:
    """The roll calls on known bills, with `day` as the day before; for a bill voted on at once, the day itself."""
    known = record.facts(
        "bills",
        rolls.assign(day=rolls.voted_on),
        ["bill_id"],
        ["introduced_on", "bill_type", "title", "short_title"],
    )
    return known.assign(day=np.maximum(known.voted_on - pd.Timedelta(days=1), known.introduced_on))


def describe(record: Record, asked: pd.DataFrame) -> pd.DataFrame:
    """Adds `terms`: of the titles as introduced and, if it was out by `day`, the start of the introduced summary."""
    keyed = asked[["bill_id", "day"]].assign(row=asked.index)
    summaries = (
        record.facts("bill_summaries", keyed, ["bill_id"], ["summary"])
        .set_index("row")
        .summary.reindex(asked.index)
    )
    words = asked.title.fillna("").astype("str") + " " + asked.short_title.fillna("").astype("str")
    signed = signers(record, keyed)
    return asked.assign(
        terms=terms(words + " " + summaries.fillna("").astype("str").str[:SUMMARY_LETTERS]),
        republican_share=((signed.side + 1) / 2)
        .groupby(signed.row)
        .mean()
        .reindex(asked.index, fill_value=0.5),
        is_rule=(asked.bill_type == "hres") & words.str.contains(RULE_OF_DEBATE, case=False),
    )


def read_measures(record: Record, congress: int) -> dict[str, pd.DataFrame]:
    """A Congress's passage and cloture votes on measures, as frames that can be stored."""
    parts = []
    for chamber in CHAMBERS:
        if ballots := read_ballots(record, congress, chamber):
            rolls = ballots.rolls.assign(place=range(len(ballots.rolls)))
            rolls = eve(rolls[rolls.category.isin(DECISIVE) & (ballots.votes != 0).any(axis=0)], record)
            if len(rolls):
                matrices = (
                    pd.DataFrame(matrix[:, rolls.place].T, columns=ballots.members)
                    for matrix in (ballots.votes, ballots.sides)
                )
                parts.append(Measures(describe(record, rolls), *matrices))
    return vars(together(parts)) if parts else {}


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
