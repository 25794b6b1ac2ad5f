"""All that had happened to a bill by a day, as one row."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd

from congress_platform.core.congresses import last_day
from congress_platform.features.bills import kinds
from congress_platform.features.progress import backers, procedure, stages
from congress_platform.features.progress.companions import companion_features
from congress_platform.features.progress.names import OWN_FEATURES
from congress_platform.features.progress.stages import STAGES, stage_days, stage_numbers
from congress_platform.features.routes.holders import Texts
from congress_platform.features.votes.sponsors import with_terms
from congress_platform.timeline.record import Timeline

MARTS = (*stages.MARTS, *procedure.MARTS, *backers.MARTS, *kinds.MARTS)


@dataclass(frozen=True)
class ProgressReader:
    """For one Congress. The frames are its `bill_metadata`, `companions` and `measure_votes`."""

    timeline: Timeline
    metadata: pd.DataFrame
    companions: pd.DataFrame
    votes: pd.DataFrame
    texts: Texts

    @property
    def congress(self) -> int:
        return int(self.metadata.congress.iloc[0])

    @property
    def ended_on(self) -> pd.Timestamp:
        return pd.Timestamp(last_day(self.congress))

    @cached_property
    def bills(self) -> pd.DataFrame:
        """The metadata, with each measure's kind and its sponsor's `side`."""
        bills = self.metadata.reset_index(drop=True)
        sponsors = bills[["congress", "chamber"]].assign(
            legislator_id=bills.sponsor_id, day=bills.introduced_on
        )
        return bills.join(kinds.measure_kinds(bills)).assign(side=with_terms(self.timeline, sponsors).side)

    @cached_property
    def _cosponsors(self) -> pd.DataFrame:
        return backers.cosponsor_counts(self.timeline, self.bills, self.ended_on)

    @cached_property
    def _sittings(self) -> np.ndarray:
        return procedure.sitting_days(self.timeline, self.ended_on)

    def _clock(self, day: pd.Series, days: pd.DataFrame, done: pd.DataFrame) -> dict[str, pd.Series]:
        last_action = pd.concat([pd.to_datetime(done.last_action_on), days.introduced], axis=1).max(axis=1)
        today, then = (
            np.searchsorted(self._sittings, when.to_numpy("datetime64[D]"), "right")
            for when in (day, last_action)
        )
        last_sitting = np.r_[np.datetime64(last_day(self.congress - 1)), self._sittings][today]
        spans = {
            "age": day - days.introduced,
            "time_left": self.ended_on - day,
            "idle_days": day - last_action,
            "days_at_stage": day - days[list(STAGES)].max(axis=1),
            "days_to_stage": days[list(STAGES)].max(axis=1) - days.introduced,
            "days_since_floor": day - pd.to_datetime(done.floor_on),
            "days_in_recess": day - last_sitting,
        }
        return {name: span.dt.days for name, span in spans.items()} | {"idle_sittings": today - then}

    def on(self, asked: pd.DataFrame) -> pd.DataFrame:
        """For each row (bill_id, day). `is_law` and `is_final` say what had been settled by then."""
        timeline, asked = self.timeline, asked.reset_index(drop=True)
        keys = asked[["bill_id", "day"]]
        bills, days = keys.merge(self.bills, how="left"), stage_days(timeline, keys)
        done = procedure.procedure_features(timeline, keys.assign(passed_on=days.passed_origin))
        votes = keys.join(done[["house_nays", "senate_nays"]]).assign(
            president=kinds.president_side(timeline, keys.day)
        )
        found = done.assign(
            **self._clock(keys.day, days, done),
            **backers.backer_features(timeline, bills[[*keys, "introduced_on"]], self._cosponsors),
            **kinds.party_control(timeline, bills),
            presidents_party_nays=procedure.presidents_party_nays(votes, self.votes),
            stage_number=stage_numbers(days),
            had_hearing=days.hearing.notna(),
            was_ordered_reported=days.ordered_reported.notna(),
            was_reported=days.reported.notna(),
            lost_a_vote=days.failed.notna(),
            was_vetoed=days.vetoed.notna(),
        )
        final = timeline.totals("bill_outcomes", keys, ["bill_id"], {"final": "count(*)"}, where="is_final")
        rows = asked.join(found[list(OWN_FEATURES)].astype(float).round(5)).assign(
            is_law=days.enacted.notna(), is_final=final.final.notna()
        )
        return self.texts.with_holders(
            timeline, rows.join(companion_features(timeline, rows, self.companions))
        )
