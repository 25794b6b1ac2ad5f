select
    congress,
    lower(chamber) as chamber,
    icpsr as icpsr_id,
    upper(state_abbrev) as state,
    party_code,
    bioname as listed_name,
    upper(bioguide_id) as bioguide_id,
    nominate_dim1, nominate_dim2
from {{ source('voteview', 'members') }}
