-- XML wins over JSON, and a later copy over an earlier one.
select
    *,
    case when bill_type like 'h%' then 'house' else 'senate' end as chamber,
    row_number() over (partition by bill_id, source order by updated_on desc nulls last, file) = 1 as is_latest,
    row_number() over (partition by bill_id order by source = 'billstatus' desc, updated_on desc nulls last, file) = 1
        as is_chosen
from {{ ref('stg_bills') }}
qualify is_latest
