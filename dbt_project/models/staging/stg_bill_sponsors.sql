select
    record_id, position, is_cosponsor, bioguide_id,
    lpad(thomas_id, 5, '0') as thomas_id,
    name as listed_name,
    state, joined_on, withdrawn_on
from {{ both_bill_formats('sponsors') }}
