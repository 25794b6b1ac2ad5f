"""The terms of each bill's titles and body, as introduced."""

import pandas as pd

from congress_platform.features.text.words import terms
from congress_platform.timeline.record import Timeline

BODY_LETTERS = 100_000


def title_terms(title: pd.Series, short_title: pd.Series) -> pd.Series:
    return terms(title.fillna("").astype("str") + " " + short_title.fillna("").astype("str"), pairs=True)


def terms_of_titles(timeline: Timeline) -> pd.DataFrame:
    bills = timeline.query("select bill_id, title, short_title from bills where not is_reserved")
    return bills.assign(terms_found=title_terms(bills.title, bills.short_title))


def terms_of_bodies(timeline: Timeline) -> pd.DataFrame:
    texts = timeline.query("select bill_id, body from bill_texts")
    return texts[["bill_id"]].assign(terms_found=terms(texts.body.str[:BODY_LETTERS]))
