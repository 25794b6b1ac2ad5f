-- What an action means is read from its words, which are the same in both bill formats.
{% set patterns = {
    'hearing': '(?i)hearings? (were )?held',
    'ordered_reported': '(?i)ordered (to be )?(favorably |unfavorably )?reported',
    'house_reported': '^Reported( \\(Amended\\))?,?( adversely,?)?( \\(Amended\\))? by (the )?(Select |Permanent |Joint )*Committee|reported an original measure',
    'senate_reported': 'Reported (to Senate )?by Senator|\\. Reported with|Original measure reported to Senate',
    'house_floor': '^Considered (under|by|as|from|pursuant)|moved to suspend the rules and (pass|agree to the resolution)|^On passage|Called up|^On agreeing to the resolution',
    'senate_floor': 'Measure laid before Senate|Failed of passage|^Resolution not agreed to in Senate',
    'house_passed': '^On passage(, as amended)? (Passed|Deemed passed)|^On motion to suspend the rules and (pass|agree to the resolution).* Agreed to|^Passed House|^On agreeing to the resolution.* Agreed to|(is )?considered (passed|agreed to by the) House',
    'senate_passed': '^Passed Senate|read the third time,? and passed|^Resolution agreed to in Senate|considered,? and agreed to',
    'house_concurred': '^On motion (that the House|to) (suspend the rules and )?(recede and )?(agree to|concur in) (the )?Senate amendments?.* Agreed to|^House agreed to Senate amendments? ',
    'senate_concurred': '^Senate (agreed to|concurred in) (the )?(House amendment|amendments? of the House)',
    'house_conference': '^On (agreeing to|motion to suspend the rules and agree to) the conference report.* Agreed to',
    'senate_conference': '^Senate agreed to (the )?conference report',
    'cleared': '^Cleared for White House',
    'presented': '^Presented to President',
    'vetoed': '^(Pocket )?Vetoed by President',
    'veto_stands': '^Pocket Vetoed by President|^Failed of passage in (Senate|House) over veto|objections of the President to the contrary notwithstanding,? Failed',
    'enacted': '^Became (Public|Private) Law|^Signed by President',
    'failed': '^Failed of passage|^On passage.* Failed|^On motion to suspend the rules and (pass|agree to the resolution).* Failed|^On agreeing to the resolution.* Failed|^Resolution not agreed to in Senate',
} %}

-- Most actions share their words with thousands of others: each wording is read once.
with wordings as (
    select
        text,
        regexp_matches(text, '(?i)with (an? |further )*amendments?|as amended|amended preamble') as amends,
        contains(lower(text), 'amend') as mentions_amendment,
        list_filter([
            {%- for event, pattern in patterns.items() %}
            case when regexp_matches(text, '{{ pattern }}') then '{{ event }}' end,
            {%- endfor %}
        ], lambda event: event is not null) as events
    from (select distinct text from {{ ref('int_actions') }})
),

actions as (
    select record_id, acted_on, amends, mentions_amendment, events, starts_with(text, 'On passage') as is_on_passage
    from {{ ref('int_actions') }}
    inner join wordings using (text)
    inner join {{ ref('int_bill_records') }} using (record_id)
    -- Some records carry actions of the bill with the same number in another Congress.
    where acted_on between {{ first_day('congress') }} and {{ last_day('congress') }} + 60
),

firsts as (
    select
        record_id,
        {%- for event in patterns %}
        min(acted_on) filter (list_contains(events, '{{ event }}')) as {{ event }}_on,
        {%- endfor %}
        min(acted_on) filter (list_has_any(events, ['house_concurred', 'senate_concurred']) and not amends) as concurred_on,
        min(acted_on) filter (list_contains(events, 'senate_passed') and not amends) as senate_passed_unchanged_on,
        min(acted_on) filter (list_contains(events, 'house_passed') and not amends) as house_passed_plainly_on,
        arg_min(is_on_passage, acted_on) filter (list_contains(events, 'house_passed')) as house_could_amend,
        list(acted_on) filter (mentions_amendment and not list_contains(events, 'senate_passed')) as amendment_days
    from actions
    group by record_id
),

bills as (
    select
        records.record_id, records.bill_id, records.is_chosen, records.chamber = 'house' as in_house,
        firsts.* exclude (record_id),
        -- "On passage" does not say whether the House changed the text; its other actions up to that day do.
        case
            when not house_could_amend or not coalesce(list_bool_or(
                [day between senate_passed_on and house_passed_plainly_on for day in amendment_days]
            ), false) then house_passed_plainly_on
        end as house_passed_unchanged_on
    from {{ ref('int_bill_records') }} as records
    left join firsts using (record_id)
)

select
    record_id, bill_id, is_chosen, hearing_on, ordered_reported_on,
    if(in_house, house_reported_on, senate_reported_on) as reported_on,
    if(in_house, least(house_floor_on, house_passed_on), least(senate_floor_on, senate_passed_on)) as reached_floor_on,
    if(in_house, house_passed_on, senate_passed_on) as passed_origin_on,
    house_passed_on as passed_house_on,
    senate_passed_on as passed_senate_on,
    least(
        case when house_passed_on is not null and senate_passed_on is not null
            then if(in_house, senate_passed_unchanged_on, house_passed_unchanged_on) end,
        case when house_conference_on is not null and senate_conference_on is not null
            then greatest(house_conference_on, senate_conference_on) end,
        concurred_on, cleared_on, presented_on, vetoed_on, enacted_on
    ) as agreed_by_both_on,
    presented_on, vetoed_on, veto_stands_on, enacted_on, failed_on
from bills
