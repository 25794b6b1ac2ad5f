"""A bill's chances through its life, with what moved them."""

from typing import Any

from congress_platform.core.congresses import CITATIONS, NEARLY_THE_SAME

STAGE_WORDS = {
    "introduced": "Introduced",
    "hearing": "Hearing",
    "ordered_reported": "Ordered reported",
    "reported": "Reported by committee",
    "reached_floor": "Taken up on the floor",
    "failed": "Lost a vote on passage",
    "passed_house": "Passed the House",
    "passed_senate": "Passed the Senate",
    "agreed_by_both": "Agreed by both chambers",
    "presented": "Sent to the President",
    "vetoed": "Vetoed",
    "veto_sustained": "Veto sustained",
    "veto_overridden": "Veto overridden",
    "enacted": "Became law",
    "expired": "The Congress ended",
}
LAST_WEEKS = 60  # days, within which the calendar is named as a cause
LEAST_MOVE = 0.05  # of a chance, for a day without an event to get a line
STAGES = list(STAGE_WORDS)
# Within a day, stages are listed in the order in which a measure goes through them.
STAGE_PLACE = f"list_position({STAGES}, stage) + if(stage = 'passed_house' and bill_id[1] = 's', 1.5, 0)"
STAGE_ORDER = f"reached_on, {STAGE_PLACE}"
IN_WORDS = f"list_extract({list(STAGE_WORDS.values())}, list_position({STAGES}, stage))"
EVENT_WORDS = """case event
    when 'discharged' then 'committee discharged' when 'placed_on_calendar' then 'placed on the calendar'
    when 'concurred' then 'accepted the amendment' when 'concurred_with_amendment' then 'amended the amendment'
    when 'disagreed' then 'disagreed to the amendment'
    when 'conference_report_agreed' then 'adopted the conference report'
    when 'override_passed' then 'overrode the veto' else replace(event, '_', ' ') end"""
COMPANION = f"""list_extract({list(CITATIONS.values())},
    list_position({list(CITATIONS)}, regexp_extract(companion_id, '[a-z]+')))
    || ' ' || regexp_extract(companion_id, '[0-9]+')"""


def history_sql(bills: str, published: str) -> str:
    """A row per day with a forecast, for the bill_id of the query `bills`. `published` is the ledger's table.

    The last row is the headline: today's forecast, or how it ended. What was published wins over a backtest.
    """
    return f"""
    with asked as ({bills}),
    ends as (
        select bill_id, coalesce(as_of, final_on) as day, coalesce(p_survive, survived_committee::int) as p_survive,
            coalesce(p_enact, enacted::int) as p_enact, final_on
        from bill_outcomes semi join asked using (bill_id) left join bill_forecasts using (bill_id)
        where p_survive is not null or is_final
    ),
    days as (
        select distinct on (bill_id, day) bill_id, day, own.p_survive, own.p_enact from (
            select bill_id, least(day, final_on) as day, 0 as preference, p_survive, p_enact from ends
            union all select bill_id, as_of, 1, p_survive, p_enact from {published} semi join asked using (bill_id)
            union all select bill_id, known_on, 2, p_survive, p_enact from event_backtests
                semi join asked using (bill_id)
            union all select bill_id, known_on, 4, p_survive, p_enact from recent_backtests
                semi join asked using (bill_id)
            union all
            select bill_id, known_on, 3, max(probability) filter (target = 'survived_committee'),
                coalesce(max(probability) filter (target = 'enacted'), 0)
            from later_backtests semi join asked using (bill_id) where model = 'best' group by all
        ) as own left join (select bill_id, least(day, final_on) as last_day from ends) using (bill_id)
        where own.p_survive + own.p_enact is not null and day <= coalesce(last_day, day)
        order by bill_id, day, preference
    ),
    happenings as (
        select bill_id, reached_on as day, 100 + {STAGE_PLACE} as weight, {IN_WORDS} as words
        from (from bill_stages union all by name from undone_stages) semi join asked using (bill_id)
        union all
        select bill_id, undone_on, 200, 'Undone: ' || {IN_WORDS} from undone_stages semi join asked using (bill_id)
        union all
        select bill_id, acted_on, 1 - 1 / (2 + sequence) + (event != 'taken_up')::int,
            coalesce(upper(chamber[1]) || chamber[2:], 'Both chambers') || ': ' || {EVENT_WORDS}
        from bill_events semi join asked using (bill_id)
        union all
        select own.bill_id, reached_on, similarity - 1,
            'Its companion, ' || {COMPANION} || ': ' || lower({IN_WORDS}[1]) || {IN_WORDS}[2:]
        from (from companions semi join asked using (bill_id)) as own
        join bill_stages on bill_stages.bill_id = companion_id
        where similarity >= {NEARLY_THE_SAME} and own.bill_id[1] != companion_id[1]
            and stage in ('passed_house', 'passed_senate', 'enacted')
    ),
    spans as (select *, lag(day) over (partition by bill_id order by day) as since from days),
    gains as (
        select spans.bill_id, day, count(*) as gained from spans join cosponsorships
            on cosponsorships.bill_id = spans.bill_id and joined_on > since and joined_on <= day group by all
    )
    select bill_id, day, p_survive, p_enact, words is not null as is_event, coalesce(
        words, 'Gained ' || gained || if(gained = 1, ' cosponsor', ' cosponsors') || '; no new step', 'No new step'
    ) || if(words is null and ended_on - day between 2 and {LAST_WEEKS}, '; ' || (ended_on - day) || ' days left', '')
        as event
    from spans join congresses on congress = split_part(bill_id, '-', 2)::int left join gains using (bill_id, day)
    left join (select bill_id, day, arg_max(words, (weight, words)) as words from happenings group by all)
        using (bill_id, day)
    order by bill_id, day"""


def notable(history: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """The first and last rows, the events, and the days on which a chance had drifted far."""
    shown: list[dict[str, Any]] = []
    for row in history:
        has_moved = not shown or any(
            abs(row[p] - shown[-1][p]) >= LEAST_MOVE for p in ("p_survive", "p_enact")
        )
        if row["is_event"] or has_moved or row is history[-1]:
            shown.append(row)
    return shown
