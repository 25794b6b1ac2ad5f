{{ config(materialized='view') }}

with chosen as (
    select arg_min(record_id, (text_format != 'xml', file)) as record_id from {{ ref('stg_bill_texts') }} group by bill_id
)

select bill_id, congress, text_format, body
from {{ ref('stg_bill_texts') }}
semi join chosen using (record_id)
