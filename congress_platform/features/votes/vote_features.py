"""What is known the day before a vote about the measure, the member, and the two together."""

import numpy as np
import pandas as pd

from congress_platform.core.congresses import BILL_KINDS
from congress_platform.features.text.similarity import Weighting, nearest
from congress_platform.features.text.words import terms
from congress_platform.features.votes.feature_names import VOTE_FEATURES
from congress_platform.features.votes.habits import HABITS
from congress_platform.features.votes.measures import RULE_OF_DEBATE
from congress_platform.features.votes.sponsors import signers
from congress_platform.timeline.record import Timeline

PRECEDENT_COLUMNS = (
    "roll_call_id congress chamber voted_on bill_id republican_support democratic_support".split()
)
TOPICS = {
    "is_spending": r"appropriations",
    "is_disapproval": r"disapprov|repeal|nullif",
    "is_budget": r"congressional budget|reconciliation|debt",
    "is_symbolic": r"^(?:recogniz|honor|congratulat|commend|express|support|condemn|celebrat|to designate|to name)",
}


def _by_side(
    rows: pd.DataFrame, name: str, republican: pd.Series, democratic: pd.Series
) -> dict[str, np.ndarray]:
    """A figure of each party as that of the member's own, and of the other."""
    values = [series.reindex(rows.vote).to_numpy(float) for series in (republican, democratic)]
    return {
        f"own_{name}": np.where(rows.side > 0, *values),
        f"other_{name}": np.where(rows.side > 0, *values[::-1]),
    }


def _sponsorship(rows: pd.DataFrame, signed: pd.DataFrame) -> dict[str, object]:
    republicans, democrats = ((signed.side == side).groupby(signed.vote).sum() for side in (1, -1))
    found: dict[str, object] = {**(counts := _by_side(rows, "signers", republicans, democrats))}
    has_signed = (
        rows[["vote", "legislator_id"]]
        .merge(
            signed[["vote", "legislator_id", "is_sponsor"]].drop_duplicates(["vote", "legislator_id"]),
            how="left",
        )
        .is_sponsor.notna()
        .to_numpy()
    )
    found |= {
        "own_share_of_signers": counts["own_signers"]
        / np.maximum(counts["own_signers"] + counts["other_signers"], 1),
        "sponsor_agrees": rows.side
        * signed[signed.is_sponsor].set_index("vote").side.reindex(rows.vote).to_numpy(),
        "has_signed": has_signed,
    }
    for habit in ("crosses_over", "extremity"):  # are the party's signers its moderates, or a cross-section?
        found[f"signers_{habit}"] = (
            rows[habit].where(has_signed).groupby([rows.vote, rows.side]).transform("mean")
        )
    return found


def _committee_vote(timeline: Timeline, asked: pd.DataFrame) -> pd.DataFrame:
    """The share of nays when a committee ordered the bill reported: none for a voice vote."""
    actions = timeline.facts(
        "bill_actions",
        asked,
        ["bill_id"],
        ["sequence", "text"],
        where="text ilike '%ordered to be reported%' or text like 'Rules Committee Resolution%'",
    )
    ordered = actions[~actions.text.str.startswith("Rules Committee")] if len(actions) else actions
    tally = ordered.text.astype("str").str.extract(r"(\d+) ?- ?(\d+)").astype(float)
    nays = (
        (tally[1] / tally.sum(axis=1)).fillna(0).where(~ordered.text.astype("str").str.contains("favorably"))
    )
    return pd.DataFrame(
        {
            "committee_nays": nays.groupby(ordered.vote).max(),
            "committee_acted": actions.groupby("vote").size(),
        }
    )


