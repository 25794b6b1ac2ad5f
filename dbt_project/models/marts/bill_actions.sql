with committees as (
    select record_id, position, list_sort(list(committee_id)) as committee_ids
    from {{ ref('int_action_committees') }}
    group by all
)

select
    bill_id, sequence, acted_on, acted_time, text, action_codes,
    coalesce(committees.committee_ids, []) as committee_ids
from {{ ref('int_actions') }}
inner join {{ ref('int_bill_records') }} using (record_id)
left join committees using (record_id, position)
where is_chosen
