with chairs as (
    select * from {{ ref('committee_seats') }} where is_chair and length(committee_id) = 4 and committee_id not like 'J%'
)

select congress, committee_id, one.legislator_id, other.legislator_id as other_id
from chairs as one
inner join chairs as other using (congress, committee_id)
where one.legislator_id < other.legislator_id and one.started_on < other.ended_on and other.started_on < one.ended_on
