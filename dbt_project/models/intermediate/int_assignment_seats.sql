with assignments as (
    select
        row_number() over (order by congress, chamber, committee_code, listed_name, assigned_on, rank) as row_id,
        rows.*,
        codes.committee_id,
        {{ plain("split_part(listed_name, ',', 1)") }} as listed_surname
    from (
        select * from {{ ref('stg_assignments') }}
        qualify file = max(file) over (partition by chamber, congress)  -- the latest revision
    ) as rows
    inner join {{ ref('assignment_committees') }} as codes using (committee_code)
    where codes.committee_id is not null
),

-- The workbook has slips in ids, spellings and states, so a match needs two of the three to agree.
-- A surname never outweighs the state: only id and surname together do.
evidence as (
    select distinct
        row_id, service.legislator_id,
        coalesce(ids.legislator_id = service.legislator_id, false) as same_id,
        service.surname = listed_surname as same_surname,
        damerau_levenshtein(service.surname, listed_surname) <= 1 as near_surname,
        service.state = assignments.state as same_state
    from assignments
    left join {{ ref('int_person_ids') }} as ids on ids.id_kind = 'icpsr' and ids.other_id = icpsr_id::varchar
    inner join {{ ref('int_terms') }} as service
        on (service.congress, service.chamber) = (assignments.congress, assignments.chamber)
    where service.legislator_id = ids.legislator_id or service.surname = listed_surname or service.state = assignments.state
),

candidates as (
    select row_id, legislator_id, 3 * coalesce(same_state, false)::int + same_surname::int + 2 * near_surname::int + same_id::int as evidence
    from evidence
    where same_id and near_surname or case when same_state then same_id or near_surname else same_state is null end
),

matches as (
    select row_id, min(legislator_id) as legislator_id
    from (select * from candidates qualify evidence = max(evidence) over (partition by row_id))
    group by row_id
    having count(*) = 1
),

-- Side codes 1-3 mark the assignments that organise a Congress; those of its first 60 days are its first roster.
seats as (
    select
        congress, chamber, committee_id, legislator_id, listed_name, rank, role_code,
        case
            when side_code <= 3 and coalesce(assigned_on - {{ first_day('congress') }}, 0) <= 60
                then {{ first_day('congress') }}
            when assigned_on is not null then greatest(assigned_on, {{ first_day('congress') }})
        end as started_on,
        least(ended_on, {{ last_day('congress') }}) as ended_on
    from assignments
    left join matches using (row_id)
),

-- Role codes: tens 1 chair, 2 ranking member, 8 vice chair; units 1 the only holder, 2 the first, 3 the second.
-- A second holder's row carries the day of joining the committee, so the post is dated by the first one's leaving.
posts as (
    select
        seats.*,
        case
            when role_code % 10 in (1, 2) then seats.started_on
            when role_code % 10 = 3 then greatest(seats.started_on, coalesce(
                max(ended_on) filter (role_code % 10 = 2) over (partition by congress, committee_id, role_code // 10),
                {{ last_day('congress') }}
            ))
        end as promoted_on,
        case role_code // 10 when 1 then 'chair' when 2 then 'ranking_member' when 8 then 'vice_chair' else 'member' end
            as post
    from seats
),

spells as (
    select * replace (least(promoted_on, ended_on) as ended_on), 'member' as role from posts
    union all
    select * replace (promoted_on as started_on), post from posts
)

select congress, chamber, committee_id, legislator_id, listed_name, rank, role, started_on, ended_on
from spells
where started_on < ended_on
