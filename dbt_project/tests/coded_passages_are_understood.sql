with coded as (
    select record_id, position, acted_on, text, if(list_contains(action_codes, '8000'), 'house', 'senate') as chamber
    from {{ ref('int_actions') }}
    where list_has_any(action_codes, ['8000', '17000'])
)

select bill_id, coded.acted_on, text
from coded
inner join {{ ref('int_bill_records') }} using (record_id)
anti join (
    select * from {{ ref('int_action_events') }} where is_worded and event in ('passed', 'passed_in_part', 'concurred')
) as understood
    on (understood.record_id, understood.acted_on, understood.chamber) = (coded.record_id, coded.acted_on, coded.chamber)
where not {{ is_known_exception('coded_passages_are_understood', 'bill_id') }}
