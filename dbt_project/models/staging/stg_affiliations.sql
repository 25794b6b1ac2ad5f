select
    file,
    bioguide_id as legislator_id,
    term_started_on, started_on, party, caucus
from {{ source('legislators', 'affiliations') }}
