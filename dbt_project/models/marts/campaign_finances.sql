select
    totals.* exclude (covered_through),
    ids.legislator_id,
    -- Totals are as the cycle ended, or as far as the last report goes. A day many years on is a typing error.
    if(year(covered_through) <= cycle + 6, covered_through, make_date(cycle, 12, 31)) as covered_through
from {{ ref('stg_fec_totals') }} as totals
left join {{ ref('int_candidates') }} as ids using (candidate_id)
qualify row_number() over (partition by cycle, candidate_id order by totals.covered_through desc nulls last, receipts desc) = 1
