"""When each row and column of each mart became known. What is not declared here, no model can read.

There are two exceptions to "nothing dated later". A Congress's first committee roster counts from its first
day, which `committee_seats.started_on` expresses. And a model for one Congress may know the final outcomes of
those before it, which the asset `training_outcomes` gives.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

ALWAYS, NEVER = "date '1789-03-04'", "date '9999-12-31'"


@dataclass(frozen=True)
class Dating:
    """All SQL here is over the table's own columns; `asked_day` is the day asked about."""

    known_on: str
    """The day on which a row appears."""
    fixed: str
    """The columns that are known with the row and never change."""
    later: Mapping[str, str] = field(default_factory=dict)
    """What each other column reads on the day."""
    ends: str | None = None
    """The column with the first day on which the row no longer holds."""
    parent: tuple[str, str] | None = None
    """A table and key: the row is not known before its parent is."""
    with_undone: str | None = None
    """A query that adds to the mart's `{rows}` what the mart `undone_stages`, as `{undone}`, says once stood."""
    withdrawn: str | None = None
    """The column of that query with the day on which the row disappears."""

    @property
    def columns(self) -> dict[str, str]:
        """Every column, with the SQL for what it reads on the day."""
        return {column: column for column in self.fixed.split()} | dict(self.later)


def once_past(*columns: str) -> dict[str, str]:
    return {column: f"case when {column} <= asked_day then {column} end" for column in columns}


def once_recorded(*columns: str) -> dict[str, str]:
    """Facts that the publisher overwrites without a date are known only from the record's last update."""
    return {column: f"case when updated_on <= asked_day then {column} end" for column in columns}


def spells(fixed: str) -> Dating:
    return Dating("started_on", f"{fixed} started_on", once_past("ended_on"), ends="ended_on")


def of_bill(
    known_on: str, fixed: str, later: Mapping[str, str] | None = None, ends: str | None = None
) -> Dating:
    return Dating(known_on, f"bill_id {fixed}", later or {}, ends, parent=("bills", "bill_id"))


def once_stood(condition: str, column: str) -> str:
    """The day of a stage that stood on the day asked about, though it was undone later; or else `column`, once past."""
    stood = f"list_filter(undone, lambda s: {condition} and s.reached_on <= asked_day and asked_day < s.undone_on)"
    return f"coalesce({stood}[1].reached_on, case when {column} <= asked_day then {column} end)"


def marts_read(names: Iterable[str]) -> set[str]:
    """These marts, and those that date them."""
    found = set(names)
    found |= {"undone_stages" for name in found if DATING[name].with_undone}
    return found | {parent[0] for name in found if (parent := DATING[name].parent)}


def congress_of(name: str) -> str:
    """SQL for the Congress that a mart's row belongs to, or else the one in which it became known."""
    owners = {
        "congress": "congress",
        "bill_id": "split_part(bill_id, '-', 2)::int",
        "cycle": "((cycle - 1788) // 2)",
    }
    when_known = f"coalesce((year({DATING[name].known_on} - 2) - 1787) // 2, 0)"
    return next((sql for column, sql in owners.items() if column in DATING[name].columns), when_known)


def is_kept_by_congress(name: str) -> bool:
    """False for people and money, whose earlier rows go on mattering."""
    return name != "legislator_terms" and bool({"congress", "bill_id"} & DATING[name].columns.keys())


# The marts that list what there is to predict. Feature code may read their fixed columns, and those given here.
LISTINGS: dict[str, tuple[str, ...]] = {
    "congresses": ("complete_through",),
    **dict.fromkeys(("bills", "bill_texts", "bill_labels", "roll_calls", "member_votes", "legislators"), ()),
}

PASSED_ORIGIN_ON = once_stood(
    "s.stage = if(bill_id[1] = 'h', 'passed_house', 'passed_senate')", "passed_origin_on"
)
FINAL_ON = once_stood("s.was_final", "final_on")
OUTCOMES = ("reported", "survived_committee", "enacted")

