"""The tables about bills."""

from collections.abc import Iterable
from typing import Any

from congress_platform.checks.expectations import Rule, between, present
from congress_platform.features.bills.feature_names import (
    CONTEXT_FEATURES,
    FEATURES,
    TEXT_FEATURES,
)
from congress_platform.tables.table import Table, metric_table

COLUMNS = {
    **{name: ("float", f"Feature on the day of introduction: {words}.") for name, words in FEATURES.items()},
    "cell": ("int", "A group of bills that are alike in stage and age, or in how they passed."),
    "agreed_by_both": ("bool", "Whether both chambers agreed on one text."),
    "passed_both": ("bool", "Whether both chambers passed it, in any form."),
    "companion_id": ("str", "A bill of the same Congress."),
    "day": ("date", "The day asked about."),
    "enacted": ("bool", "Whether it became law; null while that is open."),
    "family": ("str", "The family of features."),
    "has_ended": ("bool", "Whether the data reaches the Congress's last day."),
    "is_final": ("bool", "Whether it was decided by the day."),
    "is_law": ("bool", "Whether it was law by the day."),
    "is_newest": ("bool", "Whether this is the newest Congress that has bills."),
    "passed_origin": ("bool", "Whether its own chamber passed it."),
    "study": ("str", "The study."),
    "survived_committee": ("bool", "Whether it was reported, or reached the floor."),
    "trained_on": ("floats", "The Congresses that the study learns from, where it chooses them."),
    "band": ("str", "The range of the factor."),
    "categories": ("str", "Names of the bill's functional-category features."),
    "committee_ids": ("str", "Committees of referral on the day of introduction, with spaces between."),
    "days_old": ("int", "Days since introduction."),
    "effect": (
        "float",
        "The same before it is scaled: in log odds at introduction, and since in log chance.",
    ),
    "factor": ("str", "What the bills are grouped by."),
    "feature": ("str", "An indicator feature, as family:value."),
    "feature_names": ("str", "The trees' features in order, with spaces between."),
    "impact": ("float", "Weight times the share of the Congress's bills that have the feature."),
    "metadata": ("str", "Names of the bill's metadata features."),
    "part": ("str", "Which part of the model: for trees, the outcome that they predict."),
    "phase": (
        "str",
        "`usual` for the starting chance, `introduction`, or `since` for what has happened after it.",
    ),
    "place": ("int", "Order within the group."),
    "points": ("float", "Change in the chance that the model puts down to this, in percentage points."),
    "proxies": ("str", "Names of the bill's proxy-vote features."),
    "rate": ("float", "Successes over rows."),
    "reason": ("str", "The reason, as a sentence."),
    "similar_bill_id": ("str", "A bill of an earlier Congress."),
    "similarity": ("float", "Cosine of the two titles' TF-IDF vectors."),
    "stage": ("str", "The furthest stage reached by the day."),
    "successes": ("long", "How many of the rows had the outcome."),
    "survived_committee_on": ("date", "Day on which it was first reported, or reached the floor."),
    "term": ("str", "A word, two joined by an underscore, or a pairing with a committee or sponsor."),
    "terms_found": ("str", "The text's distinct terms, with spaces between."),
}

TOO_GOOD = {
    "survived_committee": ("hr", 0.94, 0.74),
    "enacted": ("bills", 0.945, 0.58),
    "enacted_any": ("bills", 0.92, 0.65),
}


def predictions(name: str, description: str, key: str = "", values: str = "", **options: Any) -> Table:
    query = f"select model, unnest([min(coalesce(probability, -1)), max(probability)]) from {name} group by 1"
    rule = between("chances_are_in_range", "Chances lie between 0 and 1.", query, 0, 1, blocking=True)
    return Table(
        name,
        description,
        f"bill_id {key} target model",
        f"congress probability {values}",
        (rule,),
        predicts=True,
        **options,
    )


def not_too_good(table: str, task: str, metric: str, limit: float) -> Rule:
    return between(
        f"{task}_{metric}_is_not_too_good",
        f"A mean {metric} over {limit} at introduction suggests that a feature knows the outcome.",
        f"""select model, avg(value) from {table} where task = '{task}' and metric = '{metric}'
        and split like '%:{TOO_GOOD[task][0]}' and not is_simulated group by model""",
        None,
        limit,
    )


