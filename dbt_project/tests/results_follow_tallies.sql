select roll_call_id, yeas, nays, result
from {{ ref('roll_calls') }}
where yeas < nays and regexp_matches(result, '^Passed|(Bill|Resolution) Passed|Agreed to$|Confirmed')
    and not {{ is_known_exception('results_follow_tallies', 'roll_call_id') }}
