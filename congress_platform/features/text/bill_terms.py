"""The terms of each bill's titles and body, as introduced."""

from functools import partial

import pandas as pd

from congress_platform.tables.table import Inputs
from congress_platform.features.text.words import terms
from congress_platform.timeline.record import Record

BODY_LETTERS = 100_000


def title_terms(title: pd.Series, short_title: pd.Series) -> pd.Series:
    return terms(title.fillna("").astype("str") + " " + short_title.fillna("").astype("str"), pairs=True)


def _of_congress(record: Record, congress: int) -> dict[str, pd.DataFrame]:
    bills = record.query(
        "select bill_id, congress, title, short_title from bills where congress = ? and not is_reserved",
        congress,
    )
    texts = record.query(
        f"select bill_id, congress, left(body, {BODY_LETTERS}) as body from bill_texts where congress = ?",
        congress,
    )
    texts = texts[texts.bill_id.isin(bills.bill_id)]
    return {
        "title_terms": bills[["bill_id", "congress"]].assign(
            terms_found=title_terms(bills.title, bills.short_title)
        ),
        "body_terms": texts[["bill_id", "congress"]].assign(terms_found=terms(texts.body)),
    }


def bill_terms(inputs: Inputs) -> dict[str, pd.DataFrame]:
    return inputs.per_congress(
        inputs.record.query("select distinct congress from bills").congress,
        partial(_of_congress, inputs.record),
    )
