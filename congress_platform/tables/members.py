"""Members' report cards and careers."""

from congress_platform.checks.expectations import between
from congress_platform.evaluation.report_cards.expectations import NAMES
from congress_platform.evaluation.report_cards.places import GROUPS, RANKED
from congress_platform.tables.networks import MEMBER
from congress_platform.tables.table import Table, metric_table

OF_CARD = {
    "effectiveness": (
        "float",
        "Volden and Wiseman's score for H.R. or S. bills; the chamber's mean is 1. Null without the chamber's bills.",
    ),
    "effectiveness_any": (
        "float",
        "The same, crediting text that another law carried. Null where most laws' text is absent.",
    ),
    "bipartisanship": ("float", "The mean of `joined_across` and `drew_across`."),
    "party_unity": (
        "float",
        "Share of votes cast with their caucus when most of the two were opposed. Null for delegates and the Speaker.",
    ),
    "missed_share": (
        "float",
        "Share of roll calls missed while serving. Null for delegates and the Speaker.",
    ),
    "lone_dissent": ("float", "Share of votes cast against most of both parties, when those agreed."),
    "joined_across": (
        "float",
        "Share of the bills that they cosponsored whose sponsor was of the other caucus.",
    ),
    "drew_across": ("float", "Share of their own bills that a member of the other caucus cosponsored."),
    "roll_calls": ("int", "Roll calls that list the member."),
    "sponsored": ("int", "Their bills and joint resolutions."),
    "still_open": ("int", "Those that are not decided yet."),
    "out_of_committee": ("int", "Those that have got out of committee."),
    "laws": ("int", "Those that have become law under their own number."),
    **{
        f"expected_{name}{suffix}": ("float", words.format(name))
        for name in NAMES.values()
        for suffix, words in {
            "": "What the forecasts at introduction expected of `{}` by the Congress's end.",
            "_low": "Lower end of the 95% range of `{}`, by those forecasts.",
            "_high": "Upper end of that range of `{}`.",
        }.items()
    },
    "caucus": (
        "str",
        "`Democrat` or `Republican`: the side that the member was with for longest in the Congress.",
    ),
    "share_served": ("float", "Share of the Congress so far that the member has served in this chamber."),
    "is_delegate": ("bool", "Whether a delegate or resident commissioner."),
    "was_speaker": ("bool", "Whether Speaker at any time in the Congress."),
    "changed_party": ("bool", "Whether the member changed caucus in it."),
    **{
        f"{name}_place_in_{group}": ("int", f"Place by `{name}` in the {words}; 1 is the highest.")
        for name in RANKED
        for group, words in zip(GROUPS, ("chamber", "chamber's caucus"), strict=True)
    },
}
CAREER = {
    "career_point": (
        "float",
        "Position on one scale for all Congresses and both chambers: mean 0, deviation 1, Republicans positive. "
        "It rests on the whole career, so it feeds no forecast.",
    )
}

MEMBER_RECORDS = Table(
    "member_records",
    "One row per member, chamber and Congress: `member_report_cards` without the career.",
    MEMBER,
    " ".join(OF_CARD),
    published=None,
    own_columns=OF_CARD,
)

CAREER_POINTS = Table(
    "career_points",
    "One row per member, chamber and Congress with enough contested votes.",
    MEMBER,
    "career_point",
    published=None,
    own_columns=CAREER,
)

MEMBER_REPORT_CARDS = Table(
    "member_report_cards",
    "One row per member, chamber and Congress, the sitting one to date. "
    "Those who served under a quarter of it have no places.",
    MEMBER,
    " ".join([*CAREER, *OF_CARD]),
    (
        between(
            "effectiveness_averages_one",
            "Each chamber's mean effectiveness is 1.",
            "select congress || ' ' || chamber, avg(effectiveness) from member_report_cards group by 1",
            0.999,
            1.001,
        ),
        between(
            "republicans_are_on_the_right",
            "Republicans lie to the right of Democrats.",
            """select congress || ' ' || chamber, round(corr(career_point, (caucus = 'Republican')::int), 3)
            from member_report_cards group by 1""",
            0.5,
            None,
        ),
    ),
    own_columns=OF_CARD | CAREER,
)

CAREER_METRICS = metric_table(
    "career_metrics", "One row per chamber and caucus: the correlation of career points with DW-NOMINATE."
)
