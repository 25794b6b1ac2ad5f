with members as (
    select congress, chamber, icpsr_id, min(bioguide_id) as bioguide_id, min(listed_name) as listed_name, min(state) as state
    from {{ ref('stg_voteview_members') }}
    group by all
),

-- Presidents have ICPSR ids of 99869 and up, and their "votes" are positions they announced.
votes as (
    select
        rolls.roll_call_id, congress, chamber,
        coalesce(former.legislator_id, members.bioguide_id, ids.legislator_id) as person,
        case when person is null then coalesce(members.listed_name, 'ICPSR ' || icpsr_id) end as unresolved_name,
        cast_code, elects_speaker,
        coalesce(members.state in ('AS', 'DC', 'GU', 'MP', 'PR', 'VI'), false) as is_delegate
    from {{ ref('stg_voteview_votes') }}
    inner join {{ ref('int_voteview_roll_calls') }} as rolls using (congress, chamber, voteview_number)
    left join members using (congress, chamber, icpsr_id)
    left join {{ ref('int_person_ids') }} as ids on ids.id_kind = 'icpsr' and ids.other_id = icpsr_id::varchar
    left join {{ ref('int_former_ids') }} as former on former.in_congress = congress and former.former_id = members.bioguide_id
    where cast_code != 0
        and (congress, icpsr_id) not in (select (congress, icpsr_id) from members where chamber = 'president')
        and not (icpsr_id between 99869 and 99950 and members.state is null)
),

-- A member who changed party has two ICPSR ids, and can be absent under one while voting under the other.
once as (
    select
        roll_call_id, congress, chamber, person as legislator_id, unresolved_name, elects_speaker,
        bool_or(is_delegate) as is_delegate,
        arg_min(cast_code, (cast_code not in (1, 6), cast_code)) as cast_code
    from votes
    group by all
)

select
    roll_call_id, congress, chamber, legislator_id, unresolved_name,
    case
        when cast_code in (1, 6) and elects_speaker then 'other'
        when cast_code = 1 then 'yea'
        when cast_code = 6 then 'nay'
        when cast_code in (7, 8) then 'present'
        else 'not_voting'  -- absent, or paired or announced without being cast
    end as position,
    cast_code::varchar as raw_vote,
    is_delegate
from once
