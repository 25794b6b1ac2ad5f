"""The rules of the floor: which votes a measure still needs, and what carries each."""

import re
from dataclasses import dataclass, field
from datetime import date

import numpy as np
import pandas as pd

from congress_platform.core.congresses import LAWMAKING_TYPES
from congress_platform.features.bills.kinds import AMENDS_CONSTITUTION, LIMITED_DEBATE
from congress_platform.features.votes.held_votes import NOTICE, SCHEDULING
from congress_platform.timeline.record import Record

MARTS = ("bills", "bill_stages", "bill_events")
THRESHOLDS = {"passage": "1/2", "suspension": "2/3", "cloture": "3/5", "override": "2/3"}
OTHER_CHAMBER = {"house": "senate", "senate": "house"}
SENDS_ON = ("passed", "concurred", "concurred_with_amendment", "disagreed")
DISPOSALS = (
    *SENDS_ON,
    *"failed conference_report_agreed rule_rejected cloture_rejected motion_to_proceed_rejected".split(),
)
ENDINGS = {
    "enacted": "It is law.",
    "veto_overridden": "Both chambers overrode the veto, so it is law.",
    "veto_sustained": "It was vetoed, and the veto was sustained.",
}


@dataclass(frozen=True)
class Vote:
    chamber: str
    procedure: str
    threshold: str


