"""The steps that forecast bills."""

from congress_platform.features.bills.feature_names import CONTEXT_FEATURES, FEATURES, TEXT_FEATURES
from congress_platform.checks.expectations import Rule, between, present
from congress_platform.tables.table import Step, Table, metric_table

COLUMNS = {
    **{name: ("float", f"Feature on the day of introduction: {words}.") for name, words in FEATURES.items()},
    "band": ("str", "The range of the factor."),
    "categories": ("str", "Names of the bill's functional-category features."),
    "committee_ids": ("str", "Committees of referral on the day of introduction, with spaces between."),
    "days_old": ("int", "Days since introduction."),
    "effect": ("float", "Change in the log odds that the model puts down to this."),
    "factor": ("str", "What the bills are grouped by."),
    "feature": ("str", "An indicator feature, as family:value."),
    "feature_names": ("str", "The trees' features in order, with spaces between."),
    "impact": ("float", "Weight times the share of the Congress's bills that have the feature."),
    "metadata": ("str", "Names of the bill's metadata features."),
    "part": ("str", "The outcome that these trees predict."),
    "phase": ("str", "`introduction`, or `since` for what has happened after it."),
    "place": ("int", "Order within the group."),
    "proxies": ("str", "Names of the bill's proxy-vote features."),
    "rate": ("float", "Successes over rows."),
    "reason": ("str", "A feature and its value, in words."),
    "similar_bill_id": ("str", "A bill of an earlier Congress."),
    "similarity": ("float", "Cosine of the two titles' TF-IDF vectors."),
    "stage": ("str", "The furthest stage reached by the day."),
    "successes": ("long", "How many of the rows had the outcome."),
    "term": ("str", "A word, two joined by an underscore, or a pairing with a committee or sponsor."),
    "terms_found": ("str", "The text's distinct terms, with spaces between."),
}

OUTCOMES = "bill_outcomes congresses"
FEATURE_TABLES = "bill_metadata bill_context bill_text_features"
PROGRESS_MARTS = f"{OUTCOMES} bills bill_stages bill_events bill_actions cosponsorships legislator_terms"
CONTEXT_MARTS = (
    f"{OUTCOMES} bills bill_actions referrals cosponsorships legislator_terms chamber_majorities "
    "committee_seats"
)
CONTEXT_RESULTS = "bill_metadata member_snapshots member_factors roll_call_factors"
TOO_GOOD = {"survived_committee": ("hr", 0.94, 0.74), "enacted": ("bills", 0.945, 0.58)}


def predictions(
    name: str, description: str, key: str = "", values: str = "", published: bool = False
) -> Table:
    query = f"select model, unnest([min(coalesce(probability, -1)), max(probability)]) from {name} group by 1"
    rule = between("chances_are_in_range", "Chances lie between 0 and 1.", query, 0, 1, blocking=True)
    return Table(
        name,
        description,
        f"bill_id {key} target model",
        f"congress probability {values}",
        (rule,),
        published,
        predicts=True,
    )


def not_too_good(task: str, metric: str, limit: float) -> Rule:
    return between(
        f"{task}_{metric}_is_not_too_good",
        f"A mean {metric} over {limit} at introduction suggests that a feature knows the outcome.",
        f"""select model, avg(value) from bill_metrics where task = '{task}' and metric = '{metric}'
        and split like '%:{TOO_GOOD[task][0]}' and not is_simulated group by model""",
        None,
        limit,
    )


