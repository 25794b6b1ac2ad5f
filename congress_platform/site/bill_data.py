"""One Congress's bills, for the pages that list them, search them and show one."""

from congress_platform.answers.bill import bills_sql
from congress_platform.answers.bill_record import LISTS
from congress_platform.answers.routes import NAMES
from congress_platform.answers.status_words import STANDINGS
from congress_platform.site.blocks import Facts
from congress_platform.site.files import Writer
from congress_platform.warehouse.ledger import FIRST_SAID

TABLES = """bills bill_actions bill_events bill_outcomes bill_stages undone_stages committees congresses cosponsorships
    legislators legislator_terms referrals related_bills roll_calls bill_backtests bill_forecasts bill_holders
    bill_names bill_reasons companions event_backtests later_backtests law_routes law_text_coverage recent_backtests
    search_words similar_bills text_profiles whip_chances whip_counts whip_members""".split()
IN_A_FILE = 50  # bills of one type, by number
LISTED_LETTERS = 200
SHOWN_LISTS = [name for name in LISTS if name != "events"]
# The Library of Congress has spelled subjects in two cases.
SUBJECT = "trim(regexp_replace(lower(policy_area), '[^a-z]+', '-', 'g')[:80], '-')"
CUT = f"if(length(name) > {LISTED_LETTERS}, left(name, {LISTED_LETTERS}) || '\u2026', name)"

LIST = f"""
    select bill_id as id, {CUT} as name, sponsor_id as sponsor, coalesce(sent_to, []) as committees,
        {SUBJECT} as subject, status, standing, is_final, can_become_law, introduced_on, acted_on,
        if(is_final, null, p_survive) as p_survive, if(is_final or not can_become_law, null, p_enact) as p_enact
    from asked join bills using (bill_id) join ({NAMES}) using (bill_id) join ({STANDINGS}) using (bill_id)
    join bill_outcomes using (bill_id) left join bill_forecasts using (bill_id)
    left join (select bill_id, max(acted_on) as acted_on from bill_actions group by 1) using (bill_id)
    left join (select bill_id, list(committee_id order by committee_id) as sent_to from referrals
        where not is_subcommittee group by 1) using (bill_id)
    order by list_position(['hr', 's', 'hjres', 'sjres'], bill_type), bill_type, number
"""
SEARCH = f"""
    select bill_id, min(progress), min(cosponsors), list([{CUT}, name_kind, words, years, acronyms] order by place)
    from bill_names group by 1 order by 1
"""
LABELS = """
    select legislator_id, arg_max(full_name || ' (' || coalesce(party[1], '?') || '-' || state || ')', started_on)
    from legislator_terms join legislators using (legislator_id) where congress = ? group by 1 order by 1
"""
SEATED = "select chamber, list((legislator_id, side) order by legislator_id) from whip_members group by 1 order by 1"
# The page names cosponsors from the Congress's list of people.
PAGES = f"""
    select bill_type || '-' || number // {IN_A_FILE}, '[' || string_agg(to_json(page), ',' order by number) || ']'
    from (
        select own.* replace (
            [[coalesce(one.legislator_id, one.name), one.joined_on::text, one.withdrawn_on::text] for one in signers]
                as signers
        ), if(votes.bill_id is null, null, votes) as votes, if(counts.bill_id is null, null, counts) as tally
        from ({bills_sql(FIRST_SAID, SHOWN_LISTS)}) as own
        left join whip_chances as votes using (bill_id) left join whip_counts as counts using (bill_id)
    ) as page group by 1
"""


def write_bills(facts: Facts, writer: Writer, congress: int) -> None:
    database = facts.database
    database.execute("create temp table asked as select bill_id from bills where congress = ?", [congress])
    listed = database.sql(LIST)
    writer.script("list", {"columns": listed.columns, "rows": listed.fetchall()})
    stems = database.sql("select word, stem from search_words order by 1").fetchall()
    writer.script("search", {"stems": stems, "bills": database.sql(SEARCH).fetchall()})
    labels, seated = database.execute(LABELS, [congress]).fetchall(), database.sql(SEATED).fetchall()
    writer.script("people", {"labels": dict(labels), "seated": dict(seated)})
    pages = database.execute(PAGES)
    while page := pages.fetchone():
        writer.json_script(*page)
