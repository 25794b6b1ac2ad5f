select roll_call_id, voted_on, bill_id, introduced_on
from {{ ref('roll_calls') }}
inner join {{ ref('bills') }} using (bill_id)
where voted_on < introduced_on and not {{ is_known_exception('roll_calls_follow_their_bills', 'roll_call_id') }}
