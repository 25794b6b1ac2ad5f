select bill_id, sponsor_id
from {{ ref('bills') }} as bills
anti join {{ ref('legislator_terms') }} as terms
    on (terms.legislator_id, terms.congress, terms.chamber) = (sponsor_id, bills.congress, bills.chamber)
where sponsor_id is not null
