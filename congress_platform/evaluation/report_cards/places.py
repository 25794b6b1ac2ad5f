"""Each member's place among their peers."""

import pandas as pd

RANKED = ("effectiveness", "effectiveness_any", "bipartisanship", "party_unity", "missed_share")
GROUPS = {"chamber": ["chamber"], "party": ["chamber", "caucus"]}
LEAST_SERVICE = 0.25  # of the Congress so far


def with_places(cards: pd.DataFrame) -> pd.DataFrame:
    """1 is the highest, and equals share a place. Effectiveness grows with time, so it is ranked per day served."""
    places = {}
    for name in RANKED:
        values = cards[name] / cards.share_served if name.startswith("effectiveness") else cards[name]
        values = values.where(cards.share_served >= LEAST_SERVICE).astype(float).round(9)
        for group, keys in GROUPS.items():
            peers = values.groupby([cards[key] for key in keys])
            places[f"{name}_place_in_{group}"] = peers.rank(method="min", ascending=False)
    return cards.round(6).assign(**places)
