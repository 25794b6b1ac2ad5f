"""The tables about votes."""

from congress_platform.checks.expectations import between
from congress_platform.tables.networks import MEMBER, SCORE_COLUMNS
from congress_platform.tables.table import Table, metric_table

POINTS = "ideal_point ideal_point_se ideal_point_x ideal_point_x_se ideal_point_y ideal_point_y_se"

COLUMNS = {
    "is_contested": ("bool", "Whether it is the last vote on a measure's passage, with at least 1% nays."),
    "is_rule": ("bool", "Whether the measure is a rule of debate."),
    "question": ("str", "The question put."),
    "yea": ("bool", "Whether the member voted yea."),
    "accuracy": ("float", "Share of hidden votes predicted rightly."),
    "category": ("str", "The kind of roll call, as in `roll_calls`."),
    "democratic_support": ("float", "Share of yeas in the Democratic caucus."),
    "embedded_position": (
        "float",
        "The member's Party Matters vector in one dimension, Republicans positive.",
    ),
    "factors": (
        "floats",
        "40 learned factors, then bias, party and gender terms. Member times roll call is the log odds.",
    ),
    "ideal_point": (
        "float",
        "Position on roll calls in one dimension: mean 0, deviation 1, Republicans positive.",
    ),
    "ideal_point_se": ("float", "Its standard error, allowing for that of the roll calls' parameters."),
    "ideal_point_x": ("float", "First of two dimensions, turned to follow `ideal_point`."),
    "ideal_point_x_se": ("float", "Its standard error."),
    "ideal_point_y": ("float", "Second of two dimensions. Its sign is not comparable between Congresses."),
    "ideal_point_y_se": ("float", "Its standard error."),
    "p_yea": ("float", "Chance of a yea, if the member votes yea or nay."),
    "p_yea_if_democratic": ("float", "Chance of a yea if all sponsors were Democrats."),
    "p_yea_if_republican": ("float", "Chance of a yea if all sponsors were Republicans."),
    "polarity": ("float", "How strongly the right favours a yea; negative if the left does."),
    "popularity": ("float", "Log odds of a yea for a member at 0."),
    "republican_support": ("float", "Share of yeas in the Republican caucus."),
    "side": ("int", "1 for the Republican caucus, -1 for the Democratic, 0 for neither."),
    "counted_side": (
        "int",
        "`side`, or for a member who left a caucus for neither in this Congress, that caucus.",
    ),
    "voted_on": ("date", "Day of the vote."),
    "yeas": ("int", "Members voting yea."),
}

IDEAL_POINTS = Table(
    "ideal_points",
    "One row per member, chamber and Congress: the roll-call columns of member_scores.",
    MEMBER,
    POINTS,
    published=None,
)

ROLL_CALL_POINTS = Table(
    "roll_call_points",
    "One row per contested roll call: its parameters in the one-dimensional model.",
    "roll_call_id",
    "polarity popularity",
)

MEMBER_SCORES = Table(
    "member_scores",
    "One row per member, chamber and Congress. Scores rest on the whole Congress: "
    "for forecasting use member_snapshots.",
    MEMBER,
    f"caucus {SCORE_COLUMNS} {POINTS}",
    (
        between(
            "republicans_are_on_the_right",
            "Republicans lie to the right of Democrats on both scales.",
            """select congress || ' ' || chamber, round(least(corr(ideology, (caucus = 'Republican')::int),
                            corr(ideal_point, (caucus = 'Republican')::int)), 3) from member_scores group by 1""",
            0.5,
            None,
        ),
    ),
)

SCORE_METRICS = metric_table(
    "score_metrics", "One row per score, chamber and Congress: its correlation with DW-NOMINATE."
)

MEMBER_FACTORS = Table(
    "member_factors",
    "One row per member and Congress: the member's vector in its factorisation.",
    "congress legislator_id",
    "side factors",
)

ROLL_CALL_FACTORS = Table(
    "roll_call_factors",
    "One row per roll call: its vector in its Congress's factorisation.",
    "roll_call_id",
    "congress chamber category factors",
)

FACTOR_METRICS = metric_table("factor_metrics", "One row per experiment with hidden votes, model and metric.")

FACTOR_ACCURACY = Table(
    "factor_accuracy",
    "One row per member, model and experiment with 15% of votes hidden.",
    "split model legislator_id",
    "accuracy rows",
)

PARTY_MATTERS_METRICS = metric_table(
    "party_matters_metrics", "One row per test of Party Matters, model and metric."
)

MEMBER_EMBEDDINGS = Table(
    "member_embeddings",
    "One row per member in Party Matters' training Congresses.",
    "legislator_id",
    "caucus embedded_position",
)

SPONSOR_SCENARIOS = Table(
    "sponsor_scenarios",
    "One row per case bill and member, as Party Matters sees it.",
    "bill_id legislator_id",
    "p_yea_if_democratic p_yea_if_republican",
)

VOTE_BACKTESTS = Table(
    "vote_backtests",
    "One row per passage or cloture vote on a measure, member voting and model, as known the day before.",
    "roll_call_id legislator_id model",
    "p_yea",
    (
        between(
            "chances_are_in_range",
            "Chances lie between 0 and 1.",
            "select model, unnest([min(coalesce(p_yea, -1)), max(p_yea)]) from vote_backtests group by 1",
            0,
            1,
            blocking=True,
        ),
    ),
    predicts=True,
)

VOTE_METRICS = metric_table(
    "vote_metrics",
    "One row per vote model, split and metric.",
    between(
        "is_not_too_good",
        "Over 98% right on contested votes suggests a leak.",
        "select split, value from vote_metrics where split like '%:contested' "
        "and metric = 'accuracy' and rows > 20000",
        None,
        0.98,
    ),
)

DECISIVE_VOTES = Table(
    "decisive_votes",
    "One row per passage or cloture vote on a measure, with its words and signers as known the day before.",
    "roll_call_id",
    "congress chamber place voted_on day category question bill_id bill_type introduced_on title terms_found "
    "republican_share is_rule republican_support democratic_support",
    published=None,
    own_columns={"republican_share": ("float", "Republican share of the signers the day before.")},
)

DECISIVE_BALLOTS = Table(
    "decisive_ballots",
    "One row per yea or nay on such a vote.",
    "roll_call_id legislator_id",
    "yea side",
    published=None,
)

PARTY_MATTERS_BACKTESTS = Table(
    "party_matters_backtests",
    "One row per passage or cloture vote and member seen before, by Party Matters. Published within `vote_backtests`.",
    "roll_call_id legislator_id model",
    "p_yea",
    (
        between(
            "chances_are_in_range",
            "Chances lie between 0 and 1.",
            "select model, unnest([min(coalesce(p_yea, -1)), max(p_yea)]) from party_matters_backtests group by 1",
            0,
            1,
            blocking=True,
        ),
    ),
    published=None,
    joins="vote_backtests",
    predicts=True,
)

PARTY_MATTERS_SCORES = metric_table(
    "party_matters_scores", "One row per split and metric of Party Matters' backtests."
)

VOTE_SPLITS = Table(
    "vote_splits",
    "One row per roll call of `vote_backtests`: what decides the splits that it is scored in.",
    "roll_call_id",
    "congress place bill_id voted_on category is_rule is_contested",
)

VOTE_RELIABILITY = Table(
    "vote_reliability",
    "One row per Congress and tenth of the scale: forecast against vote.",
    "congress place",
    "probability rate rows",
)
