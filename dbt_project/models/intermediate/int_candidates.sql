with listed as (
    select distinct
        cycle, candidate_id, state,
        case left(candidate_id, 1) when 'H' then 'house' when 'S' then 'senate' end as chamber,
        {{ plain("split_part(candidate_name, ',', 1)") }} as surname,
        ' ' || {{ plain("regexp_replace(candidate_name, '^[^,]*,', '')") }} as given_names
    from {{ ref('stg_fec_totals') }}
),

by_id as (
    select other_id as candidate_id, legislator_id from {{ ref('int_person_ids') }} where id_kind = 'fec'
),

known as (
    select legislator_id, chamber from by_id inner join listed using (candidate_id)
),

-- The legislators file lacks the ids of many who left long ago. For them, the name, state and chamber
-- must match someone who served during the cycle or was elected by it.
by_name as (
    select candidate_id, min(legislator_id) as legislator_id
    from listed
    anti join by_id using (candidate_id)
    inner join {{ ref('int_terms') }} as service using (chamber, state, surname)
    inner join {{ ref('int_people') }} using (legislator_id)
    anti join known using (legislator_id, chamber)
    where cycle in (1786 + 2 * congress, 1788 + 2 * congress) and (
        contains(given_names, ' ' || left({{ plain('first_name') }}, 3))
        or contains(given_names, ' ' || {{ plain('nickname') }})
    )
    group by candidate_id
    having count(distinct legislator_id) = 1
)

select * from by_id
union all
select * from by_name
