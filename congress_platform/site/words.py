"""The tables' codes as a reader would say them."""

import re

from congress_platform.core.congresses import ordinal

MODELS = {
    "best": "Our model",
    "base_rate": "Usual rate for its type",
    "stage_base_rate": "Usual rate for its stage and age",
    "p_enact": "Its own number's chance",
    "party_and_habit": "Party and habit alone",
    "party_rule": "Party rule",
    "party_matters": "Party Matters",
    "yano_metadata": "Yano's metadata",
    "factors_logistic": "Factorisation",
    "factors_squared": "Factorisation with squared loss",
    "member_majority": "Member's usual vote",
    "party_majority": "Party's majority",
    "selected": "At the selected penalties",
    "paper_penalties": "At the paper's penalties",
    "copy_party": "Copying one's party",
}
CASES = {
    "all": "",
    "hr": "House bills",
    "bills": "bills and joint resolutions",
    "contested": "contested votes",
    "contested_no_rules": "contested votes, not counting those on a House rule",
    "introduced_text": "counting introduced texts only",
    "folds": "in five folds",
    "forward": "from earlier Congresses",
    "forward_no_rules": "from earlier Congresses, not counting House rules",
    "in_session": "from the same Congresses",
    "in_session_no_rules": "from the same Congresses, not counting House rules",
    "first_said": "each bill's first forecast",
    "first_said_so_far": "each bill's first forecast, so far",
    "second_session_forecast": "second session, from the sponsors",
    "second_session_decisive": "second session, decisive votes",
}
OUTCOMES = {
    "survived_committee": "Getting past committee",
    "passed_house": "Passing the House",
    "passed_senate": "Passing the Senate",
    "enacted": "Becoming law",
    "enacted_any": "Becoming law by any route",
}
STAGES = {
    "introduced": "Only introduced",
    "hearing": "Had a hearing",
    "ordered_reported": "Approved in committee",
    "out_of_committee": "Out of committee",
    "passed_origin": "Passed one chamber",
    "passed_both": "Passed both, in different forms",
    "agreed_by_both": "Agreed by both chambers",
    "presented": "Sent to the President",
    "vetoed": "Vetoed",
    "enacted": "Became law",
}
PHRASES = {
    "svm": "support vector machine",
    "naive bayes": "naive Bayes",
    "(with|without) rounds": r"\1 voting rounds",
    "^logistic": "logistic regression",
    "cosponsors now": "number of cosponsors",
    "seated share": "share of cosponsors on the committee",
    **{name: name.title() for name in ("house", "senate", "democrat", "republican")},
    "keystone xl": "Keystone XL",
    r"^(\d+%)$": r"\1 of the votes hidden",
    r"^(\d) ": r"\1. ",
}


def spoken(code: str) -> str:
    text = code.replace("_", " ")
    for pattern, words in PHRASES.items():
        text = re.sub(pattern, words, text)
    return text


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def model(code: str) -> str:
    return MODELS.get(code) or capital(spoken(code))


def cases(split: str) -> str:
    """`109th, contested votes` for `109:contested`."""
    congresses, _, which = split.partition(":")
    numbers = " to ".join(ordinal(int(number)) for number in re.findall(r"\d+", congresses))
    return ", ".join(filter(None, (numbers, CASES.get(which, spoken(which)))))


def yano_feature(code: str, names: dict[str, str], states: dict[str, str]) -> str:
    family, _, value = code.partition(":")
    member, part = names.get(value, "a member"), value.split("_")
    level = f"level {value.rpartition('bin')[2]}"
    voters = {"chair": "the chair", "majority": "the committee's majority", "committee": "the committee"}
    return {
        "party": f"The sponsor's party is {spoken(value)}",
        "in_majority": "The sponsor is in the majority",
        "on_committee": "The sponsor is on the committee",
        "in_majority_and_on_committee": "The sponsor is in the majority and on the committee",
        "chairs_committee": "The sponsor chairs the committee",
        "sponsor": f"Sponsored by {member}",
        "chairing_sponsor": f"Sponsored by {member}, as chair",
        "majority_sponsor": f"Sponsored by {member}, in the majority",
        "state": f"The sponsor is from {states.get(value, value)}",
        "month": f"Introduced in month {value} of the year",
        "year": f"Introduced in year {value} of the Congress",
        "category": f"How much it reads like a{'n' * value.startswith('i')} {part[0]} bill: {level}",
        "proxy": f"How {voters.get(part[0])} voted on like bills: {level}",
        "title": f"\u201c{value.replace('_', ' ')}\u201d in the title",
        "body": f"\u201c{value.replace('_', ' ')}\u201d in the text",
        "has_body": "We hold its text",
    }.get(family, capital(spoken(code)))


def shortened(text: str | None, letters: int = 140) -> str:
    whole = text or ""
    return whole if len(whole) <= letters else f"{whole[:letters].rsplit(' ', 1)[0]}\u2026"
