with shared as (
    select distinct roll_call_id
    from {{ ref('int_voteview_votes') }}
    semi join {{ ref('int_govtrack_roll_calls') }} using (roll_call_id)
)

select roll_call_id, legislator_id, govtrack.position as govtrack, voteview.position as voteview
from (select * from {{ ref('member_votes') }} semi join shared using (roll_call_id)) as govtrack
full join (select * from {{ ref('int_voteview_votes') }} semi join shared using (roll_call_id)) as voteview
    using (roll_call_id, legislator_id)
where coalesce(govtrack.position, 'not_voting') != coalesce(voteview.position, 'not_voting')
    and not {{ is_known_exception('vote_sources_agree_on_positions', "concat(roll_call_id, ' ', legislator_id)") }}
