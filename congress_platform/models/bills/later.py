"""Chances on any later day, along the path: out of committee, its own chamber, the other, agreement, the President.

Each step's chance is given that the one before is taken. So their products cannot disagree.
"""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

import numpy as np
import pandas as pd
from scipy.special import expit, logit

from congress_platform.core.congresses import BILL_KINDS
from congress_platform.features.bills.combined import can_become_law
from congress_platform.features.progress.names import PROGRESS_FEATURES
from congress_platform.features.progress.stages import AGREED, OUT, PASSED_BOTH, PASSED_ORIGIN, STAGES
from congress_platform.models.bills import special
from congress_platform.models.bills.backtests import FEWEST_ROWS, as_columns
from congress_platform.models.bills.closing import still_to_come
from congress_platform.models.bills.introduction import ONLY_FOR_LAW, TrainingSize, boost, congresses_ago
from congress_platform.models.bills.pace import pace_shift
from congress_platform.models.bills.partisan import gridlock_odds
from congress_platform.models.bills.president import fit_president, signing_chance
from congress_platform.models.logistic import fit_logistic
from congress_platform.models.trees import log_odds

STEPS = {
    "survived_committee": OUT,
    "passed_origin": PASSED_ORIGIN,
    "passed_both": PASSED_BOTH,
    "agreed_by_both": AGREED,
}
"""Each outcome, and the stage at which it is behind the bill."""
CHANCES = ["p_survive", "p_pass_house", "p_pass_senate", "p_enact"]
RARE = (
    *(
        "is_senate_bill",
        "is_low_number",
        "sponsor_leads",
        "is_appropriation",
        "is_defence_bill",
        "is_continuing",
    ),
    *("is_naming", "text_is_law", "cosponsors_now", "was_discharged", "has_petition"),
)
SIZE = TrainingSize(rounds=160, learning_rate=0.07, congresses=6, decay=0.85, rare=RARE, rare_penalty=12)
TREES = {"min_data_in_leaf": 100}
UNTOUCHED_ONE_IN = 4  # of bills with no stage, on the days that are not random
PACE_FADES = 150  # days before the Congress ends
KEPT_BITS = 16
AT_INTRODUCTION = ["first_survival", "first_enactment"]
FROM_INTRODUCTION = [
    *("measure_kind", "is_senate_bill", "sponsor_in_majority", "sponsor_party_holds_other", "sponsor_seated"),
    *("word_survival", "word_enactment"),
]
KINDS = [
    *("is_appropriation", "is_continuing", "is_defence_bill", "is_naming", "on_party_issue"),
    *("is_low_number", "sponsor_leads", "alike_enactment"),
]
RULES = ["has_limited_debate", "is_reconciliation", "undoes_president", "amends_constitution", "is_piecemeal"]
# These are the same for a whole party and Congress, so trees would use them to tell Congresses apart.
CONTROL = ["has_president", "has_both_chambers"]
NAMES = [
    *AT_INTRODUCTION,
    *FROM_INTRODUCTION,
    *KINDS,
    *(name for name in PROGRESS_FEATURES if name not in CONTROL),
]
RISING = (
    *(
        *AT_INTRODUCTION,
        "word_enactment",
        "alike_enactment",
        "time_left",
        "was_ordered_reported",
        "passed_easily",
    ),
    *(
        "across_step",
        "crossing_now",
        "seated_majority_now",
        "seated_minority_now",
        "majority_now",
        "cosponsors_now",
    ),
    *("chairs_now", "ranking_now", "leaders_now", "has_rule", "cloture_state"),
)
FALLING = (
    *("idle_days", "idle_sittings", "days_since_floor", "text_is_law", "on_party_issue"),
    *("markup_nays", "passage_nays", "most_nays", "presidents_party_nays"),
)


def with_introduction(
    progress: pd.DataFrame, bills: pd.DataFrame, backtests: pd.DataFrame, pace: pd.DataFrame
) -> pd.DataFrame:
    """Adds what was known and forecast at each bill's introduction, corrected for the Congress's pace by its day."""
    first = dict(zip(AT_INTRODUCTION, as_columns(backtests, "best", bills).T, strict=True))
    about = [
        "bill_id",
        "is_provisional",
        "introduced_on",
        "committee_ids",
        *FROM_INTRODUCTION,
        *KINDS,
        *RULES,
    ]
    rows = progress.merge(bills[about].assign(**first))
    since = pace_shift(rows, rows.day, pace) - pace_shift(rows, rows.introduced_on, pace)
    rows["first_survival"] = expit(logit(rows.first_survival) + since)
    return rows.round(dict.fromkeys(AT_INTRODUCTION, 6))


