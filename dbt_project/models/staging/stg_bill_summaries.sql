select
    record_id,
    lower(version) as version,
    published_on,
    text
from {{ both_bill_formats('summaries') }}
