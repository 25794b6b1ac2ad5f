"""The tables of the Senate's influence game."""

from congress_platform.checks.expectations import between
from congress_platform.tables.table import Table, metric_table

COLUMNS = {
    "case_name": ("str", "Which case study, or which polarity."),
    "edges": ("int", "Influence weights that are not zero."),
    "equilibria": ("int", "How many pure Nash equilibria there are; null if the search was cut short."),
    "game_point": ("float", "Ideal point in the game; anchors are at -4 and 4."),
    "influence_order": (
        "int",
        "Place in the most influential set at polarity 0; null outside it, or if the search was cut short.",
    ),
    "is_anchor": ("bool", "Whether the ideal point was fixed."),
    "is_chosen": ("bool", "Whether these penalties are the ones in use."),
    "median_right": ("float", "Votes that the median equilibrium has right."),
    "point_distance": (
        "float",
        "Euclidean distance between the game's and the classical ideal points, both standardised.",
    ),
    "point_penalty": ("float", "L1 penalty on ideal points and polarities."),
    "polarity_scale": (
        "float",
        "In this Senate's game, the polarity of a vote with all Republicans for and all others against.",
    ),
    "resamples": ("int", "Resamples, of ten, whose search was complete."),
    "response_error": ("float", "Share of second-session votes that are not a best response."),
    "search_steps": ("long", "Partial outcomes that the search went through."),
    "stability": (
        "float",
        "Share of resampled fits in which the edge keeps its sign, or the senator is in the set.",
    ),
    "stable_share": ("float", "Share of first-session roll calls that are equilibria."),
    "stubbornness": ("float", "The senator's threshold: how much push a yea takes."),
    "weight_penalty": ("float", "L1 penalty on influence weights."),
}

INFLUENCE_EDGES = Table(
    "influence_edges",
    "One row per Senate and ordered pair of senators with a weight: "
    "a statistical tie in first-session votes, not proven persuasion.",
    "congress source_id target_id",
    "weight stability",
)

INFLUENCE_SENATORS = Table(
    "influence_senators",
    "One row per Senate and player of its game.",
    "congress legislator_id",
    "side game_point stubbornness is_anchor influence_order stability resamples polarity_scale",
    (
        between(
            "parties_have_their_signs",
            "Democrats' points are negative on average, and Republicans' positive.",
            "select congress || ' ' || side, avg(game_point * side) "
            "from influence_senators where side != 0 group by 1",
            0,
            None,
        ),
    ),
)

INFLUENCE_BILLS = Table(
    "influence_bills",
    "One row per Senate and bill voted on in its first session.",
    "congress bill_id",
    "polarity",
)

INFLUENCE_GRID = Table(
    "influence_grid",
    "One row per pair of penalties tried.",
    "congress weight_penalty point_penalty",
    "edges stable_share response_error point_distance is_chosen",
)

INFLUENCE_CASES = Table(
    "influence_cases",
    "One row per game and case study or polarity.",
    "congress model case_name",
    "roll_call_id polarity equilibria median_right search_steps",
)

INFLUENCE_METRICS = metric_table("influence_metrics", "One row per Senate, game and metric.")