def _history(
    timeline: Timeline, votes: pd.DataFrame, rows: pd.DataFrame, precedents: pd.DataFrame
) -> dict[str, np.ndarray]:
    """The last decisive votes on the same bill, on an earlier day, here and in the other chamber."""
    earlier = votes[["vote", "bill_id", "chamber", "voted_on"]].merge(
        precedents[PRECEDENT_COLUMNS], on="bill_id", suffixes=("_now", "")
    )
    earlier = earlier[earlier.voted_on < earlier.voted_on_now]
    here, there = (
        earlier[(earlier.chamber == earlier.chamber_now) == same]
        .drop_duplicates("vote", keep="last")
        .set_index("vote")
        for same in (True, False)
    )
    asked = rows[["vote", "legislator_id"]].merge(
        here[["roll_call_id", "congress"]].assign(day=here.voted_on), left_on="vote", right_index=True
    )
    last = (
        timeline.facts("member_votes", asked, ["congress", "roll_call_id", "legislator_id"], ["position"])
        if len(asked)
        else asked.assign(position="")
    )
    return {
        **_by_side(rows, "support_before", here.republican_support, here.democratic_support),
        **_by_side(rows, "support_across", there.republican_support, there.democratic_support),
        "days_since_vote": (here.voted_on_now - here.voted_on).dt.days.reindex(rows.vote).to_numpy(float),
        "voted_before": rows[["vote", "legislator_id"]]
        .merge(last, how="left")
        .position.map({"yea": 1.0, "nay": 0.0})
        .to_numpy(float),
    }


def _likeness(votes: pd.DataFrame, rows: pd.DataFrame, precedents: pd.DataFrame) -> dict[str, np.ndarray]:
    """How the parties took the most similar titles on earlier days, by whether the sponsor was their own."""
    words = terms(votes.title, pairs=True)
    past, congress = terms(precedents.title, pairs=True), votes.congress.iloc[0]
    asked, pool = Weighting(past[precedents.congress < congress], common=0.2).vectors(words, past)
    before = np.searchsorted(
        precedents.voted_on.to_numpy("datetime64[D]"), votes.voted_on.to_numpy("datetime64[D]")
    )
    near = nearest(asked, pool, 12, 0.1, before)
    matched, vote = precedents.iloc[near.match].reset_index(drop=True), votes.vote.to_numpy()[near.row]
    same_procedure = (matched.category == "passage-suspension") == (
        votes.category.to_numpy()[near.row] == "passage-suspension"
    )
    weight = near.similarity**3 * np.where(same_procedure, 1, 0.2)

    def mean(values: pd.Series) -> pd.Series:
        return (weight * values.fillna(0.5)).groupby(vote).sum() / weight.groupby(vote).sum()

    supports = matched[["republican_support", "democratic_support"]]
    return {
        **_by_side(
            rows, "support_for_like", mean(matched.republican_support), mean(matched.democratic_support)
        ),
        "weaker_support_for_like": mean(supports.min(axis=1)).reindex(rows.vote).to_numpy(),
        "likeness": near.similarity.groupby(vote).max().reindex(rows.vote).to_numpy(),
    }


def vote_features(
    timeline: Timeline,
    votes: pd.DataFrame,
    rows: pd.DataFrame,
    precedents: pd.DataFrame,
    signed: pd.DataFrame | None = None,
) -> pd.DataFrame:
    """One row of features per row of `rows`.

    `votes` are one chamber's and Congress's, numbered in `vote`, each with the day before it in `day`. `rows` has a
    member's side, majority status and habits for each. `precedents` are decisive roll calls in order of date.
    """
    asked, title = votes[["vote", "bill_id", "day"]], votes.title.fillna("").astype("str")
    question = votes.question.fillna("").astype("str")
    measure = pd.DataFrame(
        {
            "in_senate": votes.chamber == "senate",
            "under_suspension": votes.category == "passage-suspension",
            "is_cloture": votes.category == "cloture",
            "resolves_differences": question.str.contains(
                "concur(?:ring)? (?:in|with)|to concur|conference report|senate am", case=False
            ),
            "bill_kind": votes.bill_type.map(BILL_KINDS),
            "from_other_chamber": votes.bill_type.str[0] != votes.chamber.str[0],
            "is_rule": (votes.bill_type == "hres") & title.str.contains(RULE_OF_DEBATE, case=False),
            "age": (votes.voted_on - votes.introduced_on).dt.days,
            "title_length": title.str.len(),
            **{name: title.str.contains(pattern, case=False) for name, pattern in TOPICS.items()},
        }
    ).set_axis(votes.vote)
    measure = measure.join(_committee_vote(timeline, asked)).reindex(rows.vote).set_axis(rows.index)
    others = {
        **_sponsorship(rows, signers(timeline, asked) if signed is None else signed),
        **_history(timeline, votes, rows, precedents),
        **_likeness(votes, rows, precedents),
    }
    return (
        pd.concat([rows[["side", "in_majority", *HABITS]], measure], axis=1)
        .assign(**others)[list(VOTE_FEATURES)]
        .astype(np.float32)
    )
