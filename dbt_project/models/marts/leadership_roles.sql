with listed as (
    select distinct legislator_id, chamber, office, started_on, ended_on
    from {{ ref('stg_leadership_roles') }}
    inner join {{ ref('int_people') }} using (file, legislator_id)
)

select legislator_id, chamber, office, started_on, ended_on from listed
union all
select legislator_id, chamber, office, started_on, ended_on
from {{ ref('earlier_leaders') }} as leaders
where legislator_id in (select legislator_id from {{ ref('int_people') }}) and not exists (
    select 1 from listed
    where listed.legislator_id = leaders.legislator_id and contains(leaders.office, listed.office)
        and listed.started_on < leaders.ended_on and leaders.started_on < coalesce(listed.ended_on, date '9999-12-31')
)
