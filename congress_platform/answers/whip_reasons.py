"""Why a member stands where they do, in a few words."""

import numpy as np

from congress_platform.features.votes.habits import HABITS
from congress_platform.models.votes.member_order import NAMES
from congress_platform.models.votes.tally import Count
from congress_platform.models.votes.vote_model import VoteModel
from congress_platform.models.votes.whip import Standing

# Facts, by the feature's sign.
FACTS = {
    "voted_before": ("voted against it last time", "voted for it last time"),
    "has_signed": (None, "signed it"),
    "voted_on_version": ("voted against another version", "voted for another version"),
    "signed_version": (None, "signed another version"),
}
# Tendencies, by the sign of what their features add to the log odds.
TENDENCIES = {
    ("voted_on_similar", "voted_on_committees"): (
        "backs such measures less than the party does",
        "backs such measures more than the party does",
    ),
    ("sponsors_state",): (None, "is from the sponsor's state"),
}
LEAST_EFFECT, WING = 0.5, 0.7


def _habit(wing: float, effect: float, party_is_for: bool) -> str | None:
    """Habits are many and go together, so they speak once."""
    if abs(effect) < LEAST_EFFECT:
        return None
    if (effect > 0) == party_is_for:
        return "tends to vote with most of the party"
    if abs(wing) < WING:
        return "breaks with the party more than most"
    return "is among the party's moderates" if wing < 0 else "is at the party's far end, which often dissents"


def member_reasons(model: VoteModel, standing: Standing, count: Count) -> list[str]:
    """Against the member's own party, in the pattern of support that is likeliest."""
    found, is_lead = [""] * len(standing.members), standing.outlook.is_lead
    for own in (is_lead, ~is_lead):
        if not own.any():
            continue
        share, others = count.chances[own].mean(), count.chances[~own].sum() / max((~own).sum(), 1)
        features = standing.members.loc[own, NAMES]
        effects = (features - features.mean()) * model.order[int(share >= 0.5), int(others >= 0.5)]
        habits = effects[[*HABITS, "wing", "wing_like_signers"]].sum(axis=1).to_numpy()
        said = [
            [words[int(value > 0)] if value else None for value in features[name]]
            for name, words in FACTS.items()
        ]
        said.append([_habit(*pair, share >= 0.5) for pair in zip(features.wing, habits, strict=True)])
        for names, words in TENDENCIES.items():
            added = effects[list(names)].sum(axis=1)
            said.append([words[int(effect > 0)] if abs(effect) >= LEAST_EFFECT else None for effect in added])
        if 0.25 < share < 0.75:
            party = "the party could go either way"
        else:
            party = f"most of the party is likely {'for' if share > 0.5 else 'against'}"
        unsigned = ["has not signed it"] if features.has_signed.mean() > 0.3 else []
        for place, signed, *phrases in zip(np.flatnonzero(own), features.has_signed, *said, strict=True):
            found[place] = "; ".join([*filter(None, phrases), *([] if signed else unsigned)][:2] or [party])
    return found