STEPS = (
    Step(
        "bills.metadata:metadata_features",
        "features",
        (
            Table(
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
            ),
        ),
        marts="bills legislator_terms referrals committee_seats",
    ),
    Step(
        "text.bill_terms:bill_terms",
        "features",
        (
            Table(
                "title_terms",
                "One row per bill: the words and word pairs of its titles as introduced.",
                "bill_id",
                "congress terms_found",
            ),
            Table(
                "body_terms",
                "One row per bill with text: the words of its first 100,000 letters.",
                "bill_id",
                "congress terms_found",
                published=False,
            ),
        ),
        marts="bills bill_texts",
    ),
    Step(
        "bills.context:bill_context",
        "features",
        (
            Table(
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
            ),
        ),
        marts=CONTEXT_MARTS,
        results=CONTEXT_RESULTS,
    ),
    Step(
        "bills.text_features:bill_text_features",
        "features",
        (
            Table(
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
            ),
            Table(
                "similar_bills",
                "One row per bill and each of the five earlier bills whose titles are most like its own.",
                "bill_id place",
                "similar_bill_id similarity",
                predicts=True,
            ),
            Table(
                "word_weights",
                "One row per title term or pairing: its weights in the newest Congress's word and pairing scores.",
                "term",
                "congress word_survival word_enactment",
            ),
        ),
        marts=f"{OUTCOMES} bill_stages",
        results="bill_metadata title_terms",
    ),
    Step(
        "bills.ladder:yano_features",
        "features",
        (
            Table(
                "yano_features",
                "One row per H.R.: its indicator features in Yano's models. Categories are rule-labelled.",
                "bill_id",
                "congress introduced_on metadata categories proxies",
                published=False,
                predicts=True,
            ),
        ),
        marts="bill_labels referrals committee_seats roll_calls member_votes legislator_terms",
        results="bill_metadata title_terms",
    ),
    Step(
        "bills.ladder:ladder",
        "models",
        (
            predictions("yano_backtests", "One row per H.R. and rung of Yano's ladder."),
            Table(
                "feature_impacts",
                "One row per rung, Congress and each of its 40 features with most impact.",
                "congress model feature",
                "weight impact",
            ),
            metric_table(
                "yano_metrics",
                "One row per rung, Congress and count of its features, with how many bills were read with their body.",
            ),
        ),
        marts=OUTCOMES,
        results="yano_features title_terms body_terms",
    ),
    Step(
        "bills.backtest:backtest",
        "models",
        (
            predictions(
                "best_backtests", "One row per bill, target and form of the model in use, with the base rate."
            ),
            Table(
                "bill_trees",
                "One row per set of trees for the Congresses being forecast.",
                "congress model part",
                "feature_names trees",
            ),
            Table(
                "body_weights",
                "One row per body term for the Congresses being forecast.",
                "congress term",
                "weight",
            ),
        ),
        marts=OUTCOMES,
        results=f"{FEATURE_TABLES} body_terms",
    ),
    Step(
        "bills.backtest:all_backtests",
        "models",
        (
            predictions(
                "bill_backtests",
                "One row per bill, target and model: the chance as of introduction, "
                "from earlier Congresses only. Open bills too.",
                published=True,
            ),
        ),
        results="best_backtests yano_backtests",
    ),
    Step(
        "bills.forecast:forecast",
        "models",
        (
            Table(
                "bill_forecasts",
                "One row per measure of the newest Congress and of any still open, as of the data's last day.",
                "bill_id",
                "congress as_of stage p_survive p_enact is_provisional",
                (
                    between(
                        "chances_are_coherent",
                        "No bill is likelier to become law than to get past committee.",
                        "select bill_id, p_survive - p_enact from bill_forecasts",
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
            ),
            predictions(
                "later_backtests",
                "One row per bill, age (30, 90, 180 and 365 days), target and model.",
                "days_old",
                "known_on stage",
                published=True,
            ),
            Table(
                "bill_reasons",
                "One row per forecast bill, target and main reason. These are associations, not causes.",
                "bill_id target phase place",
                "reason effect",
            ),
        ),
        marts=PROGRESS_MARTS,
        results=f"{FEATURE_TABLES} best_backtests bill_trees",
    ),
    Step(
        "bills.scoring:score_backtests",
        "evaluation",
        (
            metric_table(
                "bill_metrics",
                "One row per target, model, split and metric of the bill backtests.",
                *(
                    not_too_good(task, metric, limit)
                    for task, (_, *limits) in TOO_GOOD.items()
                    for metric, limit in zip(("auc", "average_precision"), map(float, limits), strict=True)
                ),
            ),
            Table(
                "bill_reliability",
                "One row per Congress, target and tenth of the scale: forecast against outcome.",
                "congress target place",
                "probability rate low high successes rows",
            ),
        ),
        marts=OUTCOMES,
        results="bill_metadata bill_backtests later_backtests",
    ),
    Step(
        "bills.ablation:ablation",
        "evaluation",
        (
            metric_table(
                "ablation_metrics",
                "One row per family of features, target and metric: the change without it.",
            ),
        ),
        marts=OUTCOMES,
        results=FEATURE_TABLES,
    ),
    Step(
        "bills.gingerich:reproduce",
        "evaluation",
        (
            metric_table(
                "gingerich_metrics", "One row per task, classifier and metric of Gingerich's comparison."
            ),
        ),
        marts=PROGRESS_MARTS,
        results="bill_metadata bill_context",
    ),
    Step(
        "bills.findings:success_rates",
        "evaluation",
        (
            Table(
                "success_rates",
                "One row per factor, band, target and Congress: how often such bills succeeded.",
                "factor split target place",
                "band successes rows rate low high",
            ),
        ),
        marts=OUTCOMES,
        results="bill_metadata bill_context",
    ),
)
