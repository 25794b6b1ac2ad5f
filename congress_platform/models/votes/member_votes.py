"""The vote model in use: boosted trees on what was known the day before, trained on earlier Congresses."""

from concurrent.futures import ThreadPoolExecutor
from functools import cache, partial

import numpy as np
import pandas as pd
from scipy.special import expit

from congress_platform.tables.table import THREADS, Inputs
from congress_platform.timeline.record import Record
from congress_platform.models.trees import fit_trees, log_odds
from congress_platform.features.votes.ballots import CHAMBERS, Ballots, read_ballots, terms_on, voting_congresses
from congress_platform.features.votes.vote_features import vote_features
from congress_platform.features.votes.habits import HABITS, Habits
from congress_platform.features.votes.measures import Measures, read_measures, together
from congress_platform.studies.party_matters.model import PartyMatters

FIRST_BACKTEST = 109  # two Congresses of forecasts set the moods for the 111th
TRAINING_CONGRESSES = 6
HOUSE_SAMPLE = 0.15  # representatives' votes on one roll call say much the same, so few are needed
ROUNDS = 180
TREES = {
    "learning_rate": 0.07,
    "num_leaves": 31,
    "min_data_in_leaf": 300,
    "feature_fraction": 0.4,
    "lambda_l2": 200,
    "max_bin": 63,
    "extra_trees": True,
}
KEYS = ["roll_call_id", "legislator_id", "yea"]


def precedents_of(measures: Measures) -> pd.DataFrame:
    supports = {}
    for name, side in (("republican_support", 1), ("democratic_support", -1)):
        own = measures.votes * (measures.sides == side)
        supports[name] = (own > 0).sum(axis=1) / (own != 0).sum(axis=1)
    return measures.rolls[
        ["roll_call_id", "congress", "chamber", "voted_on", "category", "bill_id", "title"]
    ].assign(**supports)