def too_good_rules(table: str, tasks: Iterable[str]) -> list[Rule]:
    return [
        not_too_good(table, task, metric, limit)
        for task in tasks
        for metric, limit in zip(("auc", "average_precision"), TOO_GOOD[task][1:], strict=True)
    ]


BILL_METADATA = Table(
    "bill_metadata",
    "One row per bill, with its sponsor's standing on the day of introduction.",
    "bill_id",
    "congress chamber bill_type introduced_on title is_original_measure sponsor_id party state in_majority "
    "committee_ids on_committee chairs_committee has_roster",
    (
        present(
            "sponsors_have_a_party",
            "99% of sponsors have a party.",
            "select bill_id, party from bill_metadata",
            0.99,
        ),
    ),
    predicts=True,
)

TITLE_TERMS = Table(
    "title_terms",
    "One row per bill: the words and word pairs of its titles as introduced.",
    "bill_id",
    "congress terms_found",
)

BODY_TERMS = Table(
    "body_terms",
    "One row per bill with text: the words of its first 100,000 letters.",
    "bill_id",
    "congress terms_found",
    published=None,
)

BILL_CONTEXT = Table(
    "bill_context",
    "One row per bill: its features on the day of introduction, other than its words.",
    "bill_id",
    f"congress {' '.join(CONTEXT_FEATURES)}",
    (
        between(
            "shares_are_in_range",
            "Shares lie between 0 and 1.",
            "select congress, max(greatest(seated_share, crossing_share, "
            "committee_survival)) from bill_context group by 1",
            0,
            1,
        ),
    ),
    predicts=True,
)

BILL_TEXT_FEATURES = Table(
    "bill_text_features",
    "One row per bill: what its title said on the day of introduction. "
    "The first Congress's word scores come from its own other bills.",
    "bill_id",
    f"congress {' '.join(TEXT_FEATURES)}",
    (
        between(
            "similarities_are_in_range",
            "Cosines lie between 0 and 1.",
            "select congress, max(likest_similarity) from bill_text_features group by 1",
            0,
            1,
        ),
    ),
    predicts=True,
)

SIMILAR_BILLS = Table(
    "similar_bills",
    "One row per bill and each of the five earlier bills whose titles are most like its own.",
    "bill_id place",
    "similar_bill_id similarity",
    predicts=True,
)

COMPANIONS = Table(
    "companions",
    "One row per bill and other bill of its Congress with a like title, both ways round.",
    "bill_id companion_id",
    "congress similarity known_on",
    predicts=True,
    own_columns={"known_on": ("date", "Day on which the later of the two was introduced.")},
)

YANO_FEATURES = Table(
    "yano_features",
    "One row per H.R.: its indicator features in Yano's models. Categories are rule-labelled.",
    "bill_id",
    "congress introduced_on metadata categories proxies",
    published=None,
    predicts=True,
)


FEATURE_IMPACTS = Table(
    "feature_impacts",
    "One row per model of Yano's, Congress and each of its 40 features with most impact.",
    "congress model feature",
    "weight impact",
)

YANO_METRICS = metric_table(
    "yano_metrics",
    "One row per model of Yano's, Congress and count of its features, with how many bills were read with their body.",
)


BILL_BACKTESTS = predictions(
    "bill_backtests",
    "One row per bill, target and model: the chance as of introduction, "
    "from earlier Congresses only. Open bills too.",
)

BILL_FORECASTS = Table(
    "bill_forecasts",
    "One row per measure of the newest Congress and of any still open, as of the data's last day.",
    "bill_id",
    "congress as_of stage p_survive p_enact is_provisional p_enact_any p_pass_house p_pass_senate",
    (
        between(
            "chances_are_coherent",
            "No bill is likelier to become law than to pass a chamber, or to pass one than to get past committee.",
            """select bill_id, least(p_survive - greatest(p_pass_house, p_pass_senate, p_enact),
                least(p_pass_house, p_pass_senate) - p_enact) from bill_forecasts""",
            0,
            1,
            blocking=True,
        ),
        between(
            "any_route_is_a_chance",
            "The chance of law by any route lies between 0 and 1.",
            "select bill_id, p_enact_any from bill_forecasts",
            0,
            1,
            blocking=True,
        ),
        present(
            "every_bill_has_a_forecast",
            "A forecast needs an earlier Congress that has ended.",
            "select bill_id, p_survive + p_enact from bill_forecasts",
        ),
    ),
)

LATER_BACKTESTS = predictions(
    "later_backtests",
    "One row per bill, age (30, 90, 180 and 365 days), target and model.",
    "days_old",
    "known_on stage",
)

