select distinct bill_id, subject, bills.updated_on as recorded_on
from {{ ref('stg_bill_subjects') }}
inner join {{ ref('int_bill_records') }} using (record_id)
inner join {{ ref('bills') }} as bills using (bill_id)
where is_chosen and subject != ''
