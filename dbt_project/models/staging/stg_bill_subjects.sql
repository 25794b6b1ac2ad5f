select
    record_id,
    trim(subject) as subject
from {{ both_bill_formats('subjects') }}