def training_days(samples: pd.DataFrame, events: pd.DataFrame, close: pd.DataFrame) -> pd.DataFrame:
    """Random days, and those on which chances change fastest: of events, and of a Congress's last weeks."""
    extra = pd.concat([events, close[close.time_left < 100]], ignore_index=True)
    is_kept = (extra.stage_number > 0) | (
        extra.bill_id.str.replace(r"^\D+|-.*", "", regex=True).astype(int) % UNTOUCHED_ONE_IN == 0
    )
    parts = [samples.assign(is_random_day=True), extra[is_kept & ~extra.is_final].assign(is_random_day=False)]
    return pd.concat(parts, ignore_index=True)


def _applies(rows: pd.DataFrame, step: str) -> pd.Series:
    """A simple resolution's path ends in its own chamber."""
    return (rows.measure_kind < BILL_KINDS["hres"]) | (STEPS[step] <= PASSED_ORIGIN)


def next_step(rows: pd.DataFrame) -> np.ndarray:
    """Its place in `STEPS`; one more for the President."""
    return np.searchsorted(list(STEPS.values()), rows.stage_number, "right")


def closing_odds(closing: pd.DataFrame, step: str, rows: pd.DataFrame) -> np.ndarray:
    """What the calendar takes from the log odds of the next step. Later ones suppose that it is taken in time."""
    return np.log(still_to_come(closing, step, rows.time_left)) * (next_step(rows) == list(STEPS).index(step))


def rule_terms(step: str, rows: pd.DataFrame) -> pd.DataFrame:
    return special.rule_terms(rows, next_step(rows) == list(STEPS).index(step))


