"""Why the paper's gains from text do not reproduce: the same models, with and without facts from after introduction.

These are scores of deliberate leaks. They feed no forecast, and their predictions are not kept.
"""

import numpy as np
import pandas as pd

from congress_platform.evaluation.metrics import Metrics
from congress_platform.evaluation.scores import score
from congress_platform.features.text.bill_terms import BODY_LETTERS
from congress_platform.features.text.similarity import Weighting
from congress_platform.features.text.words import terms
from congress_platform.models.bills.backtests import FEWEST_ROWS
from congress_platform.studies.yano.model import Yano
from congress_platform.timeline.record import Record

MARTS = (
    "bills",
    "bill_versions",
    "later_texts",
    "roll_calls",
    "member_votes",
    "referrals",
    "committee_seats",
)
TASK, TESTED, FOLDS = "yano_hindsight", 3, 5
INVERSE_PENALTY = 0.1  # what tuning mostly picks
BIN = 0.02
# How sharply a past bill is drawn by its likeness, and whether the bill's own Congress is among those drawn from.
PROXIES = {"as_written": (1, False), "sharp": (20, False), "sharp_with_own_congress": (20, True)}
VOTES = """
    select bill_id, congress, legislator_id, if(position = 'yea', 1, -1) as vote from (
        select distinct on (bill_id) bill_id, roll_call_id from roll_calls
        where chamber = 'house' and category in ('passage', 'passage-suspension')
        order by bill_id, voted_on desc, number desc
    ) join member_votes using (roll_call_id)
    where position in ('yea', 'nay') and legislator_id in (select legislator_id from committee_seats where is_chair)
"""
CHAIRS = """
    select bill_id, min(legislator_id) as chair from bills join referrals using (bill_id, chamber)
    join committee_seats using (congress, committee_id)
    where is_chair and not is_subcommittee and greatest(referred_on, started_on) <= introduced_on
        and coalesce(ended_on > introduced_on, true)
    group by bill_id
"""
LAST_TEXTS = f"""
    select bill_id, arg_max(left(body, {BODY_LETTERS}), (made_on, version_id)) as body
    from later_texts join bill_versions using (version_id, bill_id, congress)
    where congress = ? and version != 'enr' and made_on is not null group by bill_id
"""


def chair_proxies(bills: pd.DataFrame, votes: pd.DataFrame, sharpness: float, sees_own: bool) -> pd.Series:
    """The chance that each bill's chair voted yea on a bill drawn in proportion to exp(sharpness x cosine)."""
    titles, found = bills.set_index("bill_id").title, pd.Series(np.nan, bills.index)
    for congress, own in bills.groupby("congress"):
        pool = votes[(votes.congress < congress + sees_own) & votes.bill_id.isin(titles.index)]
        matrix = pool.pivot_table(index="legislator_id", columns="bill_id", values="vote", fill_value=0)
        if len(own := own[own.chair.isin(matrix.index)]):
            asked, voted = Weighting(titles[matrix.columns]).vectors(own.title, titles[matrix.columns])
            weights, cast = np.exp(sharpness * (asked @ voted.T).toarray()), matrix.loc[own.chair].to_numpy()
            found[own.index] = (weights * (cast > 0)).sum(axis=1) / (weights * (cast != 0)).sum(axis=1)
    return found


def _chances(columns: tuple[str, ...], past: pd.DataFrame, bills: pd.DataFrame) -> pd.Series:
    model = Yano(columns).fit(past, past.survived_committee.to_numpy(bool), INVERSE_PENALTY)
    return pd.Series(model.predict_proba(bills)[:, 1], bills.index)


def hindsight(record: Record, congress: int, bills: pd.DataFrame) -> pd.DataFrame:
    """`bills` are the H.R. up to this Congress, with Yano's features, their words and their outcomes."""
    bills, votes, metrics = bills.merge(record.query(CHAIRS), how="left"), record.query(VOTES), Metrics()

    def add(model: str, split: str, chances: pd.Series) -> None:
        scores = score(bills.survived_committee[chances.index].to_numpy(bool), chances.to_numpy())
        metrics.add(TASK, model, split, [row for row in scores if row[0] in ("error", "auc")], len(chances))

    def forward(model: str, columns: tuple[str, ...], rows: pd.DataFrame) -> None:
        for tested in range(congress - TESTED + 1, congress + 1):
            past, own = rows[rows.congress < tested], rows[rows.congress == tested]
            if min(len(past), len(own)) >= FEWEST_ROWS:
                add(model, f"{tested}:hr", _chances(columns, past, own))

    forward("titles", ("metadata", "title"), bills)
    for name, settings in PROXIES.items():
        proxies = chair_proxies(bills, votes, *settings)
        binned = ("proxy:chair_bin" + (proxies // BIN).astype("Int64").astype("str")).where(proxies.notna())
        forward(f"proxy_{name}", ("metadata", "proxies"), bills.assign(proxies=binned))
        spread = proxies.groupby([bills.congress, bills.chair]).std().mean()
        metrics.count(
            TASK, f"proxy_{name}", f"{congress}:all", proxies.count(), deviation_for_one_chair=spread
        )

    own, last = bills[(bills.congress == congress) & bills.body.notna()], record.query(LAST_TEXTS, congress)
    if len(last) and len(own) >= FOLDS * FEWEST_ROWS:
        revised = own.bill_id.map(terms(last.body).set_axis(last.bill_id)).fillna(own.body)
        fold, with_body = np.arange(len(own)) % FOLDS, ("metadata", "title", "body")
        for name, columns, rows in (
            ("titles", with_body[:2], own),
            ("introduced_text", with_body, own),
            ("last_text", with_body, own.assign(body=revised)),
        ):
            chances = (_chances(columns, rows[fold != n], rows[fold == n]) for n in range(FOLDS))
            add(name, f"{congress}:folds", pd.concat(chances))
    return metrics.frame()
