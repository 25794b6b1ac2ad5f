"""How the parties, and each member, voted before: on the measure, on its other versions and on ones like it."""

import numpy as np
import pandas as pd

from congress_platform.features.text.similarity import Weighting, nearest
from congress_platform.features.text.words import terms
from congress_platform.features.votes.measure_votes import OFFERS, in_order_of_date
from congress_platform.features.votes.roster import Seats
from congress_platform.timeline.record import Timeline

NEIGHBOURS, LEAST_SIMILARITY = 12, 0.1
HALF_LIFE = 500.0  # days, for the weight of a similar measure's vote
RECENT = 15  # votes
PARTY_LINE = 0.75  # the gap between the parties' support
RELATED_SHRINKAGE = {"voted_on_similar": 0.01, "voted_on_committees": 0.2, "voted_on_offers": 0.2}


class Precedents:
    """Each method pairs cases with roll calls of earlier days, as rows of `case` and the roll call's columns."""

    def __init__(self, cases: pd.DataFrame, rolls: pd.DataFrame, versions: pd.DataFrame) -> None:
        """Both frames have the columns of `measure_profiles` too."""
        self.all_cases, self.cases = cases, cases.dropna(subset="bill_id")
        self.all_rolls = in_order_of_date(rolls).rename_axis("roll").reset_index()
        self.rolls = self.all_rolls[~self.all_rolls.vote_kind.isin(OFFERS)].reset_index(drop=True)
        self.on_measure = self._earlier(self.cases[["case", "bill_id"]].merge(self.rolls))
        self.on_versions = self._earlier(
            versions[["case"]].assign(bill_id=versions.version_id).merge(self.rolls)
        )

    def _earlier(self, pairs: pd.DataFrame) -> pd.DataFrame:
        now = self.cases.set_index("case").loc[pairs.case].set_axis(pairs.index)
        pairs = pairs.assign(
            is_here=pairs.chamber == now.chamber,
            days_ago=(now.voted_on - pairs.voted_on).dt.days,
            is_alike=(pairs.vote_kind == "suspension") == (now.vote_kind == "suspension"),
        )
        return pairs[pairs.days_ago > 0].sort_values(["case", "roll"], ignore_index=True)

    def latest(self) -> dict[str, pd.DataFrame]:
        """One row per case at most."""
        found = {
            "here": self.on_measure[self.on_measure.is_here],
            "across": self.on_measure[~self.on_measure.is_here],
            "latest": self.on_measure,
            "version": self.on_versions,
            "version_here": self.on_versions[self.on_versions.is_here],
        }
        return {name: pairs.drop_duplicates("case", keep="last") for name, pairs in found.items()}

    def offers(self) -> pd.DataFrame:
        """Amendments and motions to recommit on the measure, in the same chamber."""
        offers = self.all_rolls[self.all_rolls.vote_kind.isin(OFFERS)]
        pairs = self._earlier(self.cases[["case", "bill_id"]].merge(offers))
        return pairs[pairs.is_here]

    def similar(self) -> pd.DataFrame:
        """Votes on the most similar titles, with a `weight`."""
        if self.cases.empty:
            return self.on_measure.assign(similarity=0.0, weight=0.0)
        words, past = (
            terms(frame.title.fillna("") + " " + frame.short_title.fillna(""), pairs=True)
            for frame in (self.cases, self.rolls)
        )
        earlier = past[self.rolls.congress < self.cases.congress.iloc[0]]
        before = np.searchsorted(
            self.rolls.voted_on.to_numpy("datetime64[D]"), self.cases.voted_on.to_numpy("datetime64[D]")
        )
        vectors = Weighting(earlier, common=0.2).vectors(words, past)
        near = nearest(vectors[0], vectors[1], NEIGHBOURS, LEAST_SIMILARITY, before)
        pairs = self.rolls.iloc[near.match].reset_index(drop=True)
        pairs = self._earlier(
            pairs.assign(case=self.cases.case.to_numpy()[near.row], similarity=near.similarity)
        )
        return pairs.assign(weight=pairs.similarity**3 * 0.5 ** (pairs.days_ago / HALF_LIFE))

    def of_committee(self) -> pd.DataFrame:
        """The chamber's last votes on measures of the same committee, in which a party was divided."""
        keys, supports = ["chamber", "committee_id"], self.rolls[["republican_support", "democratic_support"]]
        rolls = self.rolls[(supports * (1 - supports)).max(axis=1) > 0.03].dropna(subset=keys)
        pairs = self._earlier(
            self.cases[["case", *keys]].merge(rolls[["roll", "voted_on", "vote_kind", *keys]])
        )
        pairs = pairs.groupby("case").tail(NEIGHBOURS)[["case", "roll", "days_ago"]].merge(rolls)
        return pairs.assign(weight=0.5 ** (pairs.days_ago / HALF_LIFE))

    def _running(self, rolls: pd.DataFrame, values: pd.Series, keys: list[str], span: int) -> pd.Series:
        """By case: the recent mean of `values`, over earlier days' `rolls` that share these columns with it."""
        rolls = rolls.assign(value=values).dropna(subset=keys)
        asked = self.all_cases[["case", "voted_on", *keys]].dropna().sort_values("voted_on")
        rolls = rolls[rolls[keys[-1]].isin(asked[keys[-1]].unique())]
        if rolls.empty:
            return pd.Series(dtype=float)
        group = rolls.groupby(keys).ngroup()
        running = rolls.value.groupby(group).ewm(span=span).mean().droplevel(0)
        known = rolls[["voted_on", *keys]].astype(asked.dtypes.drop("case").to_dict()).assign(running=running)
        found = pd.merge_asof(asked, known, on="voted_on", by=keys, allow_exact_matches=False)
        return found.set_index("case").running

    def recent_support(self, keys: list[str]) -> pd.Series:
        """The less supportive party's."""
        weaker = self.rolls[["republican_support", "democratic_support"]].min(axis=1)
        return self._running(self.rolls, weaker, keys, RECENT)

    def recent_dissent(self, party: str) -> pd.Series:
        """The share of a party that went over to the other in the chamber's party-line votes."""
        rolls = self.all_rolls[self.all_rolls.vote_kind != "amendment"]
        rolls = rolls[(rolls.republican_support - rolls.democratic_support).abs() > PARTY_LINE]
        support = rolls[f"{party}_support"]
        rolls = rolls.assign(is_rule=rolls.is_rule & (rolls.vote_kind != "recommit"))
        return self._running(rolls, np.minimum(support, 1 - support), ["chamber", "is_rule"], 3 * RECENT)


