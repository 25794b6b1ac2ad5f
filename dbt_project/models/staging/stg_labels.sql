select
    regexp_replace(lower(bill_id), '[ .]', '', 'g') as bill_id,
    lower(category) as functional_category
from {{ source('labels', 'labels') }}
