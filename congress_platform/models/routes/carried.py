"""The chance that another bill carries a bill's text into law; and with its own chance, that of law by any route."""

from dataclasses import dataclass

import numpy as np
import pandas as pd
from scipy.special import expit

from congress_platform.features.bills.combined import can_become_law
from congress_platform.features.bills.word_scores import fit_words
from congress_platform.features.progress.names import HOLDER_FEATURES
from congress_platform.features.progress.stages import STAGES
from congress_platform.features.routes.evidence import FEWEST_RUNS
from congress_platform.features.routes.holders import FORERUNNER_FEATURES
from congress_platform.models.bills.backtests import FEWEST_ROWS
from congress_platform.models.bills.closing import still_to_come
from congress_platform.models.bills.introduction import DESPITE_THE_PRESIDENT, TrainingSize, boost
from congress_platform.models.bills.later import FROM_INTRODUCTION, shortened
from congress_platform.models.bills.partisan import is_party_position
from congress_platform.models.bills.stage_rates import UNSEEN_RATE, stage_and_age
from congress_platform.models.logistic import fit_logistic
from congress_platform.models.routes.cases import HABIT_FEATURES, VEHICLE_FEATURES, WORD_TARGETS
from congress_platform.models.trees import log_odds

TARGET = "enacted_any"
SIZE = TrainingSize(rounds=110, learning_rate=0.07, congresses=4)
OWN_PROGRESS = [
    *(
        "age",
        "time_left",
        "idle_days",
        "action_count",
        "stage_number",
        "days_at_stage",
        "had_hearing",
        "had_markup",
    ),
    *("was_ordered_reported", "on_calendar", "passed_easily", "across_step", "lost_a_vote", "was_vetoed"),
    *("cosponsors_now", "crossing_now", "recent_cosponsors", "companion_stage", "cousin_stage"),
    *("on_party_issue", "passage_nays", "presidents_party_nays"),
]
WITHOUT_TEXT = ["p_survive", "p_enact", *FROM_INTRODUCTION, *OWN_PROGRESS, *HABIT_FEATURES]
PARTS = {
    "with_text": [*WITHOUT_TEXT, *FORERUNNER_FEATURES, *HOLDER_FEATURES, *VEHICLE_FEATURES],
    "without_text": WITHOUT_TEXT,
}
RISING = (
    *("p_survive", "p_enact", "stage_number", "time_left", "forerunner_progress", *HABIT_FEATURES),
    *("holder_count", "holder_stage", "holder_chance", "partial_holder_chance"),
)


def fit_habits(titled: pd.DataFrame, profiles: pd.DataFrame, outcomes: pd.DataFrame) -> pd.DataFrame | None:
    """Which titles, committees and sponsors get carried, among bills with a text that could have been found."""
    past = titled[titled.bill_id.isin(profiles.bill_id[profiles.runs >= FEWEST_RUNS])].merge(outcomes)
    return fit_words(past, WORD_TARGETS).reset_index() if len(past) >= FEWEST_ROWS else None


def _is_settled(cases: pd.DataFrame) -> pd.Series:
    return (cases.text_is_law > 0) | (cases.is_law & ~cases.is_shell)


def _kind(cases: pd.DataFrame) -> pd.Series:
    """H.R., S., H.J.Res. and S.J.Res., from 0 to 3."""
    return 2 * cases.measure_kind + cases.is_senate_bill


def _fit_part(rows: pd.DataFrame, names: list[str]) -> tuple[str, float]:
    """Trees, and the log odds to add for a party's position: those are too seldom carried for trees to learn it."""
    trees, few = boost(rows, names, "was_carried", SIZE, RISING), rows[is_party_position(rows)]
    shift = fit_logistic(
        pd.DataFrame({"position": np.ones(len(few))}),
        few.was_carried.to_numpy(float),
        np.ones(len(few)),
        penalty=1.0,
        offset=log_odds(trees, few[names].to_numpy(np.float32)),
    )
    return trees, round(shift.position, 4)


