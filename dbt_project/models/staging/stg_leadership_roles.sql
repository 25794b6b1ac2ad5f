select
    file,
    bioguide_id as legislator_id,
    title as office,
    chamber, started_on, ended_on
from {{ source('legislators', 'leadership_roles') }}
