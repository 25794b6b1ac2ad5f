with chairs as (
    select * from {{ ref('committee_seats') }} where is_chair and length(committee_id) = 4 and committee_id not like 'J%'
)

select distinct congress, committee_id, legislator_id
from {{ ref('int_roster_seats') }}
where is_second_chair and length(committee_id) = 4

union

select congress, committee_id, other.legislator_id
from chairs as one
inner join chairs as other using (congress, committee_id)
where one.legislator_id < other.legislator_id and one.started_on < other.ended_on and other.started_on < one.ended_on
