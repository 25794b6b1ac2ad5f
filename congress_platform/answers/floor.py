"""A Congress's chambers and vote model, from a release."""

from congress_platform.answers.published import Release
from congress_platform.features.votes.profiles import EARLIER_CONGRESSES
from congress_platform.models.trees import plain_log_odds
from congress_platform.models.votes.vote_model import VoteModel
from congress_platform.models.votes.whip import MARTS, Floor
from congress_platform.warehouse.tables import lacking


def published_floor(release: Release, congress: int) -> Floor | None:
    """Nothing if the Congress has no members, or no model."""
    members, trees, weights, corrections = (
        release.table(f"whip_{name}", congress) for name in ("members", "trees", "weights", "corrections")
    )
    if members.empty or trees.empty:
        return None
    if not (weights.term == "hard_to_veto").any():
        raise lacking(release.home, "some of the vote model's terms")
    model = VoteModel(trees, weights, corrections, log_odds=plain_log_odds)
    span = congress - EARLIER_CONGRESSES, congress
    rolls, profiles = (release.table(name, *span) for name in ("measure_votes", "measure_profiles"))
    return Floor(release.record(MARTS, *span), model, members, rolls, profiles)
