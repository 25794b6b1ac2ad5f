"""A chamber's votes in one Congress, as a matrix."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from congress_platform.timeline.record import Timeline

MARTS = ("roll_calls", "member_votes", "legislator_terms")
CHAMBERS = ("house", "senate")
DECISIVE = ("passage", "passage-suspension", "cloture")


@dataclass(frozen=True)
class Ballots:
    members: pd.Index
    rolls: pd.DataFrame
    """In the order in which they were held."""
    votes: np.ndarray
    """Members by roll calls: 1 yea, -1 nay, 0 neither."""
    sides: np.ndarray
    """The same shape: 1 in the Republican caucus that day, -1 in the Democratic, 0 in neither or not serving."""

    @property
    def lean(self) -> np.ndarray:
        """Each member's last side."""
        return self.counted_sides[:, -1].astype(float)

    @property
    def counted_sides(self) -> np.ndarray:
        """`sides`, but a member who has left a caucus for neither is still counted with it."""
        latest = np.maximum.accumulate(np.where(self.sides != 0, np.arange(self.sides.shape[1]), 0), axis=1)
        return np.take_along_axis(self.sides, latest, axis=1)

    def yea_share(self, side: int) -> np.ndarray:
        """Per roll call, among the side's members who voted."""
        own = self.votes * (self.sides == side)
        with np.errstate(invalid="ignore"):
            return (own > 0).sum(axis=0) / (own != 0).sum(axis=0)

    def party_line(self) -> np.ndarray:
        """For each member and roll call, how most of their side voted; for an independent, most of the chamber."""
        republican, democratic = (np.where(self.yea_share(side) >= 0.5, 1, -1) for side in (1, -1))
        return np.select(
            [self.sides > 0, self.sides < 0],
            [republican, democratic],
            np.where(self.votes.sum(axis=0) >= 0, 1, -1),
        )


def voting_congresses(timeline: Timeline) -> list[int]:
    return timeline.query(
        "select distinct congress from member_votes where position = 'yea' order by 1"
    ).congress.tolist()


def read_ballots(timeline: Timeline, congress: int, chamber: str) -> Ballots | None:
    """Yeas and nays of members with a full vote. Nothing if there are none."""
    rolls = timeline.query(
        """select roll_call_id, congress, chamber, voted_on, category, threshold, question, bill_id
        from roll_calls where congress = ? and chamber = ? and result is distinct from 'Vacated'
        order by voted_on, right(roll_call_id, 4), number""",
        congress,
        chamber,
    )
    cast = timeline.query(
        """select legislator_id, list(place * if(position = 'yea', 1, -1)) as places
        from member_votes join (select unnest($2) as roll_call_id, generate_subscripts($2,
            1) as place) using (roll_call_id)
        where congress = $1 and position in ('yea', 'nay') and legislator_id is not null and not is_delegate
        group by legislator_id order by legislator_id""",
        congress,
        rolls.roll_call_id.tolist() or [""],
    )
    if cast.empty:
        return None
    members, votes = pd.Index(cast.legislator_id), np.zeros((len(cast), len(rolls)), np.int8)
    for row, places in enumerate(cast.places):
        votes[row, np.abs(places) - 1] = np.sign(places)
    days = pd.Index(rolls.voted_on.unique())
    terms = terms_on(timeline, congress, chamber, days)
    terms = terms[terms.legislator_id.isin(members)]
    sides = np.zeros((len(members), len(days)), np.int8)
    sides[members.get_indexer(terms.legislator_id), days.get_indexer(terms.day)] = terms.side
    return Ballots(members, rolls, votes, sides[:, days.get_indexer(rolls.voted_on)])


def terms_on(timeline: Timeline, congress: int, chamber: str, days: pd.Index) -> pd.DataFrame:
    """The latest term, on each day, of everyone who had served in the chamber by then."""
    asked = pd.DataFrame({"congress": congress, "chamber": chamber, "day": days})
    terms = timeline.facts(
        "legislator_terms",
        asked,
        ["congress", "chamber"],
        ["legislator_id", "started_on", "ended_on", "caucus", "in_majority", "is_delegate", "state"],
    )
    keys = ["day", "legislator_id"]
    side = (terms.caucus == "Republican").astype(np.int8) - (terms.caucus == "Democrat").astype(np.int8)
    last = side.where(side != 0).groupby([terms[key] for key in keys]).ffill()
    terms = terms.assign(side=side, counted_side=last.fillna(0).astype(np.int8))
    return terms.drop_duplicates(keys, keep="last")
