{{ config(materialized='view', meta={'order_by': false, 'row_group_size': 2048}) }}

select bill_id, version_id, congress, text_format, body
from {{ ref('stg_bill_texts') }}
where is_introduced and {{ is_chosen_text() }}
