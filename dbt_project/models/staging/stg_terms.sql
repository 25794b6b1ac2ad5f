select
    file,
    bioguide_id as legislator_id,
    case term_type when 'rep' then 'house' when 'sen' then 'senate' end as chamber,
    started_on, ended_on, state, district,
    class as senate_class,
    party, caucus,
    coalesce(how = 'appointment', false) as is_appointed
from {{ source('legislators', 'terms') }}
