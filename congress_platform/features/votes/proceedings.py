"""What committees and leaders had done with a measure, and who held the White House."""

import numpy as np
import pandas as pd

from congress_platform.timeline.record import Timeline

MARTS = ("bill_actions", "bill_events", "executive_terms")
SIDES = {"Republican": 1, "Democrat": -1}
TELLING = "(?i)ordered to be reported|^Forwarded by|^Rules Committee Res|^At the conclusion"
MINORITY_SEATS = 0.43  # its usual share of a committee
POSTPONED = pd.Timedelta(days=10)


def proceedings(timeline: Timeline, asked: pd.DataFrame) -> pd.DataFrame:
    """By `case`: how committees voted, what the House's rule allows, and how the floor has dealt with it."""
    actions = timeline.facts(
        "bill_actions",
        asked[["case", "bill_id", "day"]],
        ["bill_id"],
        ["sequence", "acted_on", "text"],
        where=f"regexp_matches(text, '{TELLING}')",
    )
    text, case = actions.text.astype("str"), actions.case
    is_rule, is_debate = text.str.startswith("Rules Committee"), text.str.startswith("At the conclusion")
    tally = text.str.extract(r"(\d+) ?- ?(\d+)").astype(float)
    # No tally is a voice vote, except in the Senate's committees, which report "favorably" and never give one.
    nays = (
        (tally[1] / tally.sum(axis=1))
        .fillna(0)
        .where(~is_rule & ~is_debate & ~text.str.contains("favorably"))
    )
    in_full = nays.where(~text.str.startswith("Forwarded")).groupby(case)
    rule = text[is_rule].groupby(case).last()
    debate = text[is_debate & (actions.day - actions.acted_on < POSTPONED)].groupby(case).last()
    passed = timeline.facts(
        "bill_events",
        asked[["case", "bill_id", "day"]],
        ["bill_id"],
        ["sequence", "text"],
        where="event = 'passed'",
    )
    passage = passed.text.astype("str").groupby(passed.case).last()
    return pd.DataFrame(
        {
            "passed_by_voice": passage.str.contains(
                "voice|unanimous consent|without objection", case=False
            ).astype(float),
            "committee_nays": in_full.max(),
            "committee_least_nays": in_full.min(),
            "other_support_committee": (1 - nays.groupby(case).max() / MINORITY_SEATS).clip(0, 1),
            "rule_is_closed": rule.str.contains("closed to amendment|closed rule", case=False).astype(float),
            "rule_is_open": rule.str.contains("open to amendment|open rule", case=False).astype(float),
            "yeas_were_demanded": debate.str.contains("Yeas and Nays were demanded").astype(float),
        }
    )


def executive_side(timeline: Timeline, office: str, days: pd.Series) -> np.ndarray:
    """On each day, 1 if a Republican held the office, -1 if a Democrat did, and otherwise 0."""
    asked = pd.DataFrame({"office": office, "day": days.unique()})
    terms = timeline.facts("executive_terms", asked, ["office"], ["started_on", "party"], in_force=True)
    parties = terms.drop_duplicates("day", keep="last").set_index("day").party
    return parties.map(SIDES).astype(float).reindex(days).fillna(0).to_numpy()
