select congress, chamber, voteview_number, if(roll_call_id is null, 'no roll call', 'no votes') as problem
from (select distinct congress, chamber, voteview_number, true as has_votes from {{ ref('stg_voteview_votes') }})
full join {{ ref('int_voteview_roll_calls') }} using (congress, chamber, voteview_number)
where roll_call_id is null or has_votes is null
