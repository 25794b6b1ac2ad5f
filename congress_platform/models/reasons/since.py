"""What can be said of a bill's life so far. Each function is given a row of `about.describe_progress`."""

from typing import Any

import pandas as pd

from congress_platform.features.progress.names import (
    COMPANION_FEATURES,
    HOLDER_FEATURES,
    MOMENTUM_FEATURES,
    SIGNER_FEATURES,
)
from congress_platform.features.progress.stages import AGREED, OUT, PASSED_ORIGIN, STAGES
from congress_platform.models.bills.partisan import CLOSE_VOTE
from congress_platform.models.bills.president import TWO_THIRDS
from congress_platform.models.reasons.groups import DOWN, UP, Facts, Group, chambers, counted, in_words

IDLE, LATE, LATELY = 45, 400, 30  # days
ACROSS = {2: "has held a hearing on it", 3: "has voted to report it", 4: "has reported it"}
COMPANION_STAGES = {
    2: "has been ordered reported",
    3: "is out of committee",
    4: "has passed its chamber",
    5: "has passed both chambers",
    6: "has been agreed by both chambers",
    7: "has gone to the President",
    8: "is law",
}


def _days_ago(bill: Any, days: float) -> str:
    return in_words(bill.day - pd.Timedelta(days=days))


def settled(bill: Any) -> str:
    """Why its chance is now 0 or 1."""
    if bill.target == "enacted":
        return "It is law." if bill.is_law else "It can no longer become law."
    return (
        "It is out of committee." if bill.stage_number >= OUT else "The Congress ended with it in committee."
    )


def _progress(bill: Any) -> Facts:
    day, (own, _) = _days_ago(bill, bill.days_at_stage), chambers(bill)
    stages = {
        "hearing": f"It had a hearing on {day}.",
        "ordered_reported": f"Its committee voted on {day} to report it.",
        "out_of_committee": f"It got out of committee on {day}.",
        "passed_origin": f"The {own} passed it on {day}.",
        "passed_both": f"Both chambers had passed it by {day}, in different forms.",
        "agreed_by_both": f"Both chambers agreed on it on {day}.",
        "presented": f"Both chambers passed it, and it went to the President on {day}.",
    }
    if bill.had_markup and bill.stage_number < STAGES.index("ordered_reported"):
        yield UP, "It has had a markup."
    if bill.stage_number:
        yield UP, stages[STAGES[int(bill.stage_number)]]


def _idle(bill: Any) -> Facts:
    if bill.idle_days >= IDLE:
        yield DOWN, f"There has been no action on it since {_days_ago(bill, bill.idle_days)}."
    elif bill.days_at_stage >= IDLE:
        yield DOWN, f"It has reached no new stage since {_days_ago(bill, bill.days_at_stage)}."
    if bill.idle_days < LATELY and bill.action_count > 1:
        yield UP, f"It was acted on as lately as {_days_ago(bill, bill.idle_days)}."


def _calendar(bill: Any) -> Facts:
    if bill.time_left < LATE:
        yield DOWN, f"The Congress has only {counted(max(bill.time_left, 0), 'day')} left."


def _cosponsors(bill: Any) -> Facts:
    gained = f"It has gained {counted(bill.later_cosponsors, 'cosponsor')}"
    if bill.later_cosponsors:
        if bill.gained_chairs:
            yield UP, f"{gained}, and a committee's chair has signed."
        if bill.gained_leaders:
            yield UP, f"{gained}, and a party leader has signed."
        yield (
            UP,
            f"{gained}{f', {bill.gained_crossing:.0f} from the other party' if bill.gained_crossing > 0 else ''}.",
        )
    if not bill.recent_cosponsors:
        yield DOWN, "No member has cosponsored it in the last two months."


def _floor(bill: Any) -> Facts:
    own, other = chambers(bill)
    is_across = bill.stage_number == PASSED_ORIGIN
    if bill.cloture_state < 0:
        yield DOWN, "The Senate's last vote on cloture failed."
    if bill.lost_a_vote:
        yield DOWN, "It has lost a vote on passage."
    if bill.cloture_state > 0:
        yield UP, f"Cloture has been {'invoked' if bill.cloture_state > 1 else 'filed'} in the Senate."
    if bill.days_since_floor < LATELY:
        yield (
            UP,
            f"It was before the floor, or scheduled for it, on {_days_ago(bill, bill.days_since_floor)}.",
        )
    if is_across and bill.across_step in ACROSS:
        yield UP, f"A committee of the {other} {ACROSS[bill.across_step]}."
    if is_across and bill.across_calendar:
        yield UP, f"It is on the {other}'s calendar."
    elif is_across and not bill.across_step > 1:
        yield DOWN, f"No committee of the {other} has taken it up."
    if bill.stage_number <= OUT and bill.has_rule:
        yield UP, "The Rules Committee has reported a rule for it."
    if bill.stage_number <= OUT and bill.on_calendar:
        yield UP, f"It is on the {own}'s calendar."
    if is_across and other == "Senate" and bill.has_limited_debate:
        yield UP, "A majority of the Senate is enough: by statute it cannot be filibustered."
    if bill.has_petition:
        yield UP, "A discharge petition has been filed."
    if bill.exchanges:
        yield UP, "The chambers have begun to resolve their differences."


