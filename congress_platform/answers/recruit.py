"""`congress recruit`."""

from typing import Any

import pandas as pd

from congress_platform.answers.lookup import BILL_TABLES, Members, find_bill
from congress_platform.answers.published import Release
from congress_platform.core.congresses import ordinal
from congress_platform.core.errors import UserError
from congress_platform.core.home import Home
from congress_platform.features.bills import signing
from congress_platform.features.progress import backers
from congress_platform.features.progress.names import SIGNER_FEATURES
from congress_platform.features.progress.stages import OUT, PASSED_ORIGIN
from congress_platform.features.votes.sponsors import with_terms
from congress_platform.models.bills.later import NAMES, RULES, ProgressModel
from congress_platform.models.bills.signing import signing_chance
from congress_platform.timeline.record import Record
from congress_platform.warehouse.tables import lacking, published, records

TABLES = ("bills", "congresses", "legislators", "legislator_terms")
MODEL_TABLES = ("later_trees", "later_weights", "closing_rates", "second_chamber_pace")
MEMBER_COLUMNS = "legislator_id member rise_survive rise_pass rise_enact p_sign standing signs".split()
CAUTION = (
    "These are associations in past Congresses: chairs and leaders tend to sign bills that are moving anyway. "
    "A signature need not cause the rise."
)
OFFICES = ["chairs_now", "ranking_now", "leaders_now"]
ALIKE = 10
STANDINGS = {
    "chairs_now": "chairs the committee",
    "ranking_now": "ranking member",
    "leaders_now": "party leader",
    "seated_majority_now": "on the committee, majority",
    "seated_minority_now": "on the committee, minority",
    "crossing_now": "of the other party",
}


def _signs(case: Any) -> str:
    """What makes a member's signature likelier."""
    found = {
        "signed its twin": case.signed_twin > 0,
        "often joins the sponsor": case.sponsor_tie > 1.5,
        "same state": case.same_state > 0,
        "signs often": case.habit > 0.5,
    }
    return "; ".join(words for words, holds in found.items() if holds)


def rises(model: ProgressModel, now: pd.DataFrame, counts: pd.DataFrame, chamber: str) -> pd.DataFrame:
    """For each member's `signer_counts`, the change in the bill's chances. Its momentum is held as it is.

    Trees move in steps, which one more name seldom crosses. So a member gets a share of what several like them add.
    """
    rows = now.loc[now.index.repeat(len(counts))].reset_index(drop=True)
    rows[OFFICES] += counts[OFFICES].to_numpy()
    with_office, others = model.predict_proba(rows), [name for name in SIGNER_FEATURES if name not in OFFICES]
    rows[others] += ALIKE * counts[others].to_numpy()
    change = (
        with_office - model.predict_proba(now).iloc[0] + (model.predict_proba(rows) - with_office) / ALIKE
    )
    return pd.DataFrame(
        {
            "rise_survive": change.p_survive,
            "rise_pass": change[f"p_pass_{chamber}"],
            "rise_enact": change.p_enact,
        }
    )


def _candidates(release: Release, record: Record, bill: pd.DataFrame, now: pd.DataFrame) -> pd.DataFrame:
    congress, day, bill_id = int(now.congress.iloc[0]), now.day.iloc[0], bill.bill_id.iloc[0]
    twins = signing.near_twins(*(release.of_bill(name, bill_id) for name in ("similar_bills", "companions")))
    cases, weights = (
        signing.signing_features(record, bill, twins, day),
        release.table("signing_weights", congress),
    )
    sponsor = with_terms(record, bill[["congress", "chamber"]].assign(legislator_id=bill.sponsor_id, day=day))
    counts = backers.signer_counts(record, cases.assign(day=day), bill.assign(side=sponsor.side))
    model = ProgressModel(*(release.table(name, congress) for name in MODEL_TABLES))
    return cases.join(rises(model, now, counts, bill.chamber.iloc[0])).assign(
        p_sign=signing_chance(weights, cases) if len(weights) else float("nan"),
        standing=[
            next((words for name, words in STANDINGS.items() if row[name]), "")
            for row in counts.to_dict("records")
        ],
        signs=[_signs(case) for case in cases.itertuples()],
    )


def _ending(now: pd.Series) -> str | None:
    if now.is_final or now.time_left <= 0:
        return "It is law." if now.is_law else "It is decided, or its Congress is over."
    if now.stage_number >= PASSED_ORIGIN:
        return "Its own chamber has passed it, so it takes no more cosponsors. See `congress whip`."
    return None


def recruits(home: Home, typed: str) -> dict[str, Any]:
    release = Release(home)
    with published(home, *TABLES, *BILL_TABLES) as database:
        newest = database.sql("select max(congress) from bills").fetchall()[0][0]
        bill_id = find_bill(database, typed, newest)
        [filed] = records(
            database, "select bill_id, title, congress, chamber from bills where bill_id = ?", bill_id
        )
        now, forecast = (release.of_bill(name, bill_id) for name in ("forecast_features", "bill_forecasts"))
        if missing := [f"forecast_features.{name}" for name in (*NAMES, *RULES) if name not in now]:
            raise lacking(home, *missing)
        if now.empty or forecast.p_survive.isna().any():
            raise UserError(
                f"{bill_id} has no forecast, so nobody can be ranked for it. For a past bill, use --as-of with a day "
                f"of the {ordinal(filed['congress'])} Congress."
            )
        names = Members(database, day=now.day.iloc[0].date())
    chances = {"p_survive": "p_survive", "p_pass": f"p_pass_{filed['chamber']}", "p_enact": "p_enact"}
    answer = filed | {name: forecast[column].iloc[0] for name, column in chances.items()}
    answer |= {
        "as_of": now.day.iloc[0].date(),
        "ending": _ending(now.iloc[0]),
        "caution": CAUTION,
        "members": [],
    }
    if answer["ending"]:
        return answer
    record = release.record([*signing.MARTS, *backers.MARTS], filed["congress"] - 1, filed["congress"])
    found = _candidates(release, record, release.of_bill("bill_metadata", bill_id), now)
    found = found.sort_values(["rise_enact", "rise_pass", "p_sign"], ascending=False, kind="stable")
    return answer | {
        "is_out": bool(now.stage_number.iloc[0] >= OUT),
        "members": found.assign(member=found.legislator_id.map(names.label))[MEMBER_COLUMNS].to_dict(
            "records"
        ),
    }
