with ids as (
    select 'thomas' as id_kind, thomas_id as other_id, legislator_id from {{ ref('int_people') }}
    union all
    select 'lis', lis_id, legislator_id from {{ ref('int_people') }}
    union all
    select 'fec', unnest(fec_ids), legislator_id from {{ ref('int_people') }}
    union all
    select 'icpsr', icpsr_id::varchar, legislator_id from {{ ref('int_people') }}
    union all
    select 'icpsr', icpsr_id::varchar, bioguide_id from {{ ref('stg_voteview_members') }} where chamber != 'president'
)

-- An id that two people claim identifies neither.
select id_kind, other_id, min(legislator_id) as legislator_id
from ids
where other_id is not null
group by all
having count(distinct legislator_id) = 1
