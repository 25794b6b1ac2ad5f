select distinct legislator_id, chamber, office, started_on, ended_on
from {{ ref('stg_leadership_roles') }}
inner join {{ ref('int_people') }} using (file, legislator_id)
