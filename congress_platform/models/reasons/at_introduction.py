"""What can be said of a bill on its day of introduction. Each function is given a row of `about.describe`."""

from typing import Any

from congress_platform.core.congresses import LIKE, NEARLY_THE_SAME
from congress_platform.features.bills.feature_names import FAMILIES
from congress_platform.models.reasons.groups import DOWN, UP, Facts, Group, counted

CLEARLY = 1.15  # a ratio that is worth a sentence
LATE, EARLY = 300, 600  # days left
SPECIAL_KINDS = (
    "is_appropriation",
    "is_defence_bill",
    "has_limited_debate",
    "undoes_president",
    "amends_constitution",
)
OF_SPONSOR = [name for name in FAMILIES["seats"] if name.startswith("sponsor")]
OF_KIND = [name for name in FAMILIES["kinds"] if name not in ("is_naming", "on_party_issue")]


def _sponsor(bill: Any) -> Facts:
    """As of the day of filing, so the words must stay true when the sponsor has lost the seat, or left."""
    came, committee = f"It came from {bill.sponsor},", bill.sponsors_committee
    referral = bill.committee if bill.referral_count == 1 else "any of its committees"
    if bill.sponsor_chairs:
        yield UP, f"{came} as chair of {bill.chaired}."
    if bill.sponsor_leads:
        yield UP, f"{came} as a party leader."
    if bill.sponsor_chairs_subcommittee:
        yield UP, f"{came} as chair of a subcommittee of {committee}."
    if bill.sponsor_is_ranking:
        yield UP, f"{came} as ranking member of {bill.ranked}."
    is_outside = bill.has_roster and bill.referral_count and not bill.sponsor_seated
    seat, no_seat = f"with a seat on {committee}", f"with no seat on {referral}"
    if bill.sponsor_in_majority == 1:
        yield UP, f"{came} in the majority{f' and {seat}' if bill.sponsor_seated else ''}."
    elif bill.sponsor_in_majority == 0:
        yield DOWN, f"{came} in the minority{f' and {no_seat}' if is_outside else ''}."
    if bill.sponsor_seated:
        yield UP, f"{came} {seat}."
    elif is_outside:
        yield DOWN, f"{came} {no_seat}."


def _record(bill: Any) -> Facts:
    record = bill.sponsor_enactment if bill.target == "enacted" else bill.sponsor_survival
    went = "became law" if bill.target == "enacted" else "got out of committee"
    if record > CLEARLY or record < 1 / CLEARLY:
        way, word = (UP, "more") if record > 1 else (DOWN, "less")
        yield way, f"Earlier bills of {bill.sponsor} {went} {word} often than those of members placed alike."


def _committee(bill: Any) -> Facts:
    if not bill.referral_count or bill.measure_kind > 1:
        return
    rate = bill.committee_enactment if bill.target == "enacted" else bill.committee_survival
    went = "became law" if bill.target == "enacted" else "got out"
    if rate > bill.usual * CLEARLY:
        yield UP, f"Of past bills sent to {bill.committee}, {rate:.0%} {went}, which is more than usual."
    elif rate < bill.usual / CLEARLY:
        yield DOWN, f"Of past bills sent to {bill.committee}, only {rate:.{int(rate < 0.1)}%} {went}."
    if bill.referral_count > 2:
        yield DOWN, f"It was sent to {bill.referral_count:.0f} committees."


def _cosponsors(bill: Any) -> Facts:
    count, crossing = bill.cosponsor_count, round(bill.cosponsor_count * bill.crossing_share, 0)
    began = f"It began with {counted(count, 'cosponsor')}"
    if not count:
        if not bill.reported_at_once:  # a committee's own bill never has any
            yield DOWN, "It began with no cosponsor."
        return
    if bill.chair_cosponsors:
        yield UP, f"{bill.chair}, was an original cosponsor."
    if bill.ranking_cosponsors and crossing:
        yield UP, f"{bill.ranking}, was an original cosponsor."
    if crossing:
        yield UP, f"{began}, {'who is' if count == 1 else f'{crossing:.0f} of them'} from the other party."
    else:
        yield DOWN, f"{began}, and none from the other party."
    if bill.seated_majority_cosponsors:
        yield (
            UP,
            f"{began}, {bill.seated_majority_cosponsors:.0f} of them in the majority on {bill.committee}.",
        )
    elif bill.has_roster and bill.referral_count:
        yield DOWN, f"No original cosponsor has a majority seat on {bill.committee}."


def _words(bill: Any) -> Facts:
    went = "become law" if bill.target == "enacted" else "got out of committee"
    if bill.is_naming:
        yield UP, f"It names a building, and such bills have often {went}."
    for way, often in ((UP, "more"), (DOWN, "less")):
        if phrases := bill.phrases(way):
            quoted = " or ".join(f'"{phrase}"' for phrase in phrases)
            yield way, f"Measures with {quoted} in the title have {went} {often} often."


def _earlier_bills(bill: Any) -> Facts:
    goal = 4 if bill.target == "enacted" else 2
    for name, similarity, progress in bill.similar:
        like = "nearly the same" if similarity >= NEARLY_THE_SAME else "a similar"
        fate = {0: "died in committee", 2: "got out of committee", 3: "passed its chamber", 4: "became law"}[
            progress
        ]
        if similarity >= LIKE and progress:
            yield UP, f"{name}, with {like} title, {fate}."
        if similarity >= LIKE and progress < goal and progress < 3:
            yield DOWN, f"{name}, with {like} title, {fate}{' but no further' if progress else ''}."


