select distinct
    bill_id, related_bill_id,
    case
        when relationship like 'identical%' then 'identical'
        when regexp_matches(relationship, 'rule|procedur') then 'procedural'
        when regexp_matches(relationship, 'inclu|contain|supersed') then 'text_shared'
        else 'related'
    end as relationship,
    bills.updated_on as recorded_on
from {{ ref('stg_related_bills') }}
inner join {{ ref('int_bill_records') }} using (record_id)
inner join {{ ref('bills') }} as bills using (bill_id)
where is_chosen and regexp_full_match(related_bill_id, '(hr|s|[hs](j|con)?res)\d+-\d+')  -- not amendments
