-- A member who changed party has a score under each party: one of them is kept.
select
    congress, chamber,
    coalesce(bioguide_id, ids.legislator_id) as legislator_id,
    nominate_dim1, nominate_dim2
from {{ ref('stg_voteview_members') }}
left join {{ ref('int_person_ids') }} as ids on ids.id_kind = 'icpsr' and ids.other_id = icpsr_id::varchar
where chamber != 'president' and coalesce(bioguide_id, ids.legislator_id) is not null
qualify row_number() over (
    partition by congress, chamber, coalesce(bioguide_id, ids.legislator_id) order by nominate_dim1 is null, icpsr_id desc
) = 1
