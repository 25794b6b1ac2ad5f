"""What is known before a vote: about the measure and each party, and about each member.

A *case* is a question that is, or might be, put to a chamber on `voted_on`. Its features are as of `day`.
"""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from congress_platform.core.congresses import BILL_KINDS, first_day
from congress_platform.features.votes import issues, proceedings, signatures
from congress_platform.features.votes.feature_names import (
    MEASURE_FEATURES,
    MEMBER_FEATURES,
    UNSCHEDULED_FEATURES,
)
from congress_platform.features.votes.habits import HABITS
from congress_platform.features.votes.measures import RULE_OF_DEBATE
from congress_platform.features.votes.precedents import Precedents, member_records
from congress_platform.features.votes.profiles import other_versions
from congress_platform.features.votes.roster import DAY, Seats
from congress_platform.timeline.record import Timeline

MARTS = (*signatures.MARTS, *proceedings.MARTS, "member_votes")
SYMBOLIC = (
    r"^(?:an? (?:\w+ )?(?:resolution )?)?(?:recogniz|honor|congratulat|commend|celebrat|commemorat|(?:to )?designat"
    r"|(?:supporting|expressing (?:the )?support (?:for|of)) (?:the )?(?:designation|recognition|goals and ideals)"
    r"|expressing support to designate)"
)
TOPICS = {
    "is_spending": r"appropriations",
    "is_stopgap": r"continuing appropriations|supplemental appropriations",
    "is_on_agreement": r"conference report|senate amendment",
    "is_disapproval": r"disapprov|repeal|nullif",
    "is_budget": r"congressional budget|reconciliation|debt",
    "is_ceremonial": r"^(?:a bill )?to (?:re)?(?:designate|name) "
    r".*(?:facility|building|courthouse|clinic|center|post office)|congressional gold medal|to mint\b",
    "is_accusing": r"^(?:an? (?:\w+ )?resolution )?(?:impeaching|of inquiry|expelling)|\bcensur(?:e|ing)\b"
    r"|in contempt of congress|(?:no|lost) confidence|privileges of the house"
    r"|should (?:immediately )?(?:resign|be removed from (?:office|h(?:is|er) |the .{0,30}committee))"
    r"|^removing a (?:certain )?member from|office of speaker .{0,40}vacant"
    r"|(?:condemning|disapproving of) .{0,40}(?:the president of the united states|the president's)",
    "is_symbolic": SYMBOLIC,
    "is_observance": SYMBOLIC + r".*\b(?:day|week|month)\b",
}
COURTESY = 0.3  # once this share of a party agrees to debate a measure, its next vote is mostly far lower
UNASKED = dict.fromkeys(("on_amendment", "resolves_differences", "on_proceeding"), False) | {
    "offered_by": None
}


@dataclass(frozen=True)
class Background:
    """The tables that features are made from, beside the marts: for this Congress and the two before."""

    profiles: pd.DataFrame
    rolls: pd.DataFrame
    roster: pd.DataFrame


@dataclass(frozen=True)
class Features:
    measures: pd.DataFrame
    """A row per case, in their order, with `lead`, the side of the party behind it, `party_issue` and `is_routine`."""
    members: pd.DataFrame
    """A row per case and member who has served in its chamber."""


def _described(rows: pd.DataFrame, profiles: pd.DataFrame) -> pd.DataFrame:
    rows = rows.merge(profiles.drop(columns="congress").rename(columns={"chamber": "origin"}), how="left")
    is_rule = (rows.bill_type == "hres") & rows.title.str.contains(RULE_OF_DEBATE, case=False)
    return rows.assign(is_rule=is_rule, is_suspension=rows.vote_kind == "suspension")


def _question(timeline: Timeline, cases: pd.DataFrame, lead: np.ndarray) -> pd.DataFrame:
    title, started = cases.title.fillna(""), pd.Timestamp(first_day(cases.congress.iloc[0]))
    found = {
        "in_senate": cases.chamber == "senate",
        **{f"is_{kind}": cases.vote_kind == kind for kind in ("suspension", "cloture", "override")},
        "bill_kind": cases.bill_type.map(BILL_KINDS),
        "from_other_chamber": cases.origin.notna() & (cases.origin != cases.chamber),
        "age": np.log1p((cases.voted_on - cases.introduced_on).dt.days.clip(lower=0)),
        "days_into_congress": (cases.voted_on - started).dt.days,
        "title_length": np.log1p(title.str.len()),
        "lead_is_republican": lead > 0,
        "lead_has_president": lead * proceedings.executive_side(timeline, "president", cases.voted_on - DAY),
        **{name: title.str.contains(pattern, case=False) for name, pattern in TOPICS.items()},
    }
    # A bill's `day` is that of the vote if it was filed then, and that day's actions would give the vote away.
    asked = cases.dropna(subset="bill_id").assign(day=cases.voted_on - DAY)
    return cases.assign(**found).join(proceedings.proceedings(timeline, asked))


