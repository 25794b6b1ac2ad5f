select
    congress, listed_on,
    upper(committee_id) as committee_id,
    bioguide_id,
    lpad(thomas_id, 5, '0') as thomas_id,
    side, rank,
    lower(title) as title
from {{ source('rosters', 'seats') }}