def _companions(bill: Any) -> Facts:
    if bill.first_companion and bill.companion_progress > 0:
        yield UP, f"A like measure in the other chamber, {bill.first_companion}, had already moved."
    elif bill.first_companion:
        yield UP, f"A like measure, {bill.first_companion}, had been filed in the other chamber."


def _kind(bill: Any) -> Facts:
    if bill.target == "enacted":
        if bill.amends_constitution:
            yield DOWN, "A constitutional amendment goes to the states, and never becomes a law."
        if bill.undoes_president:
            yield DOWN, "It would undo the President's own act, so a veto is to be expected."
        if bill.blocked_at_first and bill.is_reconciliation:
            yield DOWN, "It is a reconciliation bill, and its party lacks a chamber."
        if bill.blocked_at_first:
            yield DOWN, "It is a Review Act resolution, and its party lacks a chamber or the White House."
        if bill.is_piecemeal:
            yield (
                DOWN,
                "It would keep only part of the government funded. Such bills seldom pass the second chamber.",
            )
    kinds = {
        "is_continuing": "It keeps the government funded.",
        "is_appropriation": "It makes appropriations.",
        "is_defence_bill": "It is a version of the yearly defence bill.",
        "is_reconciliation": "It is a reconciliation bill, which cannot be filibustered.",
        "has_limited_debate": "By statute it cannot be filibustered.",
        "is_low_number": "It has one of the low numbers that leaders keep for their priorities.",
    }
    yield from ((UP, words) for name, words in kinds.items() if getattr(bill, name))


def _issue(bill: Any) -> Facts:
    if bill.on_party_issue:
        yield DOWN, f"Its title touches an issue that divides the parties: {bill.party_issue}."


def _calendar(bill: Any) -> Facts:
    if bill.days_left < LATE:
        yield DOWN, f"It was filed with only {counted(bill.days_left, 'day')} left in the Congress."
    elif bill.days_left > EARLY:
        yield UP, f"It was filed early, with {bill.days_left // 30.4:.0f} months to run."


def _first_day(bill: Any) -> Facts:
    if bill.reported_at_once:
        yield UP, "A committee reported it on the day it was filed."
    if bill.put_on_calendar:
        yield UP, "It went straight on the calendar, without a committee."
    if bill.other_first_day_actions:
        yield UP, "It was acted on by the day it was filed."
    if bill.committee_batch >= 4 and bill.sponsor_seated and bill.sponsor_in_majority == 1:
        batch = f"{bill.committee_batch:.0f} measures in four days"
        yield UP, f"The majority on {bill.committee} filed {batch}, as members do before a markup."


def _text(bill: Any) -> Facts:
    yield UP, "Its text reads like those of bills that got out of committee."
    yield DOWN, "Its text reads like those of bills that stayed in committee."


def _pace(bill: Any) -> Facts:
    where = bill.committee if bill.referral_count else "its chamber"
    yield (
        UP,
        f"By then more measures had got out of {where} in this Congress than earlier ones would suggest.",
    )
    yield (
        DOWN,
        f"By then fewer measures had got out of {where} in this Congress than earlier ones would suggest.",
    )


GROUPS = {
    "sponsor": Group(
        (
            *OF_SPONSOR,
            *(
                "sponsor_in_majority",
                "sponsor_party_holds_other",
                "sponsor_terms",
                "sponsor_offices",
                "sponsor_leads",
            ),
            *(
                "sponsor_pagerank",
                "sponsor_betweenness",
                "sponsor_mean_rank",
                "sponsor_lean",
                "sponsor_leadership",
            ),
            *("distance_to_chair", "chair_shares_state", "best_majority_rank", "committee_member_survival"),
        ),
        _sponsor,
    ),
    "record": Group(("sponsor_survival", "sponsor_enactment", "sponsor_survival_so_far"), _record),
    "committee": Group(
        (
            *(
                "committee_survival",
                "committee_enactment",
                "hardest_committee_survival",
                "committee_survival_so_far",
            ),
            *("committee_pace", "referral_count", *FAMILIES["pairings"]),
        ),
        _committee,
    ),
    "cosponsors": Group(
        (
            *(*FAMILIES["cosponsors"], *FAMILIES["factors"], "cosponsor_mean_rank", "cosponsor_money"),
            *(
                "seated_majority_cosponsors",
                "seated_minority_cosponsors",
                "seated_share",
                "best_minority_rank",
            ),
            *(
                "chair_cosponsors",
                "ranking_cosponsors",
                "signers_lean",
                "signers_spread",
                "cosponsor_leadership",
            ),
        ),
        _cosponsors,
    ),
    "words": Group((*FAMILIES["words"], "is_naming"), _words),
    "earlier_bills": Group(tuple(FAMILIES["similar_bills"]), _earlier_bills),
    "companions": Group(("companion_similarity", "companion_progress"), _companions),
    "kind": Group((*OF_KIND, "is_low_number"), _kind),
    "issue": Group(("on_party_issue",), _issue),
    "calendar": Group(("days_left",), _calendar),
    "first_day": Group((*FAMILIES["first_day"], "committee_batch", "committee_batch_share"), _first_day),
    "text": Group((), _text),
    "pace": Group((), _pace),
}
