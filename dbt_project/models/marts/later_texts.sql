{{ config(materialized='view', meta={'order_by': false, 'row_group_size': 2048}) }}

select version_id, bill_id, congress, body
from {{ ref('stg_bill_texts') }}
where not is_introduced and {{ is_chosen_text() }}
