"""The vote models' features. The lead party is the one with most of a measure's signers."""

PRECEDENTS = {
    "here": "this chamber's last vote on the measure",
    "across": "the other chamber's last vote on it",
    "latest": "the last vote on it in either chamber",
    "version": "the last vote on its companion or an earlier version",
    "version_here": "this chamber's last vote on such a version",
}
NEIGHBOURS = {
    "similar": "votes on measures with similar titles",
    "alike": "those of them that were held under the same procedure",
    "fresh": "those of the last few days",
}

MEASURE_FEATURES = {
    "in_senate": "whether the vote is the Senate's",
    "is_suspension": "whether it is under suspension of the rules",
    "is_cloture": "whether it is on cloture",
    "is_override": "whether it is on a veto",
    "on_amendment": "whether it is on an amendment",
    "on_proceeding": "whether it is on the motion to proceed",
    "resolves_differences": "whether it is on the other chamber's amendment or a conference report",
    "bill_kind": "0 a bill, 1 a joint, 2 a concurrent and 3 a simple resolution",
    "from_other_chamber": "whether the measure began in the other chamber",
    "is_rule": "whether the measure is a rule of debate",
    "age": "days since introduction, as a logarithm",
    "days_into_congress": "days since the Congress began",
    "title_length": "letters in the title, as a logarithm",
    "is_spending": "whether the title speaks of appropriations",
    "is_stopgap": "whether those are continuing or supplemental",
    "is_on_agreement": "whether the title speaks of a conference report or a Senate amendment, as a rule's can",
    "is_disapproval": "whether the title disapproves or repeals",
    "is_budget": "whether the title speaks of the budget or the debt",
    "is_ceremonial": "whether it names a building, or strikes a medal or coin",
    "is_accusing": "whether it impeaches, censures, removes or demands an inquiry",
    "is_symbolic": "whether the title begins by recognising, honouring or designating, or by supporting that",
    "is_observance": "whether it does so for a day, week or month",
    "wording_signers": "log odds that a bill with these words is signed by both parties",
    "wording_votes": "log odds that a bill with these words gets both parties' votes",
    "passed_by_voice": "if a chamber has passed it, whether the last to do so needed no roll call",
    "committee_nays": "the largest share of nays when a committee ordered it reported",
    "committee_least_nays": "the smallest such share",
    "other_support_committee": "the minority's support in committee, if the nays were all its own",
    "yeas_were_demanded": "after a debate on an earlier day, whether the yeas and nays were demanded",
    "rule_is_closed": "whether the House's rule bars amendments",
    "rule_is_open": "whether it allows any",
    "lead_is_republican": "whether the lead party is the Republicans",
    "lead_in_majority": "whether it controls the chamber",
    "lead_has_president": "1 if it holds the White House, -1 if the other party does",
    "lead_signers": "signers of the lead party, as a logarithm",
    "other_signers": "signers of the other party, as a logarithm",
    "signer_balance": "logarithm of the other party's signers over the lead party's",
    "all_lead_signers": "`lead_signers`, over all versions of the measure",
    "all_other_signers": "`other_signers`, over all versions",
    "all_signer_balance": "`signer_balance`, over all versions",
    "lead_backers": "the lead party's members who signed a version and still serve, as a logarithm. "
    "Those of the two states with most count as one each",
    "other_backers": "the other party's, its moderates counting for less",
    "lead_signed": "share of the lead party in this chamber that signed a version",
    "other_signed": "share of the other party that did",
    "lead_signed_across": "share of the lead party in the other chamber that did",
    "sponsor_wing": "the sponsor's `wing`",
    "signers_wing": "mean `wing` of the lead party's signers",
    "signers_tilt": "that, less the mean `wing` of its members who did not sign",
    "other_signers_wing": "mean `wing` of the other party's signers",
    "lead_committee_head": "whether the lead party's first member on a committee of referral signed",
    "other_committee_head": "whether the other party's did",
    "other_committee_signed": "share of the other party's members of those committees who signed",
    **{
        feature: f"{words} {vote}"
        for name, vote in PRECEDENTS.items()
        for feature, words in {
            f"lead_support_{name}": "the lead party's support in",
            f"other_support_{name}": "the other party's support in",
            f"days_since_{name}": "logarithm of the days since",
            f"{name}_was_suspension": "whether the rules were suspended for",
        }.items()
    },
    **{
        feature: f"{words} {votes}"
        for name, votes in NEIGHBOURS.items()
        for feature, words in {
            f"{name}_weight": "logarithm of the likeness and recency of",
            f"lead_support_{name}": "the lead party's support in",
            f"other_support_{name}": "the other party's support in",
            f"weaker_support_{name}": "the less supportive party's support in",
        }.items()
    },
    "offers": "roll calls on amendments to it so far, as a logarithm",
    "offers_divided": "mean gap between the parties in those",
    "lead_support_party_line": "the share of the lead party that has lately stayed with it on party-line votes",
    "other_support_party_line": "the share of the other party that has lately gone over on those",
    "recent_support": "the less supportive party's support in the chamber's last votes of this kind",
    "recent_committee_support": "the same, on measures of its committee",
}

UNSCHEDULED_FEATURES = {
    "committee_heads_bill": "1 if the sponsor is the lead party's first member on a committee of referral; "
    "else twice the share of the lead party's signers who are, up to 1",
    **{
        f"{name}_only_began_debate": f"whether {vote} was on taking it up, and both parties helped"
        for name, vote in PRECEDENTS.items()
    },
}
"""These are only for measures that leaders have not scheduled."""

MEMBER_FEATURES = {
    "crosses_over": "habit of siding with the other party when the two are opposed",
    "dissents_alone": "habit of voting nay when both parties are for",
    "rebels": "habit of voting nay on the own party's measures",
    "joins_in": "habit of backing the other party's measures",
    "backs_divisive": "habit of voting yea when the own party is split",
    "extremity": "habit of taking the far side when the own party is split",
    "backs_passage": "habit of voting yea on passage",
    "backs_suspension": "habit of voting yea under suspension",
    "wing": "place in the party, from about -2 for its moderates to 2 for its far end",
    "wing_like_signers": "that, times the mean `wing` of the signers, for a member of the lead party",
    "has_signed": "whether the member has signed",
    "signed_version": "whether the member signed only its companion or an earlier version",
    "sponsors_state": "whether the member is from the sponsor's state",
    "on_its_committee": "whether the member sits on a committee of referral",
    "voted_before": "the member's vote less the party's support, in this chamber's last vote on the measure",
    "voted_on_version": "without such a vote, the same for its companion or an earlier version",
    "voted_on_similar": "how much more than the party the member backed measures with similar titles",
    "voted_on_committees": "the same, for the last measures of its committee",
    "voted_on_offers": "how much more than the party the member took the lead party's side on amendments to it",
}
