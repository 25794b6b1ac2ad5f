select * exclude (file, updated_on)
from {{ ref('stg_govtrack_roll_calls') }}
qualify row_number() over (partition by roll_call_id order by updated_on desc nulls last, file) = 1
