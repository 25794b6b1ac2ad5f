{{ config(meta={'order_by': 'bill_id'}) }}

select
    bill_id,
    coalesce(published_on, bills.updated_on) as published_on,
    text as summary
from {{ ref('stg_bill_summaries') }}
inner join {{ ref('int_bill_records') }} using (record_id)
inner join {{ ref('bills') }} as bills using (bill_id)
where is_chosen and version like 'introduced%' and text is not null
qualify row_number() over (partition by bill_id order by published_on, text) = 1