def _margins(bill: Any) -> Facts:
    own, _ = chambers(bill)
    if bill.passage_nays >= CLOSE_VOTE:
        needs_sixty = own == "House" and bill.stage_number == PASSED_ORIGIN and not bill.has_limited_debate
        ending = ", and the Senate needs 60" if needs_sixty else ""
        yield DOWN, f"{bill.passage_nays:.0%} of the {own} voted against it{ending}."
    elif bill.passage_nays >= 0:
        yield UP, f"It passed the {own} with {'little' if bill.passage_nays else 'no recorded'} opposition."
    elif bill.markup_nays >= CLOSE_VOTE:
        yield DOWN, f"{bill.markup_nays:.0%} of its committee voted against it."
    elif bill.markup_nays >= 0:
        yield (
            UP,
            f"Its committee approved it with {'little' if bill.markup_nays else 'no recorded'} opposition.",
        )


def _companions(bill: Any) -> Facts:
    if bill.text_is_law:
        yield DOWN, "Its text is already law, as part of another bill."
    if bill.furthest_stage in COMPANION_STAGES:
        stands = f"{bill.furthest_companion}, with a like title, {COMPANION_STAGES[bill.furthest_stage]}"
        if bill.furthest_stage > max(bill.stage_number, OUT):
            yield DOWN, f"{stands}, so this one is less needed."
        if bill.furthest_stage < max(COMPANION_STAGES):
            yield UP, f"{stands}."
    elif bill.holder_stage >= OUT:
        yield UP, "Another bill that holds its text is out of committee."
        if bill.holder_stage > bill.stage_number:
            yield DOWN, "Another bill that holds its text is further along, so this one is less needed."


def _president(bill: Any) -> Facts:
    if bill.was_vetoed:
        if bill.overrides:
            yield DOWN, "It was vetoed. One chamber has overridden the veto, and the other still must."
        elif bill.most_nays <= 1 - TWO_THIRDS:
            yield DOWN, "It was vetoed, though both chambers had passed it by two thirds."
        yield DOWN, "It was vetoed, and it had not passed by the two thirds that an override needs."
    if bill.presidents_party_nays > 0.5:
        yield (
            DOWN,
            f"{bill.presidents_party_nays:.0%} of the President's party voted against it, so a veto is likely.",
        )
    if bill.is_blocked:
        yield DOWN, "The President can be expected to veto it."
    elif bill.stage_number >= AGREED:
        yield UP, "Nothing points to a veto."


def _pace(bill: Any) -> Facts:
    taker = "Committees have" if bill.stage_number < OUT else f"The {chambers(bill)[1]} has"
    verb = "let out {} measures" if bill.stage_number < OUT else f"passed {{}} {chambers(bill)[0]} bills"
    yield UP, f"{taker} {verb.format('more')} in this Congress than earlier ones would suggest."
    yield DOWN, f"{taker} {verb.format('fewer')} in this Congress than earlier ones would suggest."


GROUPS = {
    "progress": Group(
        (
            "stage_number",
            "had_hearing",
            "had_markup",
            "was_ordered_reported",
            "was_reported",
            "days_to_stage",
        ),
        _progress,
    ),
    "idle": Group(("age", "idle_days", "idle_sittings", "days_at_stage", "action_count"), _idle),
    "calendar": Group(("time_left", "days_in_recess"), _calendar),
    "cosponsors": Group((*SIGNER_FEATURES, *MOMENTUM_FEATURES), _cosponsors),
    "floor": Group(
        (
            *(
                "on_calendar",
                "was_discharged",
                "has_petition",
                "has_rule",
                "cloture_state",
                "days_since_floor",
            ),
            *("lost_a_vote", "across_step", "across_calendar", "across_amended", "exchanges"),
        ),
        _floor,
    ),
    "margins": Group(
        ("markup_nays", "passed_easily", "passage_nays", "most_nays", "presidents_party_nays"), _margins
    ),
    "companions": Group((*COMPANION_FEATURES, *HOLDER_FEATURES), _companions),
    "president": Group(("is_blocked",), _president),
    "pace": Group(("first_survival",), _pace),
}
