{#- The actions that make a new print of a bill, under GPO's codes for the prints. -#}
{% set by_event = [
    ('rh', 'house', 'placed_on_calendar'), ('pch', 'house', 'placed_on_calendar'), ('pcs', 'senate', 'placed_on_calendar'),
    ('rs', 'senate', 'reported'), ('cdh', 'house', 'discharged'), ('cds', 'senate', 'discharged'),
    ('fph', 'house', 'failed'), ('fps', 'senate', 'failed'),
] %}
{% set by_stage = {
    'passed_house_on': ['eh', 'cph', 'ath'],
    'passed_senate_on': ['es', 'cps', 'ats'],
    'coalesce(agreed_by_both_on, presented_on, enacted_on)': ['enr'],
} %}

with records as (
    select record_id, bill_id, chamber, introduced_on from {{ ref('int_bill_records') }} where is_chosen
),

events as (
    select bill_id, acted_on, event, events.chamber, amends, events.chamber = records.chamber as is_origin
    from {{ ref('int_action_events') }} as events
    inner join records using (record_id)
    -- The Senate prints a bill for its calendar after the second reading.
    anti join (
        select record_id, position from {{ ref('int_actions') }} where contains(text, 'under Read the First Time')
    ) as first_readings using (record_id, position)
),

made as (
    select bill_id, unnest(['ih', 'is']) as code, introduced_on as acted_on from records
    {%- for code, chamber, event in by_event %}
    union
    select bill_id, '{{ code }}', acted_on from events where chamber = '{{ chamber }}' and event = '{{ event }}'
    {%- endfor %}
    {%- for day, codes in by_stage.items() %}
    union
    select bill_id, unnest({{ codes }}), {{ day }} from {{ ref('int_milestones') }} where is_chosen and {{ day }} is not null
    {%- endfor %}
    union
    -- The House prints a reported bill when the last committee is done with it, which mostly puts it on a calendar.
    select bill_id, 'rh', max(acted_on) filter (event = 'reported') from events where chamber = 'house' group by bill_id
    having bool_or(event = 'reported') and not bool_or(event = 'placed_on_calendar')
    union
    select bill_id, 'ea' || chamber[1], acted_on from events
    where event = 'passed' and not is_origin and coalesce(amends, true) or event in ('concurred', 'receded') and amends
    union
    select
        bill_id,
        unnest(if(starts_with(text, 'Received in the Senate'), ['rds', 'rfs', 'hds'], ['rdh', 'rfh', 'hdh'])),
        acted_on
    from {{ ref('int_actions') }}
    inner join records using (record_id)
    where starts_with(text, 'Received in the ')
)

select bill_id, code, acted_on, row_number() over (partition by bill_id, code order by acted_on)::int as repetition
from made
