"""Who signed a measure or another version of it, and who could have and did not.

The `lead` party is the one with most signers, or else the sponsor's. The `other` party is the other.
"""

from dataclasses import dataclass

import numpy as np
import pandas as pd
from scipy.special import ndtr

from congress_platform.features.votes.roster import Seats
from congress_platform.features.votes.sponsors import signers
from congress_platform.timeline.record import Timeline

MARTS = ("bills", "cosponsorships", "legislator_terms", "referrals", "committee_seats")


@dataclass(frozen=True)
class Signatures:
    lead: np.ndarray
    """For each case, 1 for the Republicans and -1 for the Democrats."""
    of_measure: dict[str, np.ndarray]
    of_members: dict[str, np.ndarray]


def _mean(values: np.ndarray, among: np.ndarray, shrinkage: float = 0.0) -> np.ndarray:
    with np.errstate(invalid="ignore"):
        return (values * among).sum(axis=1) / (among.sum(axis=1) + shrinkage)


def _neighbours(signers: np.ndarray, state: np.ndarray) -> np.ndarray:
    """For each case, the signers from its two best-represented states, less one for each of those."""
    counts = np.zeros((len(signers), int(state.max(initial=0)) + 1))
    np.add.at(counts, (np.nonzero(signers)[0], state[signers].astype(int)), 1)
    return (np.sort(counts)[:, -2:] - 1).clip(0).sum(axis=1)


def _without_rivals(elsewhere: pd.DataFrame, cases: pd.DataFrame, lead: np.ndarray) -> pd.DataFrame:
    """A namesake that the other party filed in the same chamber and Congress is a rival, and lends no signers."""
    case = elsewhere.case.to_numpy(int)
    own = cases.iloc[case].set_axis(elsewhere.index)
    is_beside = (own.origin == elsewhere.chamber) & (own.congress == elsewhere.congress)
    is_opposed = elsewhere.is_sponsor.astype(bool) & (elsewhere.side == -lead[case]) & is_beside
    return elsewhere[~is_opposed.groupby([elsewhere.case, elsewhere.bill_id]).transform("any")]


def read_signers(timeline: Timeline, cases: pd.DataFrame, seats: Seats) -> pd.DataFrame:
    """An amendment's one signer is whoever offered it."""
    offers = cases.dropna(subset="offered_by")
    column = seats.members.get_indexer(offers.offered_by)
    offered = pd.DataFrame(
        {
            "case": offers.case,
            "legislator_id": offers.offered_by,
            "side": np.where(column >= 0, seats.side[offers.case, column], 0),
            "is_sponsor": True,
        }
    )
    signed = signers(timeline, cases[["case", "bill_id", "day"]].dropna())
    return pd.concat([signed[offered.columns], offered]).drop_duplicates(["case", "legislator_id"])


def _committee_leaders(
    timeline: Timeline, cases: pd.DataFrame, seats: Seats
) -> tuple[np.ndarray, np.ndarray]:
    """The members of the committees of referral, and each party's first among them."""
    asked = cases[["case", "bill_id", "congress", "day"]].dropna()
    referred = timeline.facts("referrals", asked, ["bill_id"], ["committee_id"], where="not is_subcommittee")
    keys = ["congress", "committee_id"]
    rosters = timeline.facts(
        "committee_seats", referred[[*keys, "day"]].drop_duplicates(), keys, ["legislator_id", "rank"], True
    )
    seated = referred.merge(rosters)
    return seats.marked(seated), seats.marked(seated[seated["rank"] == 1])


def signatures(
    timeline: Timeline, cases: pd.DataFrame, seats: Seats, signed: pd.DataFrame, versions: pd.DataFrame
) -> Signatures:
    size = len(cases)
    leaning = np.bincount(
        signed.case.astype(int), signed.side * (1 + 0.5 * signed.is_sponsor.astype(float)), size
    )
    majority = np.where((seats.side * seats.of("in_majority") * seats.in_chamber).sum(axis=1) > 0, 1, -1)
    # A motion to recommit is the minority's; a measure without signers, the majority's.
    lead = np.where(leaning != 0, np.sign(leaning), majority * np.where(cases.vote_kind == "recommit", -1, 1))
    elsewhere = signers(timeline, versions.rename(columns={"version_id": "bill_id"}))
    elsewhere = _without_rivals(elsewhere, cases, lead)
    everyone = pd.concat([signed, elsewhere[signed.columns]]).drop_duplicates(["case", "legislator_id"])

    found = {"lead_in_majority": lead == majority}
    for prefix, rows in (("", signed), ("all_", everyone)):
        case = rows.case.to_numpy(int)
        own, other = (np.bincount(case, rows.side * lead[case] == side, size) for side in (1, -1))
        found |= {
            f"{prefix}lead_signers": np.log1p(own),
            f"{prefix}other_signers": np.log1p(other),
            f"{prefix}signer_balance": np.log((other + 0.3) / (own + 0.7)),
        }
    has_signed, signed_any = seats.marked(signed), seats.marked(everyone)
    sponsor = seats.marked(signed[signed.is_sponsor.astype(bool)])
    is_lead, is_other = seats.side == lead[:, None], seats.side == -lead[:, None]
    wing, state = seats.of("wing"), seats.of("state_code")
    on_committee, leads_committee = _committee_leaders(timeline, cases, seats)
    lead_signers = signed_any & is_lead
    sits_across = ~seats.in_chamber & (seats.of("is_seated") > 0)
    # A neighbour's signature says little of the lead party, and a moderate's little of the other.
    unlisted = np.bincount(signed.case.astype(int), ~signed.legislator_id.isin(seats.members), size)
    heads = has_signed & leads_committee & is_lead
    found |= {
        "lead_backers": np.log1p(lead_signers.sum(axis=1) - _neighbours(lead_signers, state) + unlisted),
        "other_backers": np.log1p((np.minimum(2 * ndtr(wing), 1) * (signed_any & is_other)).sum(axis=1)),
        "lead_signed": _mean(signed_any, is_lead & seats.is_seated, 1e-9),
        "lead_signed_across": _mean(signed_any, is_lead & sits_across, 1e-9),
        "other_signed": _mean(signed_any, is_other & seats.is_seated, 1e-9),
        "sponsor_wing": _mean(wing, sponsor, 1e-9),
        "signers_wing": _mean(wing, lead_signers, 0.5),
        "signers_tilt": _mean(wing, lead_signers, 1e-9)
        - _mean(wing, is_lead & ~signed_any & seats.is_seated, 5),
        "other_signers_wing": _mean(wing, signed_any & is_other, 1),
        "lead_committee_head": heads.any(axis=1),
        "committee_heads_bill": np.maximum(
            (heads & sponsor).any(axis=1), np.minimum(2 * _mean(heads, has_signed & is_lead, 1e-9), 1)
        ),
        "other_committee_head": (has_signed & leads_committee & is_other).any(axis=1),
        "other_committee_signed": _mean(has_signed, on_committee & is_other, 1),
    }
    home_state = np.where(sponsor.any(axis=1), _mean(state, sponsor, 1e-9).round(), -1)
    members = {
        "has_signed": has_signed,
        "signed_version": signed_any & ~has_signed,
        "sponsors_state": state == home_state[:, None],
        "on_its_committee": on_committee,
        "wing": wing,
        "wing_like_signers": wing * np.where(is_lead, found["signers_wing"][:, None], 0),
    }
    return Signatures(lead, found, members)
