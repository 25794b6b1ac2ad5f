{{ config(materialized='view') }}

select
    rolls.roll_call_id, rolls.congress, rolls.chamber,
    voters.legislator_id,
    case when voters.legislator_id is null then coalesce(votes.listed_name, votes.voter_id) end as unresolved_name,
    case
        when raw_vote in ('Yea', 'Aye', 'Guilty') then 'yea'
        when raw_vote in ('Nay', 'No', 'Not Guilty') then 'nay'
        when raw_vote like 'Present%' then 'present'
        when raw_vote = 'Not Voting' then 'not_voting'
        else 'other'
    end as position,
    raw_vote,
    coalesce(votes.state in ('XX', 'AS', 'DC', 'GU', 'MP', 'PR', 'VI'), false) as is_delegate
from {{ ref('stg_govtrack_votes') }} as votes
inner join {{ ref('int_govtrack_roll_calls') }} as rolls using (record_id)
left join {{ ref('int_govtrack_voters') }} as voters
    on (voters.congress, voters.chamber) = (rolls.congress, rolls.chamber)
    and voters.voter_key = coalesce(nullif(votes.voter_id, '0000000'), votes.listed_name)
