"""Where a bill's text stood on a day: in which other bills, and how it had fared in the last Congress."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd

from congress_platform.features.progress.stages import stage_days, stage_numbers
from congress_platform.features.routes.evidence import FEWEST_RUNS
from congress_platform.features.routes.laws import is_enrolled, own_texts
from congress_platform.timeline.record import Timeline

FORERUNNER_FEATURES = {
    "text_runs": "length of the text, in runs of telling words",
    "forerunner_share": "share of its text that was in a bill of the last Congress",
    "forerunner_count": "bills of the last Congress that held its text",
    "forerunner_progress": "how far the furthest of those got (-1 no such bill, 0 none to 4 law)",
}


def _in_force(asked: pd.DataFrame, spans: pd.DataFrame) -> pd.DataFrame:
    rows = asked[["bill_id", "day"]].reset_index(names="row").merge(spans)
    return rows[(rows.known_on <= rows.day) & ~(rows.replaced_on <= rows.day)].reset_index(drop=True)


@dataclass(frozen=True)
class Texts:
    """One Congress's tables `text_overlaps` and `text_profiles`. Rows asked about have a bill_id and a day."""

    overlaps: pd.DataFrame
    profiles: pd.DataFrame

    @cached_property
    def _versions(self) -> pd.DataFrame:
        """With `replaced_on`, the day of the bill's next whole version."""
        ordered = self.profiles.sort_values(["bill_id", "place"])
        following = ordered.known_on.where(ordered.is_whole).groupby(ordered.bill_id).shift(-1)
        return ordered.assign(replaced_on=following.groupby(ordered.bill_id).bfill())

    def is_shell(self, asked: pd.DataFrame) -> np.ndarray:
        shells = self._versions.loc[self._versions.is_shell, ["bill_id", "known_on", "replaced_on"]]
        return asked.index.isin(_in_force(asked, shells).row)

    def holders(self, timeline: Timeline, asked: pd.DataFrame) -> pd.DataFrame:
        """For each `row`, the bills of its Congress whose version of the day had some of its text, and their stage."""
        versions = (
            self._versions[["version_id", "runs", "is_shell"]]
            .add_prefix("holder_")
            .join(self._versions.replaced_on)
        )
        found = _in_force(
            asked, self.overlaps[self.overlaps.version_id.isin(own_texts(self.profiles))].merge(versions)
        )
        days = stage_days(timeline, found[["day"]].assign(bill_id=found.holder_id))
        found = found.assign(stage_number=stage_numbers(days), is_law=days.enacted.notna())
        # A law holds only what was in its enrolled text, and carried only what had been written by then.
        found = found[
            ~found.is_law | ((found.known_on <= days.enacted) & is_enrolled(found.holder_version_id))
        ]
        best_first = found.sort_values(
            ["row", "is_held", "share", "version_id"], ascending=[True, False, False, True]
        )
        return best_first.drop_duplicates(["row", "holder_id"], ignore_index=True)

    def with_holders(self, timeline: Timeline, progress: pd.DataFrame) -> pd.DataFrame:
        """Adds how the bills that hold each one's text stood. One without a text looks like one that no other holds."""
        held = self.holders(timeline, progress).query("is_held")
        across = held[held.holder_id.str[0] != held.bill_id.str[0]]
        return progress.assign(
            holder_stage=held.groupby("row").stage_number.max().astype(float),
            across_stage=across.groupby("row").stage_number.max().astype(float),
            text_is_law=progress.index.isin(held.row[held.is_law]).astype(float),
        )

    def forerunner_features(self, asked: pd.DataFrame, outcomes: pd.DataFrame) -> pd.DataFrame:
        """Of each row's first text; all unknown until there is one. `outcomes` are those of the last Congress."""
        firsts = self.profiles[(self.profiles.place == 0) & (self.profiles.runs >= FEWEST_RUNS)].set_index(
            "version_id"
        )
        fates = outcomes[["survived_committee", "passed_origin", "enacted"]].astype(float).fillna(
            0
        ) @ np.array([2, 1, 1])
        pairs = self.overlaps.merge(pd.DataFrame({"holder_id": outcomes.bill_id, "progress": fates}))
        held = pairs[pairs.is_held].groupby("version_id").progress
        known = firsts[["bill_id", "known_on"]].assign(
            text_runs=firsts.runs,
            forerunner_share=pairs.groupby("version_id").share.max().reindex(firsts.index).fillna(0),
            forerunner_count=held.size().reindex(firsts.index, fill_value=0),
            forerunner_progress=held.max().reindex(firsts.index).fillna(-1),
        )
        found = asked[["bill_id", "day"]].merge(known, how="left").set_axis(asked.index)
        return found[list(FORERUNNER_FEATURES)].astype(float).where(found.known_on <= found.day, axis=0)
