"""When one text counts as being in another."""

import numpy as np
import pandas as pd

FEWEST_RUNS = 5
LEAST_SHARE = 0.25  # of a pair that is kept at all
HELD_SHARE, LONG_RUNS = 0.45, 50
FORM_RUNS, FORM_RARITY = 100, 0.9
FEWEST_WORDS, WORD_SHARE = 3, 0.5
NAMED_RUNS = 30  # a text that has lost its titles, and has fewer runs than this left, is known by its name
SHELL_SHARE = 0.1  # a version with less of the first text than this may be another bill


def is_held(pairs: pd.DataFrame) -> pd.Series:
    """A short text needs a larger share of its runs found than a long one.

    Bills that fill in one form with different places or people share most of their runs. So a text that is short, or
    of which mainly the widely used runs are found, must also have most of its rare words found.
    """
    needed = HELD_SHARE + np.maximum(1 / np.sqrt(pairs.runs.clip(lower=1)) - 1 / np.sqrt(LONG_RUNS), 0)
    may_be_a_form = (pairs.runs < FORM_RUNS) | (pairs.rare_share < FORM_RARITY * pairs.share)
    lacks_words = (pairs.words >= FEWEST_WORDS) & (pairs.shared_words <= WORD_SHARE * pairs.words)
    return (pairs.shared_runs >= FEWEST_RUNS) & (pairs.rare_share >= needed) & ~(may_be_a_form & lacks_words)
