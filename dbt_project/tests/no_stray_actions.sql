with vacated as (
    select record_id, acted_on, chamber from {{ ref('int_action_events') }} where event like '%_vacated'
),

events as (
    select * from {{ ref('int_action_events') }} anti join vacated using (record_id, acted_on, chamber)
)

select bill_id, acted_on, event
from events
inner join {{ ref('int_bill_records') }} as records using (record_id)
inner join {{ ref('int_bill_states') }} using (record_id, acted_on)
semi join {{ ref('bill_stages') }} using (bill_id)
where is_chosen and case event
    when 'passed' then if(events.chamber = records.chamber, first_passed_on, second_passed_on) is null
    when 'presented' then presented_on is null
    when 'vetoed' then vetoed_on is null
    when 'enacted' then enacted_on is null
end and not {{ is_known_exception('no_stray_actions', 'bill_id') }}