DATING: dict[str, Dating] = {
    "congresses": Dating(
        "started_on",
        "congress started_on ended_on is_simulated",
        {
            "complete_through": "least(complete_through, asked_day)",
            "has_ended": "has_ended and ended_on <= asked_day",
            "is_open": "is_open or ended_on > asked_day or last_decided_on > asked_day",
            **once_past("last_decided_on"),
        },
    ),
    "legislators": Dating(
        "first_served_on",
        "legislator_id full_name first_name middle_name last_name nickname gender born_on thomas_id lis_id icpsr_id "
        "govtrack_id fec_ids first_served_on",
    ),
    "legislator_terms": spells(
        "legislator_id congress chamber state district senate_class is_delegate party caucus in_majority "
        "election_cycle"
    ),
    "chamber_majorities": spells("congress chamber majority_party"),
    "executive_terms": spells("office party"),
    "leadership_roles": spells("legislator_id chamber office"),
    "committees": Dating(ALWAYS, "committee_id committee_name chamber parent_committee_id"),
    "committee_seats": spells("congress committee_id legislator_id rank role is_chair in_majority source"),
    "bills": Dating(
        "introduced_on",
        "bill_id congress bill_type number chamber introduced_on sponsor_id title short_title is_reserved "
        "is_original_measure can_become_law source",
        once_recorded("current_title", "current_short_title", "short_titles", "policy_area", "updated_on"),
    ),
    "bill_outcomes": Dating(
        ALWAYS,
        "bill_id congress",
        {
            **{outcome: f"coalesce({outcome}_on <= asked_day, false)" for outcome in OUTCOMES},
            **once_past(*(f"{outcome}_on" for outcome in OUTCOMES), "expired_on"),
            "passed_origin_on": PASSED_ORIGIN_ON,
            "passed_origin": f"{PASSED_ORIGIN_ON} is not null",
            "final_on": FINAL_ON,
            "is_final": f"{FINAL_ON} is not null",
        },
        parent=("bills", "bill_id"),
        with_undone="""from ({rows}) left join (
            select bill_id, list(stages) as undone from ({undone}) as stages group by bill_id) using (bill_id)""",
    ),
    "bill_stages": Dating(
        "reached_on",
        "bill_id stage reached_on",
        parent=("bills", "bill_id"),
        with_undone="({rows}) union all by name (select bill_id, stage, reached_on, undone_on from ({undone}))",
        withdrawn="undone_on",
    ),
    "undone_stages": of_bill("undone_on", "stage reached_on undone_on was_final"),
    "bill_events": of_bill("acted_on", "sequence acted_on event chamber text"),
    "bill_actions": of_bill("acted_on", "sequence acted_on acted_time text action_codes committee_ids"),
    "cosponsorships": of_bill(
        "joined_on", "legislator_id unresolved_name joined_on", once_past("withdrawn_on"), "withdrawn_on"
    ),
    "referrals": of_bill("referred_on", "committee_id chamber is_subcommittee referred_on is_origin"),
    "bill_subjects": of_bill("recorded_on", "subject recorded_on"),
    "related_bills": of_bill("recorded_on", "related_bill_id relationship recorded_on"),
    "bill_summaries": of_bill("published_on", "published_on summary"),
    # Texts are dated without the mart `bills`, so that what reads only them rests on a night with no new text.
    "bill_versions": Dating(
        f"coalesce(made_on, {NEVER})", "version_id bill_id congress version text_format is_whole made_on"
    ),
    "bill_texts": Dating(
        ALWAYS, "bill_id version_id congress text_format body", parent=("bill_versions", "version_id")
    ),
    "later_texts": Dating(ALWAYS, "version_id bill_id congress body", parent=("bill_versions", "version_id")),
    "bill_labels": of_bill(ALWAYS, "functional_category"),
    "roll_calls": Dating(
        "voted_on",
        "roll_call_id congress chamber number voted_on question description category threshold result bill_id "
        "amendment_id tie_break yeas nays source",
    ),
    "member_votes": Dating(
        ALWAYS,
        "roll_call_id congress legislator_id unresolved_name position raw_vote is_delegate",
        parent=("roll_calls", "roll_call_id"),
    ),
    "amendment_sponsors": Dating(
        ALWAYS, "roll_call_id congress legislator_id", parent=("roll_calls", "roll_call_id")
    ),
    # A score rests on the member's whole career, so it is known on no past day.
    "nominate_scores": Dating(NEVER, "congress chamber legislator_id nominate_dim1 nominate_dim2"),
    "campaign_finances": Dating(
        "covered_through",
        "cycle candidate_id candidate_name state receipts disbursements cash_on_hand from_individuals from_pacs "
        "from_parties from_candidate loans_from_candidate from_own_committees refunds_to_individuals "
        "refunds_to_committees legislator_id covered_through",
    ),
    "campaign_contributions": Dating(
        "coalesce(given_on, make_date(cycle, 12, 31))",
        "transaction_id cycle donor_id candidate_id legislator_id transaction_type kind amount given_on is_memo "
        "is_repeat",
    ),
    "donors": Dating(
        "make_date(cycle - 1, 1, 1)", "cycle donor_id donor_name donor_type organization_type organization"
    ),
}
