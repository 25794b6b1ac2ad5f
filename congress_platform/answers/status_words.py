"""Where a bill stands, in the words that people use."""

STATUSES = {
    "introduced": "Introduced",
    "hearing": "Had a hearing",
    "ordered_reported": "Approved in committee",
    "out_of_committee": "Out of committee",
    "failed": "Lost a vote",
    "passed_house": "Passed the House",
    "passed_senate": "Passed the Senate",
    "passed_both": "Passed both chambers, in different forms",
    "agreed_by_both": "Agreed by both chambers",
    "presented": "Sent to the President",
    "vetoed": "Vetoed",
    "adopted": "Adopted",
    "enacted": "Became law",
    "reserved": "Number reserved",
}
# A resolution that does not go to the President is adopted by its last vote.
STATUS = """
    select bill_id, case
        when is_reserved then 'reserved'
        when 'enacted' in stages then 'enacted'
        when 'vetoed' in stages then 'vetoed'
        when 'presented' in stages then 'presented'
        when 'agreed_by_both' in stages then if(can_become_law, 'agreed_by_both', 'adopted')
        when 'passed_house' in stages and 'passed_senate' in stages then 'passed_both'
        when 'passed_house' in stages then if(bill_type = 'hres', 'adopted', 'passed_house')
        when 'passed_senate' in stages then if(bill_type = 'sres', 'adopted', 'passed_senate')
        when 'failed' in stages then 'failed'
        when 'reported' in stages or 'reached_floor' in stages then 'out_of_committee'
        when 'ordered_reported' in stages then 'ordered_reported'
        when 'hearing' in stages then 'hearing' else 'introduced' end as status
    from bills left join (select bill_id, list(stage) as stages from bill_stages group by 1) using (bill_id)
"""
# How it ended, where the status alone would read as if it might go on.
ENDINGS = STATUSES | {
    **dict.fromkeys(("introduced", "hearing", "ordered_reported"), "Died in committee"),
    "out_of_committee": "Left committee, and died without passing",
    "failed": "Lost a vote, and died",
    "passed_house": "Passed the House, but not the Senate",
    "passed_senate": "Passed the Senate, but not the House",
    "passed_both": "Passed both chambers in different forms, and died",
    **dict.fromkeys(("agreed_by_both", "presented"), "Agreed by both chambers, but did not become law"),
}
STANDINGS = f"""
    select bill_id, status, case
        when not enacted and is_final and bill_id in (select bill_id from law_routes where route = 'carried')
            then 'Its text became law in another bill'
        when is_final then {[ENDINGS[status] for status in STATUSES]}[list_position({list(STATUSES)}, status)]
        else {list(STATUSES.values())}[list_position({list(STATUSES)}, status)] end as standing
    from ({STATUS}) join bill_outcomes using (bill_id)
"""
LAW_NUMBERS = r"""
    select bill_id, max(regexp_replace(text, '^Became (\w+ Law) No: (\d+-\d+).*', '\1 \2')) as law_number
    from bill_actions where regexp_matches(text, '^Became (Public|Private) Law No: \d+-\d') group by 1
"""
