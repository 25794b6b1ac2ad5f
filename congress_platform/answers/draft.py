"""`congress draft`."""

from dataclasses import dataclass, field
from datetime import date
from itertools import product
from pathlib import Path
from typing import Any

import duckdb
import numpy as np
import pandas as pd

from congress_platform.answers.bill_record import FATE
from congress_platform.answers.draft_features import (
    congress_record,
    earlier_outcomes,
    filing_features,
    is_unfamiliar,
)
from congress_platform.answers.lookup import Members, find_committee
from congress_platform.answers.published import Release
from congress_platform.core.errors import UserError
from congress_platform.core.home import Home
from congress_platform.features.bills.filing import Filing
from congress_platform.features.text.bill_terms import BODY_LETTERS
from congress_platform.features.text.words import terms
from congress_platform.features.votes.sponsors import with_terms
from congress_platform.models.bills.backtests import at_pace, in_time, tree_chances
from congress_platform.models.bills.body import adjust
from congress_platform.models.bills.introduction import TARGETS
from congress_platform.models.bills.pace import pace_shift
from congress_platform.models.reasons import about
from congress_platform.models.reasons.effects import odds
from congress_platform.models.reasons.reasons import introduction_reasons
from congress_platform.sources.user_files import read_sheets
from congress_platform.timeline.record import Record
from congress_platform.warehouse.tables import published, records

MOST_ALTERNATIVES = 24
CAUTION = "These are associations in past Congresses. Changing a draft to raise its score need not raise its chances."
TABLES = (
    "bills",
    "bill_outcomes",
    "congresses",
    "legislators",
    "legislator_terms",
    "committees",
    "referrals",
    "law_routes",
)


@dataclass(frozen=True)
class Draft:
    title: str
    sponsors: list[str]
    committees: list[str]
    cosponsors: list[str]
    short_title: str | None = None
    text: Path | None = None
    is_joint_resolution: bool = False
    other_committees: list[str] = field(default_factory=list)
    """Each is compared with the referral to `committees`."""
    on_first_day: bool = False


def _body(path: Path | None) -> pd.Series:
    text = "\n".join(read_sheets(path)).strip()[:BODY_LETTERS] if path else ""
    if path and not text:
        raise UserError(f"{path} is empty.")
    return terms(pd.Series([text])) if text else pd.Series([None], dtype="str")


def _day(database: duckdb.DuckDBPyConnection, congress: int, on_first_day: bool) -> date:
    """The Congress's first day is the first on which a measure was filed."""
    [(last, first)] = database.execute(
        """select least(complete_through, ended_on - 1), (select min(introduced_on) from bills where congress = $1)
        from congresses where congress = $1""",
        [congress],
    ).fetchall()
    return first if on_first_day and first else last


def _alternatives(
    database: duckdb.DuckDBPyConnection, draft: Draft, congress: int, day: date
) -> list[dict[str, Any]]:
    """Each sponsor with each referral, with ids and names."""
    serving = records(
        database,
        "from legislator_terms where congress = $1 and started_on <= $2 and coalesce(ended_on > $2, true)",
        congress,
        day,
    )
    chambers = {row["legislator_id"]: row["chamber"] for row in serving}
    everyone, found = Members(database, chambers, "sitting member", day), {}
    referrals = [draft.committees, *([name] for name in draft.other_committees)]
    if len(draft.sponsors) * len(referrals) > MOST_ALTERNATIVES:
        raise UserError(f"One call compares at most {MOST_ALTERNATIVES} pairs of a sponsor and a committee.")
    for sponsor, referral in product(map(everyone.find, draft.sponsors), referrals):
        chamber = chambers[sponsor]
        colleagues = Members(
            database, {key for key in chambers if chambers[key] == chamber}, f"{chamber.title()} member", day
        )
        cosponsors = [key for key in dict.fromkeys(map(colleagues.find, draft.cosponsors)) if key != sponsor]
        rows = (find_committee(database, name, chamber, congress) for name in referral)
        committees = {row["committee_id"]: row["committee_name"] for row in rows}
        found[sponsor, *sorted(committees)] = {
            "chamber": chamber,
            "signer_ids": [sponsor, *cosponsors],
            "committee_ids": list(committees),
            "sponsor": everyone.label(sponsor),
            "cosponsors": [everyone.label(key) for key in cosponsors],
            "committees": list(committees.values()),
        }
    return list(found.values())