def fit_routes(past: pd.DataFrame) -> tuple[pd.DataFrame, pd.DataFrame] | None:
    """The tables `route_trees` and `route_rates`, from earlier Congresses' cases with their outcomes.

    Only a text can be seen to be carried, so the trees for bills without one also learn from those that have one.
    """
    past = past[past.occasion.isin(["introduction", "sample"]) & ~_is_settled(past)]
    rows = past[past.text_runs.notna() & ~past.enacted_as_filed]
    if len(rows) < FEWEST_ROWS:
        return None
    trees = [(part, " ".join(names), *_fit_part(rows, names)) for part, names in PARTS.items()]
    outcome, is_first = past.enacted_as_filed | past.was_carried, past.occasion == "introduction"
    groups = {
        "base_rate": outcome[is_first].groupby(_kind(past)),
        "stage_base_rate": outcome[~is_first].groupby(stage_and_age(past)),
    }
    rates = {model: (group.sum() + UNSEEN_RATE) / (group.count() + 1) for model, group in groups.items()}
    return (
        pd.DataFrame(trees, columns=["part", "feature_names", "trees", "position_shift"]),
        pd.concat(rates, names=["model", "cell"]).reset_index(name="rate"),
    )


@dataclass(frozen=True)
class RouteModel:
    """From `route_trees`, `route_rates` and `closing_rates`. Without trees, only text that is law has a chance."""

    trees: pd.DataFrame
    rates: pd.DataFrame
    closing: pd.DataFrame

    def predict_proba(self, cases: pd.DataFrame) -> np.ndarray:
        """A bill's own chance counts unless it is a shell. As time runs out, only a holder's can add to it."""
        carried = np.full(len(cases), np.nan)
        for fit in self.trees.itertuples():
            chosen = (cases.text_runs.notna() == (fit.part == "with_text")).to_numpy()
            odds = log_odds(fit.trees, cases.loc[chosen, fit.feature_names.split()].to_numpy(np.float32))
            carried[chosen] = expit(odds + fit.position_shift * is_party_position(cases[chosen]))
        # No law can amend the Constitution, and what is blocked alone would sink the bill that took it up.
        carried *= np.select(
            [cases.amends_constitution > 0, cases.is_blocked > 0], [0, DESPITE_THE_PRESIDENT], 1
        )
        left = still_to_come(self.closing, "agreed_by_both", cases.time_left)
        carried = np.maximum(carried * left, np.minimum(carried, cases.holder_chance))
        carried = np.maximum(carried * (cases.time_left > 0), cases.sure_chance)
        own = cases.p_enact * ~cases.is_shell
        return np.where(_is_settled(cases), 1, np.minimum(own + (1 - own) * carried, 1))

    def base_rates(self, model: str, cases: pd.DataFrame) -> np.ndarray:
        cells = _kind(cases) if model == "base_rate" else stage_and_age(cases)
        known = self.rates[self.rates.model == model].set_index("cell").rate
        return np.where(_is_settled(cases), 1, known.reindex(cells).fillna(UNSEEN_RATE))


def backtest(model: RouteModel, cases: pd.DataFrame) -> tuple[pd.DataFrame, pd.DataFrame] | None:
    """At introduction and at fixed ages, beside the base rate and the bill's own chance used in its place."""
    if model.trees.empty:
        return None

    def rows(occasion: str, baseline: str) -> pd.DataFrame:
        chosen = cases[(cases.occasion == occasion) & cases.p_enact.notna()]
        chances = {
            "best": model.predict_proba(chosen),
            baseline: model.base_rates(baseline, chosen),
            "p_enact": chosen.p_enact,
        }
        about = chosen[["bill_id"]].assign(
            target=TARGET,
            days_old=chosen.age,
            known_on=chosen.day,
            stage=np.array(STAGES)[chosen.stage_number.astype(int)],
        )
        return pd.concat(about.assign(model=name, probability=values) for name, values in chances.items())

    return rows("introduction", "base_rate"), rows("age", "stage_base_rate")


def with_any_route(forecasts: pd.DataFrame, model: RouteModel, cases: pd.DataFrame) -> pd.DataFrame:
    """Adds `p_enact_any`, `shortened` like the other chances. It is 0 where a measure cannot be law."""
    now = cases[cases.occasion == "now"]
    chances = pd.Series(shortened(model.predict_proba(now)), now.bill_id)
    return forecasts.assign(
        p_enact_any=np.where(can_become_law(forecasts), chances.reindex(forecasts.bill_id), 0)
    )
