select
    record_id, acted_on, text
from {{ both_bill_formats('amendment_votes') }}
