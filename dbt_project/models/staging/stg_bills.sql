select
    source, record_id, file, bill_id, congress, bill_type, number, introduced_on, updated_on,
    {{ one_line('display_title') }} as display_title,
    policy_area
from {{ both_bill_formats('bills') }}
