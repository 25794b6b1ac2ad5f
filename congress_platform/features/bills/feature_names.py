"""The features of the bill models, by family, on the day of introduction."""

FAMILIES: dict[str, dict[str, str]] = {
    "measure": {
        "is_senate_bill": "a Senate measure",
        "measure_kind": "kind (0 bill, 1 joint, 2 concurrent, 3 simple resolution)",
        "days_left": "days left in the Congress",
        "is_low_number": "a number kept for the leadership",
        "referral_count": "committees it was sent to",
        "title_letters": "letters in the title",
        "has_short_title": "has a short title",
    },
    "kinds": {
        "is_appropriation": "makes appropriations",
        "is_continuing": "makes continuing appropriations for the whole government",
        "is_piecemeal": "makes continuing appropriations for an agency or a program alone",
        "is_defence_bill": "is the yearly defence bill",
        "is_reconciliation": "is a reconciliation bill",
        "is_review_act": "is a Review Act resolution",
        "undoes_president": "would end the President's emergency, arms sale, use of force or waiver",
        "has_limited_debate": "cannot be filibustered",
        "amends_constitution": "proposes a constitutional amendment",
        "is_naming": "names a building",
        "on_party_issue": "its title names an issue on which the sponsor's party is opposed by the other",
        "blocked_at_first": "`is_blocked` on that day",
    },
    "timing": {
        "weekday": "day of the week (0 is Monday)",
        "filed_that_day": "measures filed in the chamber that day",
        "committee_batch": "measures that the committee's majority filed with it in four days",
        "committee_batch_share": "share of the committee's last four days of filings that its majority made",
    },
    "first_day": {
        "reported_at_once": "reported on the day of introduction",
        "other_first_day_actions": "actions other than referral by the day of introduction",
        "put_on_calendar": "put straight on the calendar",
    },
    "sponsor": {
        "sponsor_in_majority": "sponsor in the majority",
        "sponsor_party_holds_other": "sponsor's party controls the other chamber",
        "sponsor_terms": "Congresses the sponsor has served",
        "sponsor_offices": "party offices the sponsor has held",
        "sponsor_leads": "sponsor is Speaker, or a party's leader or whip",
        "sponsor_bills_so_far": "measures the sponsor has filed this Congress",
        "sponsor_bills_that_day": "measures the sponsor filed that day",
    },
    "seats": {
        "sponsor_seated": "sponsor sits on the committee",
        "sponsor_chairs": "sponsor chairs the committee",
        "sponsor_is_ranking": "sponsor is the committee's ranking member",
        "sponsor_chairs_subcommittee": "sponsor chairs one of its subcommittees",
        "sponsor_rank": "sponsor's rank on the committee",
        "seated_majority_cosponsors": "majority cosponsors on the committee",
        "seated_minority_cosponsors": "minority cosponsors on the committee",
        "seated_share": "share of cosponsors on the committee",
        "chair_cosponsors": "the committee's chair cosponsors",
        "ranking_cosponsors": "the committee's ranking member cosponsors",
        "best_majority_rank": "best committee rank among majority signers",
        "best_minority_rank": "best committee rank among minority signers",
        "chair_shares_state": "the chair is from the sponsor's state",
        "distance_to_chair": "ideological distance from the chair",
    },
    "networks": {
        "sponsor_pagerank": "sponsor's PageRank among committees (1 is average)",
        "sponsor_betweenness": "sponsor's betweenness among committees (1 is average)",
        "sponsor_mean_rank": "sponsor's mean committee rank",
        "cosponsor_mean_rank": "cosponsors' mean committee rank",
    },
    "cosponsors": {
        "cosponsor_count": "cosponsors",
        "majority_cosponsors": "cosponsors in the majority",
        "minority_cosponsors": "cosponsors in the minority",
        "crossing_share": "share of cosponsors from the other party",
        "republican_share": "share of Republicans among the signers",
        "home_state_share": "share of cosponsors from the sponsor's state",
    },
    "ideology": {
        "sponsor_lean": "sponsor's lean toward the majority's wing (0 to 1)",
        "sponsor_leadership": "sponsor's leadership score",
        "signers_lean": "signers' mean lean toward the majority's wing (0 to 1)",
        "signers_spread": "ideological spread of the signers",
        "cosponsor_leadership": "best leadership score among the cosponsors",
    },
    "money": {
        "sponsor_money": "sponsor's receipts against the chamber's median",
        "sponsor_pac_share": "share of the sponsor's receipts from PACs",
        "cosponsor_money": "cosponsors' PAC money, in median members",
    },
    "factors": {
        "fold_in_mean": "support expected from its signers' votes, mean",
        "fold_in_deviation": "support expected from its signers' votes, deviation",
        **{
            f"fold_in_p{n}": f"support expected from its signers' votes, {n}th percentile"
            for n in (10, 25, 50, 75, 90)
        },
    },
    "track_records": {
        "sponsor_survival": "sponsor's past bills out of committee, against expected",
        "sponsor_enactment": "sponsor's past bills enacted, against expected",
        "committee_survival": "share of this committee's past bills that got out",
        "committee_enactment": "share of this committee's past bills enacted",
        "committee_member_survival": "share of past bills that got out, for sponsors placed like this one",
        "hardest_committee_survival": "share that got out of its hardest committee",
        "sponsor_survival_so_far": "sponsor's bills out of committee this Congress, against the chamber's",
        "committee_survival_so_far": "this committee's bills out so far, against the chamber's",
        "committee_pace": "this committee's share of bills out so far, against its past",
    },
    "words": {
        "word_survival": "words of the title, as past bills left committee",
        "word_enactment": "words of the title, as past bills became law",
    },
    "pairings": {
        "pairing_survival": "this sponsor and committee, as past bills left committee",
        "pairing_enactment": "this sponsor and committee, as past bills became law",
    },
    "similar_bills": {
        "likest_similarity": "likeness to the nearest earlier title",
        "likest_progress": "how far that bill got (0 none to 4 law)",
        "alike_count": "similar earlier bills",
        "alike_survival": "share of similar earlier bills that left committee",
        "alike_passage": "share of similar earlier bills that passed their chamber",
        "alike_enactment": "share of similar earlier bills that became law",
        "refiled_progress": "how far the sponsor's own earlier version got (0 none to 4 law)",
        "twin_progress": "how far a near copy got last Congress (0 none to 4 law)",
    },
    "companions": {
        "companion_similarity": "likeness to a bill in the other chamber",
        "companion_progress": "how far that companion has got (0 none to 4 law)",
        "rival_similarity": "likeness to another bill in this chamber",
        "rival_progress": "how far that bill has got (0 none to 4 law)",
        "rival_is_own": "that bill is the sponsor's own",
        "kin_so_far": "share of similar bills of this Congress that have moved",
    },
}
TEXT_FAMILIES = ("words", "pairings", "similar_bills", "companions")
ROSTER_FAMILIES = ("seats", "networks", "pairings", "timing")

FEATURES = {name: words for family in FAMILIES.values() for name, words in family.items()}
TEXT_FEATURES = [name for family in TEXT_FAMILIES for name in FAMILIES[family]]
CONTEXT_FEATURES = [name for name in FEATURES if name not in TEXT_FEATURES]