def _filing(
    record: Record, draft: Draft, alternatives: list[dict[str, Any]], congress: int, day: date
) -> Filing:
    """The ids begin as a real one's of that chamber would."""
    rows = pd.DataFrame(alternatives).assign(congress=congress, day=pd.Timestamp(day).as_unit("us"))
    kinds = (
        {"house": "hjres", "senate": "sjres"} if draft.is_joint_resolution else {"house": "hr", "senate": "s"}
    )
    rows["bill_type"] = rows.chamber.map(kinds)
    rows["bill_id"] = rows.bill_type + (rows.index + 99_000).astype("str") + f"-{congress}"
    asked = rows[["bill_id", "congress", "chamber", "day"]]
    bills = asked.assign(
        bill_type=rows.bill_type,
        number=99_000,
        introduced_on=rows.day,
        sponsor_id=rows.signer_ids.str[0].astype("str"),
        title=draft.title,
        short_title=draft.short_title,
        is_original_measure=False,
    )
    signed = asked.join(rows.signer_ids.explode().astype("str").rename("legislator_id"))
    referrals = asked.join(rows.committee_ids.explode().astype("str").rename("committee_id"))
    signed = signed.assign(is_sponsor=~signed.index.duplicated()).reset_index(drop=True)
    return Filing(bills, referrals.reset_index(drop=True), with_terms(record, signed))


def _forecast(release: Release, bills: pd.DataFrame, body: pd.Series) -> tuple[np.ndarray, pd.DataFrame]:
    """The chances, as for a bill filed that day, and their reasons."""
    names = ("bill_trees", "body_weights", "closing_rates", "pace_weights", "bill_base_rates", "word_weights")
    trees, weights, closing, pace, rates, words = (
        release.table(name, bills.congress.iloc[0]) for name in names
    )
    unread = tree_chances(bills, trees)
    read, shift = (
        adjust(unread, body.repeat(len(bills)), weights),
        pace_shift(bills, bills.introduced_on, pace),
    )
    chances = at_pace(in_time(read, bills, closing), shift)
    bills = bills.assign(text_shift=odds(read[:, 0]) - odds(unread[:, 0]), pace_shift=shift)
    usual = rates.pivot(index="bill_type", columns="target", values="rate")
    reasons = (
        introduction_reasons(
            bills.assign(chance=chances[:, n], usual=bills.bill_type.map(usual[target])),
            target,
            trees,
            closing,
            words,
        )
        for n, target in enumerate(TARGETS)
    )
    return chances, pd.concat(reasons)


def _fates(database: duckdb.DuckDBPyConnection, similar: list[tuple[str, float]]) -> list[dict[str, Any]]:
    rows = records(
        database,
        f"select bill_id, {FATE} as fate, title from bills join bill_outcomes using (bill_id) "
        "where list_contains(?, bill_id)",
        [bill_id for bill_id, _ in similar] or [""],
    )
    by_id = {row["bill_id"]: row for row in rows}
    return [{**by_id[bill_id], "similarity": similarity} for bill_id, similarity in similar]


def score_draft(home: Home, draft: Draft) -> dict[str, Any]:
    """The first sponsor and referral in full, and each under `alternatives`."""
    if not draft.title.strip():
        raise UserError("--title is empty.")
    release, body = Release(home), _body(draft.text)
    rates = release.table("bill_base_rates")
    if rates.empty:
        raise UserError("A draft can be scored only once an earlier Congress that has ended is loaded.")
    congress = int(rates.congress.max())
    record, outcomes = congress_record(release, congress), earlier_outcomes(release, congress)
    with published(home, *TABLES) as database:
        day = _day(database, congress, draft.on_first_day)
        alternatives = _alternatives(database, draft, congress, day)
        filing = _filing(record, draft, alternatives, congress, day)
        features, similar, companions = filing_features(release, filing, outcomes)
        first = similar[similar.bill_id == features.bill_id[0]]
        similar_bills = _fates(database, list(zip(first.similar_bill_id, first.similarity, strict=True)))
    bills = about.describe(record, filing, features, similar, outcomes, companions)
    chances, reasons = _forecast(release, bills, body)
    scored = [
        {name: alternative[name] for name in ("sponsor", "cosponsors", "committees")}
        | {
            "p_survive": survive,
            "p_enact": enact,
            "is_provisional": not bill.has_roster,
            "reasons": reasons.loc[
                reasons.bill_id == bill.bill_id, ["target", "phase", "reason", "effect", "points"]
            ].to_dict("records"),
        }
        for alternative, bill, (survive, enact) in zip(alternatives, bills.itertuples(), chances, strict=True)
    ]
    usual = rates[(rates.congress == congress) & (rates.bill_type == bills.bill_type[0])]
    return {
        "title": draft.title,
        "congress": congress,
        "as_of": day,
        "days_left": int(bills.days_left[0]),
        **scored[0],
        "alternatives": scored,
        "base_rates": dict(zip(usual.target, usual.rate, strict=True)),
        "is_unfamiliar": is_unfamiliar(release, bills.iloc[0]),
        "similar_bills": similar_bills,
        "caution": CAUTION,
    }
