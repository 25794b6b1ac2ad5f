"""What committees and chambers had done with a bill by a day, and by what margins."""

import numpy as np
import pandas as pd

from congress_platform.features.votes.measure_votes import PASSAGE, in_order_of_date
from congress_platform.timeline.record import Timeline

MARTS = ("bill_actions", "bill_events")
NO_ACTION = "^Introduced in (House|Senate)$|introductory remarks"
EASILY = "(?i)suspend the rules|suspension|unanimous consent|voice vote|without objection"
AMENDED = r"\(Amended\)|, as amended|with (an )?amendments?"
TALLY = r"(?i)(?:nays|vote)[.:]? (?:\(2/3 required\): )?(\d+) ?- ?(\d+)"
YEAS, NAYS = (f"try_cast(regexp_extract(text, '{TALLY}', {n}) as int)" for n in (1, 2))
NAY_SHARE = f"coalesce({NAYS} / nullif({YEAS} + {NAYS}, 0), 0)"  # no tally is a voice vote, or consent
PASSED = "event in ('passed', 'concurred', 'concurred_with_amendment', 'conference_report_agreed')"
ON_FLOOR = "regexp_matches(event, '^(taken_up|rule_reported|rule_adopted|cloture_(filed|invoked)|motion_to_proceed)')"
IS_OWN = "chamber[1] = bill_id[1]"
# The other chamber's actions follow the day of passage, but it can receive the bill on that day.
IS_ACROSS = "(acted_on > passed_on or acted_on = passed_on and starts_with(text, 'Received in'))"


def _any(condition: str) -> str:
    return f"bool_or({condition})::int"


def _says(words: str) -> str:
    return f"regexp_matches(text, '{words}')"


OF_ACTIONS = {
    "last_action_on": "max(acted_on)",
    "action_count": "count(distinct acted_on)",
    "had_markup": _any(_says("(?i)Mark-?up|Forwarded by Subcommittee")),
    "markup_nays": f"max({NAY_SHARE}) filter (starts_with(text, 'Ordered to be Reported'))",
    "was_amended": _any(f"not coalesce({IS_ACROSS}, false) and {_says(AMENDED)}"),
    "across_amended": _any(f"{IS_ACROSS} and {_says(AMENDED)}"),
    "across_step": f"""max(case
        when {_says("(?i)ordered to be reported")} then 3
        when {_says("Reported (by|.Amended|to Senate|with)")} then 4
        when {_says("(?i)hearings? held|mark-?up")} then 2
        when {_says("(?i)referred")} then 1 else 0 end) filter ({IS_ACROSS})""",
}
OF_EVENTS = {
    "on_calendar": _any("event = 'placed_on_calendar'"),
    "across_calendar": _any(f"event = 'placed_on_calendar' and not {IS_OWN}"),
    "was_discharged": _any("event = 'discharged'"),
    "has_petition": _any("event = 'discharge_petition_filed'"),
    "has_rule": _any("event in ('rule_reported', 'rule_adopted')"),
    "cloture_state": """arg_max(case event when 'cloture_invoked' then 2 when 'cloture_filed' then 1 else -1 end,
        (sequence, event)) filter (event in ('cloture_filed', 'cloture_invoked', 'cloture_rejected'))""",
    "floor_on": f"max(acted_on) filter ({ON_FLOOR} and (passed_on is null or not {IS_OWN} or acted_on > passed_on))",
    "passed_easily": _any(f"event = 'passed' and {IS_OWN} and {_says(EASILY)}"),
    "passage_nays": f"arg_max({NAY_SHARE}, sequence) filter (event = 'passed' and {IS_OWN})",
    "exchanges": "count(distinct sequence) filter (regexp_matches(event, '^(concurred|disagreed|receded|conference)'))",
    "overrides": "count(distinct chamber) filter (event = 'override_passed')",
    "house_nays": f"arg_max({NAY_SHARE}, sequence) filter ({PASSED} and chamber = 'house')",
    "senate_nays": f"arg_max({NAY_SHARE}, sequence) filter ({PASSED} and chamber = 'senate')",
}
UNKNOWN_UNTIL_THEN = (
    "last_action_on",
    "floor_on",
    "markup_nays",
    "across_step",
    "passage_nays",
    "house_nays",
    "senate_nays",
)


def procedure_features(timeline: Timeline, asked: pd.DataFrame) -> pd.DataFrame:
    """For each row (bill_id, day, `passed_on`: the day by then on which its own chamber had passed it)."""
    found = timeline.totals(
        "bill_actions", asked, ["bill_id"], OF_ACTIONS, where=f"not {_says(NO_ACTION)}"
    ).join(timeline.totals("bill_events", asked, ["bill_id"], OF_EVENTS))
    found = found.fillna({name: 0 for name in found if name not in UNKNOWN_UNTIL_THEN})
    return found.assign(most_nays=found[["house_nays", "senate_nays"]].max(axis=1))


def presidents_party_nays(asked: pd.DataFrame, votes: pd.DataFrame) -> np.ndarray:
    """The smaller share of the two chambers' last votes, from the Congress's `measure_votes`.

    Rows have bill_id, day, `president` (the President's side), and each chamber's nays, which are 0 for a voice vote.
    """
    votes = in_order_of_date(votes[votes.vote_kind.isin(PASSAGE)])
    pairs = asked.reset_index(names="row").merge(votes)
    last = pairs[(pairs.voted_on <= pairs.day) & (pairs.president != 0)].groupby(["chamber", "row"]).last()
    against = 1 - last.republican_support.where(last.president > 0, last.democratic_support)
    shares = {
        chamber: against[against.index.get_level_values("chamber") == chamber]
        .droplevel("chamber")
        .reindex(asked.index)
        .where(asked[f"{chamber}_nays"] > 0, asked[f"{chamber}_nays"])
        for chamber in ("house", "senate")
    }
    return pd.DataFrame(shares).min(axis=1).to_numpy(float)


def sitting_days(timeline: Timeline, until: pd.Timestamp) -> np.ndarray:
    """The days up to then on which a chamber passed a bill or joint resolution, in order. Pro forma days are not."""
    days = timeline.on(until.date()).query(
        f"""select distinct greatest(acted_on, introduced_on) as day from bill_events join bills using (bill_id)
        where {PASSED} and can_become_law order by day"""
    )
    return days.day.to_numpy("datetime64[D]")
