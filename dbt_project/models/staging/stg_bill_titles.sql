select
    record_id,
    position,
    lower(title_type) as title_type,
    {{ one_line('title') }} as title
from {{ both_bill_formats('titles') }}
