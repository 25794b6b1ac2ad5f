with listed as (
    select distinct legislator_id, chamber, office, started_on, ended_on
    from {{ ref('stg_leadership_roles') }}
    inner join {{ ref('int_people') }} using (file, legislator_id)
)

select legislator_id, chamber, office, started_on, ended_on from listed
union all
select legislator_id, 'house', 'Speaker of the House', started_on, ended_on
from {{ ref('earlier_speakers') }} as speakers
where legislator_id in (select legislator_id from {{ ref('int_people') }}) and not exists (
    select 1 from listed
    where listed.legislator_id = speakers.legislator_id and office ilike 'speaker%'
        and listed.started_on < speakers.ended_on
)
