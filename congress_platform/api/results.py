"""What the answers hold: the same as `--format json`, so days are ISO strings and unknown values are None.

These are the keys that every such answer has; the commands' JSON shows the rest.
"""

from typing import Any, TypedDict

Rows = list[dict[str, Any]]


class Answer(TypedDict):
    is_simulated: bool


class Bill(Answer):
    bill_id: str
    congress: int
    name: str | None
    title: str | None
    sponsor_id: str | None
    stage: str | None
    fate: str | None
    standing: str
    law_number: str | None
    matched: str | None
    namesakes: list[str]
    as_of: str | None
    p_survive: float | None
    p_pass_house: float | None
    p_pass_senate: float | None
    p_enact: float | None
    p_enact_any: float | None
    base_rates: dict[str, float]
    last_action: dict[str, str] | None
    actions: Rows
    committees: Rows
    cosponsors: Rows
    signers: Rows
    roll_calls: Rows
    companions: Rows
    stages: Rows
    events: Rows
    history: Rows
    reasons: Rows
    similar_bills: Rows
    carried_by: Rows
    held_by: Rows
    carries: Rows


class Search(Answer):
    bills: Rows
    total: int
    members: Rows
    suggestion: str | None


class Watch(Answer):
    since: str
    through: str
    bills: Rows
    problems: list[str]


class DraftScore(Answer):
    congress: int
    as_of: str
    sponsor: str
    p_survive: float
    p_enact: float
    base_rates: dict[str, float]
    is_unfamiliar: bool
    reasons: Rows
    alternatives: Rows
    similar_bills: Rows


class Member(Answer):
    legislator_id: str
    label: str
    card: dict[str, Any] | None
    note: str | None
    career: Rows
    posts: Rows
    against_party: Rows
    donors: Rows
    scores: Rows
    committees: Rows
    bills: Rows
    furthest_bills: Rows
    collaborators: Rows
    money: Rows


class Recruits(Answer):
    bill_id: str
    as_of: str
    ending: str | None
    members: Rows


class Count(TypedDict, total=False):
    """Absent where a measure has no vote left."""

    chamber: str
    procedure: str
    yeas_needed: int
    expected_yeas: float
    interval: list[int]
    p_pass: float
    parties: dict[str, dict[str, float]]
    party_issue: str | None


class WhipCount(Answer, Count):
    bill_id: str
    as_of: str
    ending: str | None
    path: Rows
    members: Rows


class Influence(Answer):
    congress: int
    bill_id: str | None
    is_complete: bool
    equilibria_found: int


class Graph(Answer):
    file: str
    nodes: int
    edges: int


class Status(Answer):
    published_at: str | None
    failure: str | None
    congresses: Rows
    sources: Rows
    set_aside: Rows
    checks: Rows


class Export(Answer):
    folder: str
    version: str
    files: list[str]


class Problem(TypedDict):
    count: int
    examples: list[str]


class Scores(Answer):
    kind: str
    rows_read: int
    rows_scored: int
    unknown: Problem
    duplicates: Problem
    empty: Problem
    not_scored: Problem
    left_out: Problem
    scores: Rows
