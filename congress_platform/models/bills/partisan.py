"""Bills that belong to one party, and what becomes of them in a chamber that the other party holds."""

import numpy as np
import pandas as pd

FEW_ACROSS = 0.1  # share of cosponsors
CLOSE_VOTE = 0.25  # share of nays
CLOSE_MARKUP = 0.3
MANY_COSPONSORS = 20
MANY_FOR_LEADERS = 5
NO_PARTYS_OWN = ["is_appropriation", "is_continuing", "is_defence_bill", "is_naming", "has_limited_debate"]
GRIDLOCK = -1.0  # log odds
POSITION_KEEPS = 0.5


def is_party_position(rows: pd.DataFrame) -> pd.Series:
    """On an issue that divides the parties, and neither its signers nor a vote show that this bill does not."""
    is_one_sided = rows.crossing_now <= FEW_ACROSS * rows.cosponsors_now
    return (rows.on_party_issue > 0) & is_one_sided & ~(rows.passage_nays < CLOSE_VOTE)


def position_share(bills: pd.DataFrame) -> np.ndarray:
    """What a bill keeps of its chance of law at introduction. Too few positions pass for trees to place them."""
    return np.where((bills.on_party_issue > 0) & ~(bills.crossing_share > FEW_ACROSS), POSITION_KEEPS, 1)


def partisanship(rows: pd.DataFrame) -> pd.Series:
    """From 0 to 1, by the vote that passed it. Until then, by its issue, its committee's vote or its signers.

    Signers count by degrees, so that no one signature makes a forecast jump.
    """
    is_leaders = (rows.is_low_number > 0) | (rows.sponsor_leads > 0)
    many = (rows.cosponsors_now / np.where(is_leaders, MANY_FOR_LEADERS, MANY_COSPONSORS)).clip(upper=1)
    one_sided = (2 - rows.crossing_now / (FEW_ACROSS * rows.cosponsors_now.clip(lower=1))).clip(0, 1)
    before_vote = (many * one_sided).mask((rows.markup_nays > CLOSE_MARKUP) | is_party_position(rows), 1)
    return before_vote.where(rows.passage_nays.isna(), (rows.passage_nays >= CLOSE_VOTE).astype(float))


def gridlock_odds(step: str, rows: pd.DataFrame) -> np.ndarray:
    """What the other party's chamber takes from the log odds of a majority's partisan bill; twice for a position.

    The chambers are seldom split, so trees have few examples or none. They start from this and correct it.
    """
    if step != "passed_both":
        return np.zeros(len(rows))
    is_split = (rows.sponsor_in_majority > 0) & (rows.sponsor_party_holds_other == 0)
    applies = is_split & ~(rows[NO_PARTYS_OWN] > 0).any(axis=1)
    return (GRIDLOCK * applies * partisanship(rows) * (1 + is_party_position(rows))).to_numpy(float)
