-- A retired bioguide id can be given to someone else. It means its former holder only in Congresses
-- in which that person served and its present holder did not.
with served as (
    select distinct legislator_id, congress from {{ ref('int_terms') }}
),

former as (
    select unnest(former_ids) as former_id, legislator_id from {{ ref('int_people') }}
)

select former_id, congress as in_congress, min(legislator_id) as legislator_id
from former
inner join served using (legislator_id)
where (former_id, congress) not in (select (legislator_id, congress) from served)
group by all
having count(distinct legislator_id) = 1
