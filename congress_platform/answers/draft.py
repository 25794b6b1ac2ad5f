"""`congress draft`."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from congress_platform.answers.bill import fates
from congress_platform.answers.lookup import Members, find_committee
from congress_platform.answers.published import Release
from congress_platform.core.errors import UserError
from congress_platform.core.home import Home
from congress_platform.features.bills.context import MARTS, context_features
from congress_platform.features.bills.feature_names import FEATURES
from congress_platform.features.bills.filing import Filing
from congress_platform.features.bills.metadata import describe, has_roster
from congress_platform.features.bills.text_features import (
    in_order_of_filing,
    text_features,
)
from congress_platform.features.bills.track_records import PAST_CONGRESSES
from congress_platform.features.bills.word_scores import word_scores
from congress_platform.features.text.bill_terms import BODY_LETTERS, title_terms
from congress_platform.features.text.words import terms
from congress_platform.features.votes.sponsors import with_terms
from congress_platform.models.bills.body import adjust
from congress_platform.models.bills.introduction import combine
from congress_platform.models.bills.reasons import strongest
from congress_platform.models.trees import contributions
from congress_platform.sources.user_files import read_sheets
from congress_platform.timeline.outcomes import training_outcomes
from congress_platform.timeline.record import Record
from congress_platform.warehouse.tables import published, records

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
    sponsor: str
    committees: list[str]
    cosponsors: list[str]
    short_title: str | None = None
    text: Path | None = None
    is_joint_resolution: bool = False


def congress_record(release: Release, congress: int) -> Record:
    return release.record([*MARTS, "bill_stages"], congress, congress)


def earlier_outcomes(release: Release, congress: int) -> pd.DataFrame:
    return training_outcomes(release.record(["bill_outcomes", "congresses"], 0, congress - 1))


def filing_features(
    release: Release, filing: Filing, outcomes: pd.DataFrame
) -> tuple[pd.DataFrame, pd.DataFrame]:
    """A filing's features and similar bills, as if it were among the Congress's own."""
    congress, bills = filing.congress, filing.bills
    record = congress_record(release, congress)
    listed = describe(record, bills, filing.referrals).assign(
        terms_found=title_terms(bills.title, bills.short_title)
    )
    titled = in_order_of_filing(
        *(
            release.table(name, congress - PAST_CONGRESSES, congress)
            for name in ("bill_metadata", "title_terms")
        )
    )
    current, past = titled[titled.congress == congress].reset_index(drop=True), titled.merge(outcomes)
    with ThreadPoolExecutor() as pool:
        context = pool.submit(
            context_features,
            record,
            filing,
            pd.concat([current, listed[~listed.bill_id.isin(current.bill_id)]]),
            past,
            release.table("member_snapshots", congress),
            (release.table("member_factors", congress - 1), release.table("roll_call_factors", congress - 1)),
        )
        scores = word_scores(listed, release.table("word_weights").set_index("term"))
        words, similar = text_features(record, listed, current, past, scores)
    return context.result().join(words).rename_axis("bill_id").reset_index(), similar


def _body(path: Path | None) -> pd.Series:
    text = "\n".join(read_sheets(path)).strip()[:BODY_LETTERS] if path else ""
    if path and not text:
        raise UserError(f"{path} is empty.")
    return terms(pd.Series([text])) if text else pd.Series([None], dtype="str")


def score_draft(home: Home, draft: Draft) -> dict[str, Any]:
    if not draft.title.strip():
        raise UserError("--title is empty.")
    release, body = Release(home), _body(draft.text)
    trees = release.table("bill_trees")
    if trees.empty:
        raise UserError("A draft can be scored only once an earlier Congress that has ended is loaded.")
    congress = int(trees.congress.max())
    record, outcomes = congress_record(release, congress), earlier_outcomes(release, congress)
    with published(home, *TABLES) as database:
        [(day,)] = database.execute(
            "select least(complete_through, ended_on - 1) from congresses where congress = ?", [congress]
        ).fetchall()
        serving = records(
            database,
            "from legislator_terms where congress = $1 and started_on <= $2 and coalesce(ended_on > $2, true)",
            congress,
            day,
        )
        chambers = {row["legislator_id"]: row["chamber"] for row in serving}
        everyone = Members(database, chambers, "sitting member")
        sponsor = everyone.find(draft.sponsor)
        chamber = chambers[sponsor]
        colleagues = Members(
            database, {key for key in chambers if chambers[key] == chamber}, f"{chamber.title()} member"
        )
        cosponsors = [key for key in dict.fromkeys(map(colleagues.find, draft.cosponsors)) if key != sponsor]
        committees = {
            row["committee_id"]: row["committee_name"]
            for row in (find_committee(database, name, chamber, congress) for name in draft.committees)
        }
        asked = pd.DataFrame(
            {
                "bill_id": ["draft"],
                "congress": congress,
                "chamber": chamber,
                "day": pd.Timestamp(day).as_unit("us"),
            }
        )
        kind = chamber[0] + ("jres" if draft.is_joint_resolution else "r" if chamber == "house" else "")
        bills = asked.assign(
            bill_type=kind,
            number=99_999,
            introduced_on=asked.day,
            sponsor_id=sponsor,
            title=draft.title,
            short_title=draft.short_title,
            is_original_measure=False,
        )
        signed = asked.merge(
            pd.DataFrame(
                {"legislator_id": [sponsor, *cosponsors], "is_sponsor": [True] + [False] * len(cosponsors)}
            ),
            how="cross",
        )
        filing = Filing(
            bills,
            asked.merge(pd.DataFrame({"committee_id": list(committees)}), how="cross"),
            with_terms(record, signed),
        )
        features, similar = filing_features(release, filing, outcomes)
        similar_bills = fates(database, list(zip(similar.similar_bill_id, similar.similarity, strict=True)))
    seated = bool(has_roster(record, bills).iloc[0])
    fits = list(
        trees[
            (trees.congress == congress) & (trees.model == ("full" if seated else "no_roster"))
        ].itertuples()
    )
    odds = {
        fit.part: contributions(fit.trees, features[fit.feature_names.split()].to_numpy(np.float32)).sum(
            axis=1
        )
        for fit in fits
    }
    [(survive, enact)] = adjust(combine(odds, features), body, release.table("body_weights", congress))
    reasons = [
        strongest(features, fit.trees, fit.feature_names.split(), FEATURES).assign(
            target=fit.part, phase="introduction"
        )
        for fit in reversed(fits)
        if fit.part != "enacted_once_out"
    ]
    rates = outcomes.query("bill_id.str.match(@pattern)", local_dict={"pattern": rf"{kind}\d"})
    return {
        "title": draft.title,
        "congress": congress,
        "as_of": day,
        "sponsor": everyone.label(sponsor),
        "cosponsors": [everyone.label(key) for key in cosponsors],
        "committees": list(committees.values()),
        "p_survive": survive,
        "p_enact": enact,
        "base_rates": {
            target: rates[target].astype(float).mean()
            for target in ("survived_committee", "enacted")
            if len(rates)
        },
        "is_provisional": not seated,
        "reasons": pd.concat(reasons)[["target", "phase", "reason", "effect"]].to_dict("records"),
        "similar_bills": similar_bills,
        "caution": (
            "These are associations in past Congresses. Changing a draft to raise its score need not "
            "raise its chances."
        ),
    }
