"""Kinds of measure that have rules or habits of their own, told from their type and title."""

import pandas as pd

from congress_platform.features.bills.filing import Filing
from congress_platform.features.votes.issues import party_issues
from congress_platform.features.votes.proceedings import executive_side
from congress_platform.timeline.record import Timeline

MARTS = ("executive_terms", "chamber_majorities")
AMENDS_CONSTITUTION = r"propos\w+ (?:an? )?(?:[\w -]+ )?amendments? (?:to )?the constitution"
# Statutes that limit the Senate's debate, so that no cloture is needed: the types of measure, and their titles.
LIMITED_DEBATE = {
    "budget reconciliation": ("hr s", r"provide for reconciliation pursuant to"),
    "the Congressional Budget Act": (
        "hconres sconres",
        r"(?:setting forth|establishing|revising) the (?:congressional )?budget",
    ),
    "the Congressional Review Act": (
        "hjres sjres",
        r"chapter 8 of title 5"
        r"|disapprov\w+ (?:of )?(?:an?|the) (?:final )?(?:rules?|regulations?) (?:submitted|issued|of)",
    ),
    "the War Powers Resolution": (
        "hjres sjres hconres sconres",
        r"(?:remov\w+|terminate the use) (?:of )?(?:the )?United States Armed Forces|section 5\(c\) of the War Powers",
    ),
    "the National Emergencies Act": (
        "hjres sjres",
        r"(?:relating to|terminat\w+) (?:a|the) national emergency",
    ),
    "the Arms Export Control Act": (
        "hjres sjres",
        r"disapprov\w+ .*(?:foreign military sale|defense (?:articles|services)|export licens|major defense equipment)",
    ),
    "the District of Columbia Home Rule Act": (
        "hjres sjres",
        r"disapproving the action of the (?:Council of the )?District",
    ),
    "trade promotion authority": (
        "hr s",
        r"^(?:a bill )?to implement the "
        r"(?:.*trade (?:promotion )?agreement|agreement between .*United Mexican States)",
    ),
}
CHECKS_ON_PRESIDENT = (
    "the War Powers Resolution",
    "the National Emergencies Act",
    "the Arms Export Control Act",
)
OPENING = r"^(?:an? (?:original )?(?:bill|joint resolution) )?"
PURPOSE = r"continuing appropriations (?:for|of|during) "
WHOLE_GOVERNMENT = (
    PURPOSE + r"(?:the )?(?:(?:remainder|rest) of )?(?:fiscal year|year|FY|period|all departments)"
)
OTHER_KINDS = {
    "amends_constitution": ("hjres sjres", AMENDS_CONSTITUTION),
    "undoes_president": (
        "hjres sjres",
        r"disapprov\w+ .{0,60}\b(?:the President|Presidential|waiver authority|nondiscriminatory treatment)",
    ),
    "is_appropriation": ("hr s hjres sjres", OPENING + r"making .{0,60}appropriations"),
    "is_continuing": ("hr s hjres sjres", OPENING + r"making .{0,30}continuing appropriations"),
    "is_defence_bill": (
        "hr s",
        r"authorize appropriations for (?:the )?fiscal years? .{0,25}for military activities of the Department of Def",
    ),
    "is_naming": (
        "hr s",
        OPENING
        + r"to (?:re)?(?:designate|name) .*(?:facility|building|courthouse|clinic|center|post office)",
    ),
}


def _is_of_kind(bills: pd.DataFrame, types: str, words: str) -> pd.Series:
    return bills.bill_type.isin(types.split()) & bills.title.astype("str").str.contains(words, case=False)


def measure_kinds(bills: pd.DataFrame) -> pd.DataFrame:
    """A flag for each kind, from `bill_type` and `title`."""
    statutes = pd.DataFrame({name: _is_of_kind(bills, *kind) for name, kind in LIMITED_DEBATE.items()})
    found = pd.DataFrame({name: _is_of_kind(bills, *kind) for name, kind in OTHER_KINDS.items()})
    has_purpose, is_for_all = (
        bills.title.astype("str").str.contains(words, case=False) for words in (PURPOSE, WHOLE_GOVERNMENT)
    )
    is_piecemeal = found.is_continuing & has_purpose & ~is_for_all
    return found.assign(
        is_continuing=found.is_continuing & ~is_piecemeal,
        is_piecemeal=is_piecemeal,
        has_limited_debate=statutes.any(axis=1),
        is_reconciliation=statutes["budget reconciliation"],
        is_review_act=statutes["the Congressional Review Act"],
        undoes_president=found.undoes_president | statutes[list(CHECKS_ON_PRESIDENT)].any(axis=1),
    )


def sponsors_issues(filing: Filing) -> pd.Series:
    """By bill_id, the issue that makes a title a position of its sponsor's party. The special kinds have none."""
    bills, sponsors = filing.bills.set_index("bill_id"), filing.signed[filing.signed.is_sponsor]
    side = sponsors.set_index("bill_id").side.reindex(bills.index, fill_value=0)
    titles = bills.title.astype("str").fillna("") + " " + bills.short_title.astype("str").fillna("")
    special = measure_kinds(bills)[["is_appropriation", "is_defence_bill", "is_naming", "has_limited_debate"]]
    return party_issues(titles, side.to_numpy()).mask(special.any(axis=1))


def president_side(timeline: Timeline, days: pd.Series) -> pd.Series:
    """1 for a Republican, -1 for a Democrat. 0 if unknown, as between a Congress's first day and an inauguration."""
    is_ending = (days.dt.year % 4 == 1) & (days.dt.day_of_year.between(3, 19))
    return executive_side(timeline, "president", days) * ~is_ending


def party_control(timeline: Timeline, asked: pd.DataFrame) -> pd.DataFrame:
    """What the sponsor's party held, for rows with `congress`, `day`, the sponsor's `side`, and `measure_kinds`.

    A measure is blocked if it would undo the President's own act, is a Review Act resolution whose party lacks
    a chamber or the White House, or is a reconciliation bill whose party lacks a chamber.
    """
    days = asked[["congress", "day"]].drop_duplicates()
    held = timeline.facts(
        "chamber_majorities", days, ["congress"], ["chamber", "majority_party"], in_force=True
    )
    sides = held.majority_party.map({"Republican": 1, "Democrat": -1}).astype(float)
    chambers = asked.day.map(sides.groupby(held.day).sum()).fillna(0) * asked.side
    president = president_side(timeline, asked.day) * asked.side
    lacks_chamber = (chambers < 1) & asked.day.isin(held.day)
    is_blocked = (
        (asked.undoes_president > 0)
        | (asked.is_review_act > 0) & (lacks_chamber | (president < 0))
        | (asked.is_reconciliation > 0) & lacks_chamber
    )
    return pd.DataFrame(
        {
            "has_president": president,
            "has_both_chambers": chambers == 2,
            "is_blocked": is_blocked,
        }
    )
