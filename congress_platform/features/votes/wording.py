"""What the words of a bill, and who files them, say of its politics, learned from earlier Congresses.

Few bills get a vote, but all have signers. So one score is learned from which bills drew signers of both parties, and
another from which got the votes of both.
"""

import numpy as np
import pandas as pd
from scipy import sparse

from congress_platform.core.congresses import last_day
from congress_platform.features.text.regression import fit_ridge
from congress_platform.features.text.words import indicators, unit_rows, vocabulary
from congress_platform.features.votes.measure_votes import PASSAGE
from congress_platform.features.votes.sponsors import signers
from congress_platform.timeline.record import Timeline

PAST_CONGRESSES, DECAY = 5, 0.75
FEWEST_SIGNERS, ENOUGH_SIGNERS = 3, 12
EVEN_SHARE = 0.25  # a bill counts as wholly bipartisan once the smaller party has this share of its signers
PENALTIES = {"wording_signers": 0.5, "wording_votes": 0.25}
LENGTHS = (1.0, 0.7, 0.7)  # of the three vectors of `_documents`
SCORES = list(PENALTIES)


def bill_coalitions(timeline: Timeline, congress: int, votes: pd.DataFrame) -> pd.DataFrame:
    """How far both parties had signed each bill by the Congress's end, and backed it in its first vote."""
    day = pd.Timestamp(last_day(congress))
    asked = timeline.query("select bill_id from bills where congress = ?", congress).assign(day=day)
    signed = signers(timeline, asked).groupby("bill_id").side.agg(["size", "mean"])
    signed = signed[signed["size"] >= FEWEST_SIGNERS]
    first = votes[votes.vote_kind.isin(PASSAGE)].drop_duplicates("bill_id").set_index("bill_id")
    found = {
        "signers": signed["size"],
        "signed_by_both": np.minimum((1 - signed["mean"].abs()) / 2 / EVEN_SHARE, 1),
        "backed_by_both": first[["republican_support", "democratic_support"]].min(axis=1),
    }
    return pd.DataFrame(found).rename_axis("bill_id").reset_index()


def _features(bills: pd.DataFrame, rarity: pd.Series) -> sparse.csr_matrix:
    """Each kind of term as a vector of its own, in which rare terms count for more."""
    weighted = sparse.diags(rarity.to_numpy(float))
    parts = (
        length * unit_rows(indicators(documents, rarity.index) @ weighted)
        for length, documents in zip(LENGTHS, _documents(bills), strict=True)
    )
    return sparse.csr_matrix(sum(parts))


def _documents(bills: pd.DataFrame) -> list[pd.Series]:
    """Title terms; each word again with the sponsor's party; and who sent the bill where, which begin with @."""
    by_party, senders = [], []
    columns = bills[["terms_found", "party", "sponsor_id", "chamber", "committee_ids"]].fillna("")
    for terms, party, sponsor, chamber, committees in columns.itertuples(index=False):
        by_party.append(" ".join(f"{party[:1]}+{word}" for word in terms.split() if "_" not in word))
        places = (f"@{party[:1]}+{place}" for place in (chamber, *committees.split()))
        senders.append(" ".join([f"@{sponsor}/", *places]))
    return [pd.Series(part, dtype="str") for part in (columns.terms_found.tolist(), by_party, senders)]


def fit_wording(past: pd.DataFrame) -> pd.DataFrame:
    """A weight per term and score, from `bill_coalitions` with their metadata. The term "@" is the intercept."""
    counts = pd.concat(vocabulary(documents, fewest=3) for documents in _documents(past))
    rarity = np.log((len(past) + 1) / counts).where(~counts.index.str.startswith("@"), 1.0)
    features = _features(past, rarity)
    recency = DECAY ** (past.congress.max() - past.congress.to_numpy())
    targets = {
        "wording_signers": (
            past.signed_by_both,
            np.minimum(past.signers.to_numpy(float) / ENOUGH_SIGNERS, 1),
        ),
        "wording_votes": (past.backed_by_both, np.ones(len(past))),
    }
    found = {}
    for name, (outcome, weight) in targets.items():
        known = outcome.notna().to_numpy()
        found[name] = fit_ridge(
            features[known], outcome.to_numpy(float)[known], PENALTIES[name], (weight * recency)[known]
        )
    return pd.DataFrame(found).assign(term=[*rarity.index, "@"], rarity=[*rarity, 0.0])


def wording_scores(bills: pd.DataFrame, weights: pd.DataFrame) -> pd.DataFrame:
    """Log odds of being bipartisan, from bills' metadata and `terms_found`. Without weights, 0."""
    is_intercept = weights.term == "@"
    words = weights[~is_intercept].set_index("term")
    scores = _features(bills, words.rarity) @ words[SCORES].to_numpy(float)
    return pd.DataFrame(scores + weights.loc[is_intercept, SCORES].sum().to_numpy(), bills.index, SCORES)
