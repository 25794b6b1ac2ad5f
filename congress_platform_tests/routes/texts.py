"""Made-up texts of one Congress, matched."""

from itertools import product

import numpy as np
import pandas as pd

from congress_platform.features.routes.overlaps import match_texts

WORDS = ["".join(letters) for letters in product("bdfgklmnprstvz", "aeiou", "bdfgklmnprstvz", "aeiou", "nx")]
START = pd.Timestamp("2015-02-01")


def prose(seed, words=120):
    return " ".join(np.random.default_rng(seed).choice(WORDS, words)) + "."


def day(number):
    return START + pd.Timedelta(days=number)


def matched(texts):
    """`texts` are by names such as `hr1 ih`, and are made a day apart. `hr1 eas part` amends only a part."""
    rows = [
        (f"{bill}-114-{code}", f"{bill}-114", 114, not part, day(n))
        for n, (bill, code, *part) in enumerate(map(str.split, texts))
    ]
    versions = pd.DataFrame(rows, columns=["version_id", "bill_id", "congress", "is_whole", "known_on"])
    overlaps, profiles = match_texts(versions, enumerate(text.encode() for text in texts.values()))
    return overlaps.assign(congress=114), profiles


def held(texts):
    overlaps, _ = matched(texts)
    return {(row.bill_id[:-4], row.holder_id[:-4]) for row in overlaps[overlaps.is_held].itertuples()}
