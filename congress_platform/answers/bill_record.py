"""The lists in a bill's answer. Each is a query over the bills of the table `asked`."""

from dataclasses import dataclass

from congress_platform.answers.history import IN_WORDS, STAGE_ORDER, STAGE_PLACE
from congress_platform.answers.routes import CARRIED_BY, CARRIES, HELD_BY
from congress_platform.answers.status_words import STANDINGS
from congress_platform.core.congresses import NEARLY_THE_SAME

FATE = """case
    when bill_outcomes.bill_id in (select bill_id from law_routes where is_shell) then 'became law as a shell'
    when enacted then 'became law'
    when bill_outcomes.bill_id in (select bill_id from law_routes where route = 'carried')
        then 'became law in another bill'
    when passed_origin then 'passed its chamber'
    when survived_committee then 'left committee' else 'died in committee' end"""
# Without the Congressional Record's pages, and without markup.
PLAIN_TEXT = (
    r"trim(regexp_replace(regexp_replace(text, ' ?\([^()]*(\bCR\b|<a ).*', ''), '</?a\b[^>]*>', '', 'g'))"
)


@dataclass(frozen=True)
class Rows:
    source: str
    columns: str
    order: str
    owner: str = "bill_id"
    """The column with the bill that a row is listed under."""

    def sql(self, name: str) -> str:
        return f"""select {self.owner} as bill_id, list(struct_pack({self.columns}) order by {self.order}) as {name}
            from ({self.source}) where {self.owner} in (from asked) group by 1"""


# The Library of Congress's identical bills, and those of the other chamber with nearly its title.
COMPANIONS = f"""
    select owner, bill_id, coalesce(short_title, title) as title, is_identical,
        arg_max({IN_WORDS}, {STAGE_PLACE}) as stage
    from (
        select owner, bill_id, bool_or(is_identical) as is_identical from (
            select bill_id as owner, related_bill_id as bill_id, true as is_identical from related_bills
            where relationship = 'identical'
            union all select bill_id, companion_id, false from companions
            where similarity >= {NEARLY_THE_SAME} and companion_id[1] != bill_id[1]
        ) where owner in (from asked) group by all
    ) join bills using (bill_id) join bill_stages using (bill_id) where stage != 'expired' group by all
"""
SIMILAR = f"""
    select own.bill_id as owner, bills.bill_id, {FATE} as fate, title, similarity, place, standing,
        coalesce(short_title, title) as name
    from (from similar_bills semi join asked using (bill_id)) as own
    join bills on bills.bill_id = similar_bill_id join bill_outcomes on bill_outcomes.bill_id = similar_bill_id
    join ({STANDINGS}) as standings on standings.bill_id = similar_bill_id
"""
SIGNERS = """
    select own.*, coalesce(full_name, unresolved_name) as name, coalesce(party, 'Unknown') as party
    from (from cosponsorships semi join asked using (bill_id)) as own left join legislators using (legislator_id)
    asof left join legislator_terms as terms on terms.legislator_id = own.legislator_id and joined_on >= started_on
"""

LISTS = {
    "actions": Rows(
        f"select *, {PLAIN_TEXT} as words from bill_actions", "acted_on, text := words", "acted_on, sequence"
    ),
    "committees": Rows(
        "select referrals.*, committee_name from referrals join committees using (committee_id) "
        "where not is_subcommittee",
        "committee_id, committee_name, chamber, referred_on",
        "referred_on, committee_name",
    ),
    "signers": Rows(
        SIGNERS, "legislator_id, name, party, joined_on, withdrawn_on", "joined_on, name, legislator_id"
    ),
    "cosponsors": Rows(
        f"""select bill_id, party, count(distinct coalesce(legislator_id, name)) as signed from ({SIGNERS})
        where withdrawn_on is null group by all""",
        "party, cosponsors := signed",
        "signed desc, party",
    ),
    "roll_calls": Rows(
        "select *, amendment_id is not null or category = 'amendment' as on_amendment from roll_calls",
        "roll_call_id, voted_on, chamber, question, result, yeas, nays, on_amendment",
        "voted_on, chamber, number",
    ),
    "companions": Rows(
        COMPANIONS, "bill_id, title, is_identical, stage", "is_identical desc, bill_id", "owner"
    ),
    "carried_by": Rows(CARRIED_BY, "law_bill_id, name, share, enacted_on", "enacted_on, law_bill_id"),
    "carries": Rows(CARRIES, "bill_id, name, share", "share desc nulls last, bill_id", "law_bill_id"),
    "held_by": Rows(HELD_BY, "holder_id, name, share, stage, p_enact", "p_enact desc, holder_id"),
    "stages": Rows("from bill_stages", "reached_on, stage", STAGE_ORDER),
    "undone_stages": Rows("from undone_stages", "reached_on, stage, undone_on", STAGE_ORDER),
    "events": Rows(
        "from bill_events where event not in ('taken_up', 'passed', 'failed', 'pocket_vetoed')",
        "acted_on, chamber, event, text",
        "sequence, event",
    ),
    "history": Rows("from history", "day, p_survive, p_enact, is_event, event", "day"),
    "reasons": Rows(
        "from bill_reasons",
        "target, phase, reason, effect, points",
        "target desc, phase != 'usual', phase, place",
    ),
    "similar_bills": Rows(SIMILAR, "bill_id, fate, title, similarity, name, standing", "place", "owner"),
}