class Votes:
    """Each Congress's decisive votes with their features, read once."""

    def __init__(self, inputs: Inputs) -> None:
        self.inputs, self.record = inputs, inputs.record
        self.loaded = voting_congresses(self.record)
        self.versions = {congress: inputs.version(congress) for congress in self.loaded}
        self.ballots = cache(partial(read_ballots, self.record))
        self.measures = cache(self._measures)
        self.trees = cache(self._trees)

    def _measures(self, congress: int) -> Measures | None:
        found = self.inputs.memo.frames(
            partial(read_measures, self.record, congress), "measures", self.versions[congress]
        )
        return Measures(**found) if found else None

    def recent(self, congress: int, count: int) -> list[Measures]:
        return [
            found
            for number in range(congress - count + 1, congress + 1)
            if number in self.loaded and (found := self.measures(number))
        ]

    def habits(self, congress: int, chamber: str) -> Habits:
        blocks: list[Ballots | None] = [
            self.ballots(number, chamber) for number in (congress - 1, congress) if number in self.loaded
        ]
        return Habits([ballots for ballots in blocks if ballots])

    def precedents(self, congress: int) -> pd.DataFrame:
        parts = [precedents_of(measures) for measures in self.recent(congress, 2)]
        return (
            pd.concat(parts).sort_values("voted_on", kind="stable", ignore_index=True)
            if parts
            else pd.DataFrame()
        )

    def rows(self, congress: int) -> pd.DataFrame:
        def compute() -> dict[str, pd.DataFrame]:
            measures = self.measures(congress)
            parts = (
                [
                    self._chamber_rows(measures, congress, chamber)
                    for chamber in measures.rolls.chamber.unique()
                ]
                if measures
                else []
            )
            return {"rows": pd.concat(parts) if parts else pd.DataFrame()}

        return self.inputs.memo.frames(compute, "rows", self.versions[congress])["rows"]

    def store_rows(self, congress: int) -> None:
        self.rows(congress)

    def _chamber_rows(self, measures: Measures, congress: int, chamber: str) -> pd.DataFrame:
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
        terms = terms_on(self.record, congress, chamber, pd.Index(votes.voted_on.unique()))
        rows = (
            rows.merge(terms[["day", "legislator_id", "side", "in_majority"]], how="left")
            .astype({"in_majority": float})
            .fillna({"side": 0})
        )
        rows = rows.join(self.habits(congress, chamber).before(rows.day, rows.legislator_id))
        features = vote_features(self.record, votes, rows, self.precedents(congress))
        return features.assign(
            roll_call_id=votes.roll_call_id.array[at[0]],
            legislator_id=rows.legislator_id,
            yea=own.votes.to_numpy()[at] > 0,
        )

    def _trees(self, congress: int) -> str | None:
        """Trained on earlier Congresses; the later count for more."""
        features, outcomes, weights = [], [], []
        for number in range(congress - TRAINING_CONGRESSES, congress):
            if number in self.loaded and len(rows := self.rows(number)):
                share = min(1, max(HOUSE_SAMPLE, 20_000 / len(rows)))
                rows = rows[(rows.in_senate > 0) | (np.random.default_rng(number).random(len(rows)) < share)]
                features.append(rows.drop(columns=KEYS).to_numpy())
                outcomes.append(rows.yea.to_numpy())
                weights.append(np.full(len(rows), 0.75 ** (congress - 1 - number)))
        if not features:
            return None
        data = np.concatenate(features), np.concatenate(outcomes), np.concatenate(weights)
        return self.inputs.memo.value(
            partial(fit_trees, *data, ROUNDS if len(data[1]) > 100_000 else ROUNDS // 2, TREES), *data
        )


def _predict(votes: Votes, congress: int) -> dict[str, pd.DataFrame]:
    measures = votes.measures(congress)
    if measures is None or (trees := votes.trees(congress)) is None:
        return {}
    rows = votes.rows(congress)
    at = (
        pd.Index(measures.rolls.roll_call_id).get_indexer(rows.roll_call_id),
        measures.votes.columns.get_indexer(rows.legislator_id),
    )
    chances = {
        "best": expit(log_odds(trees, rows.drop(columns=KEYS).to_numpy())),
        "party_rule": measures.party_rule()[at].astype(float),
    }
    if (earlier := votes.recent(congress - 1, 4)) and len(
        (past := together(earlier).as_in_the_paper()).rolls
    ):
        model = PartyMatters().fit(past.rolls, past.votes)
        chances["party_matters"] = (
            model.predict_proba(measures.rolls).reindex(columns=measures.votes.columns).to_numpy()[at]
        )
    parts = [rows[KEYS[:2]].assign(model=model, p_yea=chance).dropna() for model, chance in chances.items()]
    return {"vote_backtests": pd.concat(parts)}


def _current(votes: Votes, record: Record) -> dict[str, pd.DataFrame]:
    """What `congress whip` needs, for the newest Congress that has bills."""
    newest = record.query(
        "select congress, complete_through from congresses semi join bills using (congress) order by 1 desc limit 1"
    )
    if newest.empty or (trees := votes.trees(congress := int(newest.congress[0]))) is None:
        return {}
    day = min(
        newest.complete_through[0],
        record.query("select ended_on - 1 as day from congresses where congress = ?", congress).day[0],
    )
    members = []
    for chamber in CHAMBERS:
        seated = terms_on(record, congress, chamber, pd.Index([day])).query(
            "ended_on.isna() and not is_delegate"
        )
        rates = votes.habits(congress, chamber).before(
            seated.day + pd.Timedelta(days=1), seated.legislator_id
        )
        members.append(seated.assign(as_of=day, habits=list(rates[list(HABITS)].to_numpy())))
    return {
        "whip_members": pd.concat(members),
        "whip_precedents": votes.precedents(congress),
        "whip_trees": pd.DataFrame({"congress": [congress], "trees": [trees]}),
    }


def backtest(inputs: Inputs) -> dict[str, pd.DataFrame]:
    votes = Votes(inputs)
    asked = [congress for congress in votes.loaded if congress >= FIRST_BACKTEST]
    with ThreadPoolExecutor(
        THREADS
    ) as pool:  # features first, side by side; the trees then use both cores themselves
        for read in (votes.measures, votes.store_rows):
            list(
                pool.map(
                    read,
                    [
                        congress
                        for congress in votes.loaded
                        if congress >= FIRST_BACKTEST - TRAINING_CONGRESSES
                    ],
                )
            )
    return inputs.per_congress(asked, partial(_predict, votes), in_turn=True) | _current(votes, inputs.record)
