select
    record_id, position, acted_on,
    try_cast(acted_time as time) as acted_time,
    {{ one_line('text') }} as text,
    action_code,
    [{{ committee_code('code') }} for code in committee_ids] as committee_ids,
    committee_name
from {{ both_bill_formats('actions') }}
