"""The features of bills that have not been filed, from the code that makes those of filed ones."""

from concurrent.futures import ThreadPoolExecutor

import pandas as pd

from congress_platform.answers.published import Release
from congress_platform.core.congresses import LIKE
from congress_platform.features.bills import context
from congress_platform.features.bills.filing import Filing
from congress_platform.features.bills.metadata import describe
from congress_platform.features.bills.text_features import in_order_of_filing, text_features
from congress_platform.features.bills.track_records import PAST_CONGRESSES
from congress_platform.features.bills.word_scores import word_scores
from congress_platform.features.text.bill_terms import title_terms
from congress_platform.models.reasons import about
from congress_platform.timeline import outcomes
from congress_platform.timeline.record import Record

ABOUT = "bill_id congress bill_type introduced_on title terms_found committee_ids has_roster".split()
FAMILIAR_SHARE = 0.5  # of a title's longer words


def congress_record(release: Release, congress: int) -> Record:
    return release.record([*context.MARTS, *about.MARTS], congress, congress)


def earlier_outcomes(release: Release, congress: int) -> pd.DataFrame:
    return outcomes.training_outcomes(
        release.record(outcomes.MARTS, congress - PAST_CONGRESSES, congress - 1)
    )


def filing_features(
    release: Release, filing: Filing, known: pd.DataFrame
) -> tuple[pd.DataFrame, pd.DataFrame, pd.DataFrame]:
    """Features, similar bills and companions, as if each bill alone had joined the Congress's own.

    `known` are the earlier Congresses' outcomes.
    """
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
    current, past = titled[titled.congress == congress].reset_index(drop=True), titled.merge(known)
    snapshots = release.table("member_snapshots", congress)
    factors = release.table("member_factors", congress - 1), release.table("roll_call_factors", congress - 1)

    def in_context(bill_id: str) -> pd.DataFrame:
        alone = Filing(
            *(
                rows[rows.bill_id == bill_id].reset_index(drop=True)
                for rows in (bills, filing.referrals, filing.signed)
            )
        )
        joined = pd.concat(
            [current, listed[(listed.bill_id == bill_id) & ~listed.bill_id.isin(current.bill_id)]]
        )
        return context.context_features(record, alone, joined, past, snapshots, factors)

    with ThreadPoolExecutor(1) as pool:
        contexts = pool.map(in_context, bills.bill_id)
        scores = word_scores(listed, release.table("word_weights").set_index("term"))
        words, similar, companions = text_features(record, listed, current, past, scores)
    return listed[ABOUT].join(pd.concat(contexts).join(words), on="bill_id"), similar, companions


def is_unfamiliar(release: Release, bill: pd.Series) -> bool:
    """Whether no earlier title is like the bill's, and most of its words are rare in titles or new."""
    words = [term for term in bill.terms_found.split() if "_" not in term and len(term) > 3]
    known = release.table("word_weights").term.isin(words).sum()
    return bool(known <= FAMILIAR_SHARE * len(words) and not bill.likest_similarity >= LIKE)
