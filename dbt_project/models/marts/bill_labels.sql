select distinct bill_id, functional_category from {{ ref('stg_labels') }}