@dataclass(frozen=True)
class ProgressModel:
    """Held as the tables `later_trees`, `later_weights`, `closing_rates` and `second_chamber_pace`.

    Without trees, only known outcomes get a chance.
    """

    trees: pd.DataFrame
    weights: pd.DataFrame
    closing: pd.DataFrame
    pace: pd.DataFrame | None = None

    @classmethod
    def fit(cls, past: pd.DataFrame, closing: pd.DataFrame) -> Self | None:
        """`past` has earlier bills on their `training_days`, with outcomes.

        A step is learned from the days before it, of the bills that in the end took the step before.
        """
        if len(past) < FEWEST_ROWS:
            return None
        recent = past[congresses_ago(past) < SIZE.congresses]
        trees, weights, reached = [], fit_president(past), pd.Series(True, recent.index)
        floors = {}
        for step, stage in STEPS.items():
            before = (recent.stage_number < stage) & _applies(recent, step)
            rows = recent[before & reached] if (before & reached).any() else recent.assign(**{step: False})
            rows = rows.assign(**dict.fromkeys(ONLY_FOR_LAW, 0.0)) if stage == OUT else rows
            reached, start = recent[step], closing_odds(closing, step, rows) + gridlock_odds(step, rows)
            # What a chamber's leaders and signers can do there, they cannot do in the other.
            size = SIZE if stage <= PASSED_ORIGIN else replace(SIZE, rare=())
            trees.append(
                (step, " ".join(NAMES), boost(rows, NAMES, step, size, RISING, FALLING, start, TREES))
            )
            floors[step] = special.fit_floors(step, rows)
            is_special = rule_terms(step, rows).any(axis=1).to_numpy()
            few = rows[is_special]
            by_trees = log_odds(trees[-1][2], few[NAMES].to_numpy(np.float32))
            weights[step] = fit_logistic(
                rule_terms(step, few),
                few[step].to_numpy(float),
                # A bill counts once on average. Dividing by its own days would favour those that pass soon.
                np.full(len(few), few.bill_id.nunique() / max(len(few), 1)),
                penalty=1.0,
                offset=start[is_special] + by_trees,
                prior=special.PRIORS.get(step),
            )
        weights |= {name: odds.dropna() for name, odds in pd.DataFrame(floors).iterrows()}
        return cls(
            pd.DataFrame(trees, columns=["part", "feature_names", "trees"]),
            pd.concat(weights, names=["part", "term"]).reset_index(name="weight"),
            closing,
        )

    @cached_property
    def trees_by_step(self) -> dict[str, str]:
        return dict(zip(self.trees.part, self.trees.trees, strict=True))

    @cached_property
    def _weights(self) -> dict[str, pd.Series]:
        return {part: rows.set_index("term").weight for part, rows in self.weights.groupby("part")}

    def rule_odds(self, step: str, rows: pd.DataFrame) -> np.ndarray:
        """What special procedures add. A measure with a floor under its chance is lifted to that."""
        odds = np.array(rule_terms(step, rows) @ self._weights[step], float)
        least = special.least_odds(self._weights, step, rows)
        if (chosen := ~np.isnan(least)).any():
            own = rows[chosen]
            by_trees = log_odds(self.trees_by_step[step], own[NAMES].to_numpy(np.float32))
            odds[chosen] = np.maximum(odds[chosen], least[chosen] - by_trees - self.pace_odds(step, own))
        return odds

    def pace_odds(self, step: str, rows: pd.DataFrame) -> np.ndarray:
        """What the Congress's pace adds to a step. That of committees is in `first_survival`.

        It fades at the end, when a chamber that has been slow takes up what it had put off.
        """
        if self.pace is None or step != "passed_both":
            return np.zeros(len(rows))
        kept = np.clip(rows.time_left.to_numpy() / PACE_FADES, 0, 1)
        return kept * pace_shift(rows.assign(committee_ids=""), rows.day, self.pace)

    def step_chances(self, rows: pd.DataFrame) -> np.ndarray:
        """A column for each of `STEPS` and one for the President, each given the one before."""
        found = np.full((len(rows), len(STEPS) + 1), np.nan)
        for n, (step, stage) in enumerate(STEPS.items()):
            is_behind = ((rows.stage_number >= stage) | rows.is_law).to_numpy()
            is_open = ~is_behind & (_applies(rows, step) & ~rows.is_final).to_numpy()
            found[~is_open, n] = is_behind[~is_open]
            if len(self.trees):
                own = rows[is_open]
                odds = log_odds(self.trees_by_step[step], own[NAMES].to_numpy(np.float32))
                odds += (
                    closing_odds(self.closing, step, own)
                    + gridlock_odds(step, own)
                    + self.pace_odds(step, own)
                    + self.rule_odds(step, own)
                )
                # Once the Congress is over, nothing more can pass.
                found[is_open, n] = expit(odds) * (own.time_left >= 0)
        signed = signing_chance(self._weights, rows) if len(self.trees) else np.nan
        found[:, -1] = np.select([rows.is_law, rows.is_final | ~can_become_law(rows)], [1, 0], signed)
        return found

    def predict_proba(self, rows: pd.DataFrame) -> pd.DataFrame:
        """A column for each of `CHANCES`."""
        steps = self.step_chances(rows)
        is_impossible = np.maximum.accumulate(steps == 0, axis=1)  # whatever is unknown of the other steps
        survive, origin, both, _, enact = np.where(is_impossible, 0, steps.cumprod(axis=1)).T
        is_senate = rows.is_senate_bill.to_numpy() > 0
        found = (survive, np.where(is_senate, both, origin), np.where(is_senate, origin, both), enact)
        return pd.DataFrame(shortened(np.column_stack(found)), rows.index, CHANCES)


def shortened(chances: np.ndarray) -> np.ndarray:
    """Cut to about five digits, which leaves a third of the ledger's bytes. Order is kept, and nothing becomes 1."""
    fraction, exponent = np.frexp(chances)
    return np.ldexp(np.floor(np.ldexp(fraction, KEPT_BITS)), exponent - KEPT_BITS)


def forecast(model: ProgressModel, rows: pd.DataFrame) -> pd.DataFrame:
    """The rows with their chances and the name of their stage."""
    stage = np.select(
        [rows.is_law, rows.was_vetoed > 0],
        ["enacted", "vetoed"],
        np.array(STAGES)[rows.stage_number.astype(int)],
    )
    return rows.join(model.predict_proba(rows)).assign(as_of=rows.day, known_on=rows.day, stage=stage)