def read_stances(timeline: Timeline, pairs: pd.DataFrame, members: pd.Index) -> tuple[pd.Index, np.ndarray]:
    """The roll calls among `pairs` and, for each and each member, 1 for the measure, -1 against and 0 for no vote."""
    rolls = pairs.drop_duplicates("roll_call_id")
    ids = pd.Index(rolls.roll_call_id)
    cast = timeline.facts(
        "member_votes",
        rolls[["congress", "roll_call_id"]].assign(day=rolls.voted_on, row=range(len(rolls))),
        ["congress", "roll_call_id"],
        ["legislator_id", "position"],
        where="position in ('yea', 'nay')",
    )
    column, stances = members.get_indexer(cast.legislator_id), np.zeros((len(ids), len(members)), np.float32)
    stances[cast.row[column >= 0], column[column >= 0]] = np.where(cast.position == "yea", 1, -1)[column >= 0]
    return ids, stances * np.where(rolls.is_reversed, -1, 1).astype(np.float32)[:, None]


def member_records(
    timeline: Timeline, seats: Seats, precedents: Precedents, similar: pd.DataFrame, lead: np.ndarray
) -> dict[str, np.ndarray]:
    """Each member's own last vote, and how far they stood from their party on related questions."""
    latest, offers = precedents.latest(), precedents.offers()
    toward_lead = np.sign(offers.republican_support - offers.democratic_support) * lead[offers.case]
    last = {"voted_before": latest["here"], "voted_on_version": latest["version_here"]}
    related = {
        "voted_on_similar": similar[similar.is_here],
        "voted_on_committees": precedents.of_committee(),
        "voted_on_offers": offers.assign(weight=toward_lead).groupby("case").tail(NEIGHBOURS),
    }
    ids, stances = read_stances(timeline, pd.concat([*last.values(), *related.values()]), seats.members)

    def against_party(pairs: pd.DataFrame) -> tuple[np.ndarray, np.ndarray]:
        """By pair and member: the vote less the party's support, and that support's variance. 0 without a vote."""
        own = stances[ids.get_indexer(pairs.roll_call_id)]
        supports = (pairs[f"{party}_support"].to_numpy()[:, None] for party in ("republican", "democratic"))
        party = np.where(seats.side[pairs.case] > 0, *supports)
        return (own != 0) * ((own > 0) - party), (own != 0) * party * (1 - party)

    found = {name: np.zeros(seats.side.shape) for name in last}
    for name, pairs in last.items():
        found[name][pairs.case] = against_party(pairs)[0]
    found["voted_on_version"][latest["here"].case] = 0
    for name, rows in related.items():
        apart, spread = np.zeros((2, *seats.side.shape))
        for _, pairs in rows.groupby(rows.groupby("case").cumcount()):
            (difference, variance), weight = against_party(pairs), pairs.weight.to_numpy()[:, None]
            apart[pairs.case] += weight * difference
            spread[pairs.case] += np.abs(weight) * variance
        found[name] = np.tanh(apart / (spread + RELATED_SHRINKAGE[name]) / 3)
    return found