def most_nays(threshold: str, seated: int, wins_ties: bool = False) -> np.ndarray:
    """For each number of yeas, the nays that it overcomes. Cloture takes three fifths of all who sit."""
    yeas = np.arange(seated + 1)
    if threshold == "3/5":
        return np.where(5 * yeas >= 3 * seated, seated, -1)
    return np.where(yeas > 0, yeas // 2 if threshold == "2/3" else yeas - 1 + wins_ties, -1)


def needed(threshold: str, seated: int, absent: int = 0) -> int:
    """Yeas that carry the question if all others vote, without the Vice President."""
    voting = seated - absent
    return {"2/3": -(-2 * voting // 3), "3/5": -(-3 * seated // 5)}.get(threshold, voting // 2 + 1)


@dataclass(frozen=True)
class Progress:
    """How far a measure has come. `events` are its event, chamber and words, in order."""

    bill_id: str
    bill_type: str
    title: str
    stages: set[str] = field(default_factory=set)
    events: list[tuple[str, str | None, str]] = field(default_factory=list)
    idle_in: set[str] = field(default_factory=set)
    """The chambers that have done nothing to schedule it for a month."""
    as_of: date = date.min

    @property
    def origin(self) -> str:
        return "house" if self.bill_type.startswith("h") else "senate"

    @property
    def chambers(self) -> list[str]:
        return (
            [self.origin] if self.bill_type in ("hres", "sres") else [self.origin, OTHER_CHAMBER[self.origin]]
        )

    @property
    def amends_constitution(self) -> bool:
        return self.bill_type.endswith("jres") and bool(
            re.search(AMENDS_CONSTITUTION, self.title, re.IGNORECASE)
        )

    @property
    def goes_to_president(self) -> bool:
        return self.bill_type in LAWMAKING_TYPES and not self.amends_constitution

    @property
    def limited_debate(self) -> str | None:
        """The statute under which the Senate needs no cloture on it, if any."""
        year = re.search(r"reconciliation pursuant to .* for fiscal year (\d{4})", self.title, re.IGNORECASE)
        if year and (self.as_of.year, self.as_of.month) > (int(year[1]), 9):
            return None  # a budget's instructions lapse with its fiscal year
        for statute, (types, words) in LIMITED_DEBATE.items():
            if self.bill_type in types.split() and re.search(words, self.title, re.IGNORECASE):
                return statute
        return None

    @property
    def has_passed_both(self) -> bool:
        return {"passed_house", "passed_senate"} <= self.stages

    def chambers_with(self, event: str, since: str | None = None) -> list[str]:
        """Those that have had the event; with `since`, after the last event of that name."""
        start = max((n for n, (name, *_) in enumerate(self.events) if name == since), default=0)
        return [chamber for name, chamber, _ in self.events[start:] if name == event and chamber]

    @property
    def ending(self) -> str | None:
        """Why no vote is left, if none is."""
        for stage, words in ENDINGS.items():
            if stage in self.stages:
                return words
        if any(name == "pocket_vetoed" for name, *_ in self.events):
            return "It was pocket vetoed, which cannot be overridden."
        if not self.goes_to_president and not self._chambers_left():
            return "It goes to the states." if self.amends_constitution else "It has been agreed to."
        return None

    def _chambers_left(self) -> list[str]:
        if self.stages & {"agreed_by_both", "presented", "vetoed"}:
            return []
        if not self.has_passed_both:
            return [chamber for chamber in self.chambers if f"passed_{chamber}" not in self.stages]
        if self.chambers_with("conference_requested"):
            agreed = self.chambers_with("conference_report_agreed", since="conference_report_filed")
            return [chamber for chamber in self.chambers if chamber not in agreed] or self.chambers
        acted = [chamber for name, chamber, _ in self.events if name in SENDS_ON and chamber]
        return [OTHER_CHAMBER[acted[-1]] if acted else self.origin]

    def leaders_procedure(self, chamber: str) -> str | None:
        """How the chamber is to take it up, if it has been brought to the floor and awaits a vote there."""
        if "vetoed" in self.stages:
            return "override"
        steps: list[tuple[str, str]] = []
        for name, where, text in self.events:
            if where == chamber and name in (*SCHEDULING, *DISPOSALS):
                steps = [] if name in DISPOSALS else [*steps, (name, text)]
        if not steps or chamber in self.idle_in or chamber not in self._chambers_left():
            return None
        if chamber == "senate":
            return "cloture" if steps[-1][0] == "cloture_filed" and not self._has_cloture else "passage"
        named = [text for _, text in steps if "unfinished business" not in text] or [""]
        return "suspension" if re.search("suspen(d|sion of) the rules", named[-1]) else "passage"

    @property
    def _has_cloture(self) -> bool:
        """On the text before the Senate: that on a motion to proceed or an amendment ends no debate on it."""
        steps = [
            (name, text)
            for name, where, text in self.events
            if where == "senate" and name in ("cloture_invoked", *SENDS_ON)
        ]
        return any(
            name == "cloture_invoked" and not re.search("proceed|amendment SA", text)
            for name, text in steps[-1:]
        )

    def vote(self, chamber: str, procedure: str) -> Vote:
        takes_two_thirds = procedure == "passage" and self.amends_constitution
        return Vote(chamber, procedure, "2/3" if takes_two_thirds else THRESHOLDS[procedure])

    def votes_in(self, chamber: str) -> list[Vote]:
        """What it takes for the chamber to pass it, or to override its veto."""
        if "vetoed" in self.stages:
            return [self.vote(chamber, "override")]
        if chamber == "senate":
            procedures = ["passage"] if self.limited_debate or self._has_cloture else ["cloture", "passage"]
            return [self.vote(chamber, procedure) for procedure in procedures]
        return [self.vote(chamber, self.leaders_procedure(chamber) or "passage")]

    def votes_left(self) -> list[Vote]:
        """Those that it must still win. A bill on its way to the President has none."""
        if "vetoed" in self.stages:
            left = [
                chamber for chamber in self.chambers if chamber not in self.chambers_with("override_passed")
            ]
        else:
            left = self._chambers_left()
        return [] if self.ending else [vote for chamber in left for vote in self.votes_in(chamber)]


def read_progress(record: Record, bill_ids: list[str], day: pd.Timestamp) -> list[Progress]:
    """In the order asked. `day` is the data's last."""
    rows = record.query(
        """with asked as (select unnest($1) as bill_id)
        select bill_id, bill_type, coalesce(title, '') as title, coalesce(stages, []) as stages,
            coalesce(events, []) as events, coalesce(lately, []) as lately
        from bills semi join asked using (bill_id)
        left join (select bill_id, list(stage) as stages from bill_stages semi join asked using (bill_id) group by 1)
            using (bill_id)
        left join (
            select bill_id,
                list([event, coalesce(chamber, ''), text] order by sequence, event != 'taken_up', event) as events,
                list(chamber) filter (list_contains($2, event) and acted_on >= $3) as lately
            from bill_events semi join asked using (bill_id) group by 1
        ) using (bill_id)""",
        bill_ids,
        list(SCHEDULING),
        day - NOTICE,
    )
    found = {
        row.bill_id: Progress(
            row.bill_id,
            row.bill_type,
            row.title,
            {*row.stages},
            [*map(tuple, row.events)],
            {*OTHER_CHAMBER} - {*row.lately},
            day.date(),
        )
        for row in rows.itertuples()
    }
    return [found[bill_id] for bill_id in bill_ids]