def _issues(
    cases: pd.DataFrame, lead: np.ndarray, is_ceremonial: pd.Series
) -> dict[str, pd.Series | np.ndarray]:
    """A rule of debate quotes its bill's title, and is not about that."""
    titles = (cases.title.fillna("") + " " + cases.short_title.fillna("")).mask(cases.is_rule, "")
    issue = issues.party_issues(titles, lead).mask(is_ceremonial)
    return {"party_issue": issue, "is_routine": issues.is_routine(titles) & issue.isna()}


def _record(precedents: Precedents, similar: pd.DataFrame, lead: np.ndarray) -> pd.DataFrame:
    def by_party(pairs: pd.DataFrame) -> pd.DataFrame:
        is_republican, supports = lead[pairs.case] > 0, (pairs.republican_support, pairs.democratic_support)
        return pairs.assign(
            lead=np.where(is_republican, *supports),
            other=np.where(is_republican, *supports[::-1]),
            weaker=np.minimum(*supports),
        ).set_index("case")

    found: dict[str, pd.Series] = {}
    for name, pairs in precedents.latest().items():
        last = by_party(pairs)
        found |= {f"lead_support_{name}": last.lead, f"other_support_{name}": last.other}
        found[f"days_since_{name}"] = np.log1p(last.days_ago)
        found[f"{name}_was_suspension"] = last.vote_kind == "suspension"
        found[f"{name}_only_began_debate"] = last.on_proceeding & (last.weaker > COURTESY)
    near = by_party(similar)
    alike = near.weight * np.where(near.is_alike, 1, 0.05)
    weights = {"similar": near.weight, "alike": alike, "fresh": alike / (1 + near.days_ago / 3) ** 1.5}
    for name, weight in weights.items():
        total = weight.groupby(level=0).sum()
        found[f"{name}_weight"] = np.log(total)
        for party in ("lead", "other", "weaker"):
            found[f"{party}_support_{name}"] = (weight * near[party]).groupby(level=0).sum() / total
    offers = by_party(precedents.offers())
    found |= {
        "offers": np.log1p(offers.groupby(level=0).size()),
        "offers_divided": (offers.lead - offers.other).abs().groupby(level=0).mean(),
        "recent_support": precedents.recent_support(["chamber", "is_suspension", "is_rule"]),
        "recent_committee_support": precedents.recent_support(["chamber", "is_suspension", "committee_id"]),
    }
    cases = pd.RangeIndex(len(lead))
    dissent = [precedents.recent_dissent(party).reindex(cases) for party in ("republican", "democratic")]
    return pd.DataFrame(found, cases).assign(
        lead_support_party_line=1 - np.where(lead > 0, *dissent),
        other_support_party_line=np.where(lead < 0, *dissent),
    )


def vote_features(
    timeline: Timeline, cases: pd.DataFrame, background: Background, sponsors_side: int = 0
) -> Features:
    """`cases` are one Congress's, with `chamber`, `vote_kind`, `voted_on`, `day` and a `bill_id` or `offered_by`.

    With `sponsors_side`, measures keep their number of signers, but all are of that party, and no other version counts.
    """
    asked = {name: value for name, value in UNASKED.items() if name not in cases}
    cases = _described(cases.assign(case=range(len(cases)), **asked), background.profiles)
    seats = Seats(background.roster, cases)
    versions = other_versions(cases, background.profiles, background.rolls)
    signers = signatures.read_signers(timeline, cases, seats)
    if sponsors_side:
        kept = signers.legislator_id.where(signers.side == sponsors_side, signers.legislator_id + " replaced")
        signers, versions = signers.assign(legislator_id=kept, side=sponsors_side), versions[:0]
    signed = signatures.signatures(timeline, cases, seats, signers, versions)
    precedents = Precedents(cases, _described(background.rolls, background.profiles), versions)
    similar = precedents.similar()
    measures = _question(timeline, cases, signed.lead).assign(**signed.of_measure)
    measures = measures.join(_record(precedents, similar, signed.lead))[
        [*MEASURE_FEATURES, *UNSCHEDULED_FEATURES]
    ]

    arrays = signed.of_members | member_records(timeline, seats, precedents, similar, signed.lead)
    cells = np.nonzero(seats.in_chamber)
    members = {
        "case": cells[0],
        "legislator_id": seats.members.array[cells[1]],
        "side": seats.side[cells].astype(np.int8),
        "is_seated": seats.is_seated[cells],
        **{
            name: (seats.of(name) if name in HABITS else arrays[name])[cells].astype(np.float32)
            for name in MEMBER_FEATURES
        },
    }
    subjects = _issues(cases, signed.lead, measures.is_ceremonial)
    measures = measures.astype(np.float32).assign(lead=signed.lead.astype(int), **subjects)
    return Features(measures, pd.DataFrame(members))
