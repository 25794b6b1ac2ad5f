"""What the pages' scripts share with the commands: words, patterns and points. They define none of their own."""

from collections.abc import Sequence

from congress_platform.answers.history import LEAST_MOVE, STAGE_WORDS
from congress_platform.answers.lookup import citations, members, ranking, words
from congress_platform.answers.status_words import STATUSES
from congress_platform.core.congresses import CITATIONS, FIRST, FIRST_REPORTED, LAST, LINK_WORDS
from congress_platform.site.bill_data import IN_A_FILE
from congress_platform.site.blocks import Facts, Row
from congress_platform.site.committees import committee_names, subject_names
from congress_platform.site.provenance import absences
from congress_platform.site.words import STAGES


def site_rules(facts: Facts, states: list[Row], congresses: Sequence[int], is_simulated: bool) -> Row:
    numbers = facts.rows(
        f"""select congress, bill_type, list(distinct number // {IN_A_FILE} order by number // {IN_A_FILE}) as files
        from bills group by all order by all"""
    )
    return {
        "isSimulated": is_simulated,
        "congresses": list(congresses),
        "withBills": [state["congress"] for state in states if state["bills"]],
        "absent": absences(facts, states),
        "files": {f"{row['bill_type']}-{row['congress']}": row["files"] for row in numbers},
        "inAFile": IN_A_FILE,
        "first": FIRST,
        "last": LAST,
        "firstReported": FIRST_REPORTED,
        "leastMove": LEAST_MOVE,
        "citations": CITATIONS,
        "linkWords": LINK_WORDS,
        "statuses": STATUSES,
        "steps": STAGE_WORDS,
        "stages": STAGES,
        "committees": committee_names(facts),
        "subjects": subject_names(facts),
        "minor": sorted(words.MINOR),
        "linking": sorted(words.LINKING),
        "year": words.YEAR,
        "points": ranking.POINTS,
        "endings": ranking.ENDINGS,
        "law": ranking.LAW,
        "kinds": citations.KINDS,
        "addresses": [*citations.ADDRESSES, citations.LAW_ADDRESS],
        "anyAddress": citations.ANY_ADDRESS,
        "citation": citations.CITATION,
        "titles": sorted(members.TITLES),
        "partyAndState": members.PARTY_AND_STATE,
    }
