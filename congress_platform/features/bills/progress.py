"""Where a bill stands on a later day."""

import numpy as np
import pandas as pd

from congress_platform.core.congresses import last_day
from congress_platform.features.bills.feature_names import OWN_PROGRESS_FEATURES
from congress_platform.features.votes.sponsors import signers
from congress_platform.timeline.record import Timeline

MARTS = (
    "congresses",
    "bills",
    "bill_outcomes",
    "bill_stages",
    "bill_events",
    "bill_actions",
    "cosponsorships",
    "legislator_terms",
)
STAGES = (
    "introduced",
    "hearing",
    "ordered_reported",
    "out_of_committee",
    "passed_origin",
    "passed_both",
    "agreed_by_both",
    "presented",
)
OUT = STAGES.index("out_of_committee")
AGREED = STAGES.index("agreed_by_both")
RECENT_DAYS = 60


def stage_days(timeline: Timeline, asked: pd.DataFrame) -> pd.DataFrame:
    """For each row (bill_id, day), the day of each stage reached by then."""
    found = timeline.facts(
        "bill_stages", asked[["bill_id", "day"]].assign(row=asked.index), ["bill_id"], ["stage", "reached_on"]
    )
    names = [
        *STAGES,
        "reported",
        "reached_floor",
        "passed_house",
        "passed_senate",
        "vetoed",
        "failed",
        "enacted",
        "expired",
    ]
    days = (
        found.pivot(index="row", columns="stage", values="reached_on")
        .reindex(asked.index, columns=names)
        .astype("datetime64[s]")
    )
    passed = days[["passed_house", "passed_senate"]]
    return days.assign(
        out_of_committee=days[["reported", "reached_floor"]].min(axis=1),
        passed_origin=passed.min(axis=1),
        passed_both=passed.max(axis=1, skipna=False),
    )


def stage_numbers(days: pd.DataFrame) -> pd.Series:
    return (days[list(STAGES)].notna() * np.arange(len(STAGES))).max(axis=1)


def progress_features(timeline: Timeline, asked: pd.DataFrame, congress: int) -> pd.DataFrame:
    """For each row (bill_id, day) of one Congress. `is_law` and `is_final` say what had been settled by then."""
    keyed = asked[["bill_id", "day"]].assign(row=asked.index)
    days = stage_days(timeline, asked)
    actions = timeline.facts(
        "bill_actions",
        keyed,
        ["bill_id"],
        ["acted_on", "text"],
        where="not regexp_matches(text, '^Introduced in (House|Senate)$|introductory remarks')",
    )
    words = actions.text.astype("str")

    def any_action(chosen: pd.Series) -> np.ndarray:
        return asked.index.isin(actions.row[chosen])

    calendars = timeline.facts(
        "bill_events", keyed, ["bill_id"], ["event"], where="event = 'placed_on_calendar'"
    )
    signed = signers(timeline, keyed)
    others = signed[~signed.is_sponsor]
    crossing = (
        others.side.to_numpy()
        != signed[signed.is_sponsor].set_index("row").side.reindex(others.row).to_numpy()
    )
    final = timeline.facts("bill_outcomes", keyed, ["bill_id"], ["is_final"], where="is_final")
    after_passage = actions.acted_on.to_numpy("datetime64[s]") > days.passed_origin.reindex(
        actions.row
    ).to_numpy("datetime64[s]")

    def count(rows: pd.DataFrame) -> pd.Series:
        return rows.groupby("row").size().reindex(asked.index, fill_value=0)

    last_action = actions.groupby("row").acted_on.max().reindex(asked.index).astype("datetime64[s]")
    found = {
        "age": (asked.day - days.introduced).dt.days,
        "time_left": (pd.Timestamp(last_day(congress)) - asked.day).dt.days,
        "idle_days": (asked.day - pd.concat([last_action, days.introduced], axis=1).max(axis=1)).dt.days,
        "action_count": actions.groupby("row").acted_on.nunique().reindex(asked.index, fill_value=0),
        "had_hearing": days.hearing.notna(),
        "had_markup": any_action(words.str.contains("Mark-?up|Forwarded by Subcommittee", case=False)),
        "was_ordered_reported": days.ordered_reported.notna(),
        "on_calendar": asked.index.isin(calendars.row),
        "stage_number": stage_numbers(days),
        "days_at_stage": (asked.day - days[list(STAGES)].max(axis=1)).dt.days,
        "passed_easily": any_action(
            words.str.contains(
                "suspend the rules and pass.* Agreed to|[Pp]assed .*(?:Unanimous Consent|[Vv]oice "
                "[Vv]ote|without objection)|passed under suspension"
            )
        ),
        "moved_across": any_action(after_passage & words.str.contains("reported|hearings", case=False)),
        "lost_a_vote": days.failed.notna(),
        "was_vetoed": days.vetoed.notna(),
        "cosponsors_now": count(others),
        "crossing_now": count(others[crossing]),
        "recent_cosponsors": count(others[(others.day - others.joined_on).dt.days < RECENT_DAYS]),
    }
    features = pd.DataFrame(found, asked.index)[list(OWN_PROGRESS_FEATURES)].astype(float)
    return asked.join(features).assign(is_law=days.enacted.notna(), is_final=asked.index.isin(final.row))
