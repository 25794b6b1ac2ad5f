{{ config(materialized='view', meta={'order_by': 'congress, bill_id', 'row_group_size': 4096}) }}

with chosen as (
    select arg_min(record_id, (text_format != 'xml', file)) as record_id from {{ ref('stg_bill_texts') }} group by bill_id
)

select bill_id, congress, text_format, body
from {{ ref('stg_bill_texts') }}
semi join chosen using (record_id)
