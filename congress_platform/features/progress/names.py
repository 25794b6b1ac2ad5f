"""The features of a bill on a later day."""

CLOCK_FEATURES = {
    "age": "days since introduction",
    "time_left": "days left in the Congress",
    "idle_days": "days since the last action",
    "idle_sittings": "days since the last action on which Congress passed something",
    "days_at_stage": "days at this stage",
    "days_to_stage": "days that it took to reach this stage",
    "days_in_recess": "days since Congress last passed anything",
}
STAGE_FEATURES = {
    "stage_number": "stage reached (0 introduced to 7 with the President)",
    "action_count": "days on which there was an action",
    "had_hearing": "had a hearing",
    "had_markup": "had a markup",
    "was_ordered_reported": "was ordered reported",
    "was_reported": "was reported by a committee",
    "markup_nays": "largest share of nays when a committee of the House ordered it reported",
    "was_amended": "a committee or its own chamber amended it",
    "on_calendar": "is on a calendar",
    "was_discharged": "a committee was discharged of it",
    "has_petition": "a discharge petition was filed",
    "has_rule": "the House's Rules Committee has reported a rule for it",
    "cloture_state": "-1 cloture was last rejected, 1 filed, 2 invoked",
    "days_since_floor": "days since the chamber that has it last took it up, or scheduled it",
    "lost_a_vote": "lost a vote on passage",
    "passed_easily": "its own chamber passed it by voice, consent or suspension",
    "passage_nays": "share of nays when its own chamber passed it",
    "across_step": "in the other chamber: 0 not referred, 1 referred, 2 heard, 3 ordered reported, 4 reported",
    "across_calendar": "is on the other chamber's calendar",
    "across_amended": "the other chamber or its committee amended it",
    "exchanges": "steps that the chambers have taken to resolve their differences",
    "was_vetoed": "was vetoed",
    "overrides": "chambers that have overridden its veto",
    "most_nays": "share of nays in the closer of the two chambers' last votes to pass it",
    "presidents_party_nays": "share of the President's party against it, in the chamber where that was smaller",
}
SIGNER_FEATURES = {
    "cosponsors_now": "cosponsors",
    "crossing_now": "cosponsors from the other party",
    "majority_now": "cosponsors in the majority",
    "seated_majority_now": "majority cosponsors on a committee of referral",
    "seated_minority_now": "minority cosponsors on a committee of referral",
    "chairs_now": "chairs of a committee of referral who cosponsor",
    "ranking_now": "ranking members of a committee of referral who cosponsor",
    "leaders_now": "party leaders and whips who cosponsor",
}
"""Each is a sum over the cosponsors."""
MOMENTUM_FEATURES = {
    "later_cosponsors": "cosponsors who joined after the day of introduction",
    "recent_cosponsors": "cosponsors who joined in the last 60 days",
    "newest_cosponsors": "cosponsors who joined in the last 14 days",
}
CONTROL_FEATURES = {
    "has_president": "1 if the sponsor's party holds the White House, -1 if the other does",
    "has_both_chambers": "the sponsor's party holds both chambers",
    "is_blocked": "would undo the President's act, or needs control that its party lacks, as under the Review Act",
}
COMPANION_FEATURES = {
    "companion_stage": "stage of the furthest bill of the other chamber with nearly its title (8 is law)",
    "companion_lead": "that, less its own stage",
    "cousin_stage": "stage of the furthest bill of the other chamber with a like title",
    "rival_stage": "stage of the furthest bill of its own chamber with nearly its title",
    "rival_count": "such bills in its own chamber",
}
HOLDER_FEATURES = {
    "holder_stage": "stage of the furthest other bill that holds its text (0 introduced to 7 with the President)",
    "across_stage": "stage of the furthest such bill from the other chamber",
    "text_is_law": "its text is already in another law",
}
OWN_FEATURES = CLOCK_FEATURES | STAGE_FEATURES | SIGNER_FEATURES | MOMENTUM_FEATURES | CONTROL_FEATURES
PROGRESS_FEATURES = OWN_FEATURES | COMPANION_FEATURES | HOLDER_FEATURES
