select
    case term_type when 'prez' then 'president' when 'viceprez' then 'vice_president' end as office,
    started_on, ended_on, party
from {{ source('legislators', 'executive_terms') }}
