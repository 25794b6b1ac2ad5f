with counted as (
    select
        roll_call_id,
        count(*) filter (raw_vote = '1' and not is_delegate) as fewest_yeas,
        count(*) filter (raw_vote in ('1', '2', '3')) as most_yeas,
        count(*) filter (raw_vote = '6' and not is_delegate) as fewest_nays,
        count(*) filter (raw_vote in ('4', '5', '6')) as most_nays
    from {{ ref('int_voteview_votes') }}
    group by roll_call_id
)

-- Some editions count the President's announced position.
select roll_call_id, stated_yeas, stated_nays
from {{ ref('int_voteview_roll_calls') }}
inner join counted using (roll_call_id)
where stated_yeas not between fewest_yeas and most_yeas + 1 or stated_nays not between fewest_nays and most_nays + 1
