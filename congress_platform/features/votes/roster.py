"""Who sat on each day, on which side, and with what habits."""

import numpy as np
import pandas as pd
from scipy.special import ndtri

from congress_platform.core.congresses import last_day
from congress_platform.features.votes.ballots import CHAMBERS, read_ballots, terms_on
from congress_platform.features.votes.habits import HABITS, Habits, absence_rates
from congress_platform.timeline.record import Timeline

DAY = pd.Timedelta(days=1)


def read_roster(timeline: Timeline, congress: int, days: pd.Index) -> pd.DataFrame:
    """A row per `day` and member who had served by then, with their habits from the votes of earlier days."""
    parts = []
    for chamber in CHAMBERS:
        blocks = [read_ballots(timeline, number, chamber) for number in (congress - 1, congress)]
        terms = terms_on(timeline, congress, chamber, days).query("not is_delegate")
        parts.append(terms.join(Habits([b for b in blocks if b]).before(terms.day, terms.legislator_id)))
    rows = pd.concat(parts).sort_values("started_on", kind="stable")
    rows = rows.drop_duplicates(["day", "legislator_id"], keep="last")
    return rows.assign(
        is_seated=rows.ended_on.isna(), in_majority=rows.in_majority.fillna(False).astype(bool)
    )


def sitting_members(timeline: Timeline, congress: int, as_of: pd.Series) -> pd.DataFrame:
    """Those with a full vote on the day `as_of`, or without one on the Congress's last, with their habits then."""
    day, members = min([*as_of, pd.Timestamp(last_day(congress)) - DAY]), []
    for chamber in CHAMBERS:
        seated = terms_on(timeline, congress, chamber, pd.Index([day]))
        seated = seated.query("ended_on.isna() and not is_delegate")
        blocks = [b for number in (congress - 1, congress) if (b := read_ballots(timeline, number, chamber))]
        rates = Habits(blocks).before(seated.day + DAY, seated.legislator_id)
        members.append(
            seated.assign(
                as_of=day,
                habits=list(rates[list(HABITS)].to_numpy()),
                absence_rate=absence_rates(blocks, seated.legislator_id, day),
            )
        )
    return pd.concat(members)


def roster_of_sitting(members: pd.DataFrame) -> pd.DataFrame:
    """The table `whip_members` as the roster for votes on the next day."""
    habits = dict(zip(HABITS, np.stack(members.habits).T, strict=True))
    return members.assign(day=members.as_of + DAY, is_seated=True, **habits)


class Seats:
    """A roster as arrays of cases by members, each case on its own `voted_on`."""

    def __init__(self, roster: pd.DataFrame, cases: pd.DataFrame) -> None:
        self.members = pd.Index(np.sort(roster.legislator_id.unique()))
        days = pd.Index(roster.day.unique())
        party = [roster.day, roster.chamber, roster.counted_side > 0]
        outward = (roster.extremity + roster.dissents_alone - roster.crosses_over).round(9).groupby(party)
        self._roster = roster.assign(
            wing=ndtri((outward.rank() - 0.5) / outward.transform("size")),
            in_senate=roster.chamber == "senate",
            state_code=pd.factorize(roster.state, sort=True)[0],
            is_listed=True,
        )
        self._cells = days.get_indexer(roster.day), self.members.get_indexer(roster.legislator_id)
        self._shape, self._day = (len(days), len(self.members)), days.get_indexer(cases.voted_on)
        self.side = self.of("counted_side")
        self.in_chamber = (self.of("in_senate") == (cases.chamber == "senate").to_numpy()[:, None]) & (
            self.of("is_listed") > 0
        )
        self.is_seated = self.in_chamber & (self.of("is_seated") > 0)

    def of(self, column: str) -> np.ndarray:
        """`wing` runs from about -2 for a party's moderates to 2 for its far end."""
        values = np.zeros(self._shape)
        values[self._cells] = self._roster[column].to_numpy(float)
        return values[self._day]

    def marked(self, pairs: pd.DataFrame) -> np.ndarray:
        """True for each `case` and `legislator_id` given."""
        found, column = np.zeros(self.side.shape, bool), self.members.get_indexer(pairs.legislator_id)
        found[pairs.case.to_numpy(int)[column >= 0], column[column >= 0]] = True
        return found
