select
    record_id,
    related_bill_id,
    lower(relationship) as relationship
from {{ both_bill_formats('related_bills') }}
