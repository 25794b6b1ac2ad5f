select
    record_id, acted_on, text, sponsor_id
from {{ both_bill_formats('amendment_votes') }}
