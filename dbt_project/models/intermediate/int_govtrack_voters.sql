-- Representatives come with bioguide ids, senators with LIS ids. The House Clerk writes 0000000 for none.
with voters as (
    select
        congress, chamber,
        coalesce(nullif(voter_id, '0000000'), listed_name) as voter_key,
        min(listed_name) as listed_name,
        min(state) as state
    from {{ ref('stg_govtrack_votes') }}
    inner join {{ ref('int_govtrack_roll_calls') }} using (record_id)
    group by all
),

named as (
    select congress, chamber, voter_key, min(legislator_id) as legislator_id
    from voters
    inner join {{ ref('int_terms') }} using (congress, chamber, state)
    where surname = {{ plain("regexp_replace(listed_name, ' ?[(,].*', '')") }}
    group by all
    having count(distinct legislator_id) = 1
)

select
    congress, chamber, voter_key,
    coalesce(
        lis.legislator_id, former.legislator_id, if(regexp_full_match(voter_key, '[A-Z]\d{6}'), voter_key, null), named.legislator_id
    ) as legislator_id
from voters
left join named using (congress, chamber, voter_key)
left join {{ ref('int_person_ids') }} as lis on lis.id_kind = 'lis' and lis.other_id = voter_key
left join {{ ref('int_former_ids') }} as former on former.in_congress = congress and former.former_id = voter_key