BILL_REASONS = Table(
    "bill_reasons",
    "One row per forecast bill, target and main reason. The points add up to its chance. "
    "These are associations, not causes.",
    "bill_id target phase place",
    "reason effect points",
)


BILL_RELIABILITY = Table(
    "bill_reliability",
    "One row per Congress, target and tenth of the scale: forecast against outcome.",
    "congress target place",
    "probability rate low high successes rows",
)

ABLATION_METRICS = metric_table(
    "ablation_metrics",
    "One row per family of features, target and metric: the change without it.",
)

GINGERICH_METRICS = metric_table(
    "gingerich_metrics", "One row per task, classifier and metric of Gingerich's comparison."
)

SUCCESS_RATES = Table(
    "success_rates",
    "One row per factor, band, target and Congress: how often such bills succeeded.",
    "factor split target place",
    "band successes rows rate low high",
)

YANO_BACKTESTS = predictions(
    "yano_backtests",
    "One row per H.R. and each of Yano's models. Published within `bill_backtests`.",
    published=None,
    joins="bill_backtests",
)

WORD_WEIGHTS = Table(
    "word_weights",
    "One row per title term or pairing: its weights in a Congress's word and pairing scores. Published for the newest.",
    "congress term",
    "word_survival word_enactment",
    published="newest",
)

BILL_TREES = Table(
    "bill_trees",
    "One row per Congress and set of trees for the day of introduction. Published for the Congresses being forecast.",
    "congress model part",
    "feature_names trees",
    published="forecast",
)

BODY_WEIGHTS = Table(
    "body_weights",
    "One row per Congress and body term. Published for the Congresses being forecast.",
    "congress term",
    "weight",
    published="forecast",
)

FORECAST_DAYS = Table(
    "forecast_days",
    "One row per Congress to forecast: the newest with bills, and any still open.",
    "congress",
    "as_of is_newest",
    published=None,
)

TRAINING_OUTCOMES = Table(
    "training_outcomes",
    "One row per bill of a Congress that has ended, or nearly: what later Congresses' models may learn from.",
    "bill_id",
    "congress survived_committee passed_origin passed_both agreed_by_both vetoed enacted "
    "survived_committee_on has_ended",
    published=None,
)

FIRST_WORD_SCORES = Table(
    "first_word_scores",
    "One row per bill of a Congress with none before it: word scores from its other bills, for training only.",
    "bill_id",
    "word_survival word_enactment pairing_survival pairing_enactment",
    published=None,
)

BILL_FEATURES = Table(
    "bill_features",
    "One row per bill: every feature on the day of introduction, as the models take them.",
    "bill_id",
    f"congress bill_type introduced_on committee_ids has_roster is_provisional {' '.join(FEATURES)}",
    published=None,
)

BILL_BASE_RATES = Table(
    "bill_base_rates",
    "One row per Congress, type of measure and target: the share of earlier ones that succeeded. "
    "Published for the Congresses being forecast.",
    "congress bill_type target",
    "rate",
    published="forecast",
)

BACKTESTS_WITHOUT_TEXT = predictions(
    "backtests_without_text",
    "One row per bill, target and model, before the body's text corrects the chance.",
    published=None,
)

SUCCESS_COUNTS = Table(
    "success_counts",
    "One row per Congress, factor, band and target: bills and successes.",
    "congress factor target place",
    "band successes rows",
    published=None,
)

STUDY_PLAN = Table(
    "study_plan",
    "One row per study and Congress whose partition holds its results.",
    "study congress",
    "trained_on",
    published=None,
)

YANO_WEIGHTS = Table(
    "yano_weights",
    "One row per Congress, model of Yano's and feature.",
    "congress model part family feature",
    "weight",
    published=None,
)

YANO_SCORES = metric_table(
    "yano_scores",
    "One row per model of Yano's, split and metric.",
    *too_good_rules("yano_scores", ["survived_committee"]),
)

HINDSIGHT_METRICS = metric_table(
    "hindsight_metrics",
    "One row per variant of Yano's text models, some with a deliberate leak, split and metric.",
)

BILL_METRICS = metric_table(
    "bill_metrics",
    "One row per target, model, split and metric of the bill backtests.",
    *too_good_rules("bill_metrics", ["survived_committee", "enacted"]),
)

LIVE_METRICS = metric_table(
    "live_metrics", "One row per target, model, split and metric of the forecasts that were really published."
)
