select
    file, chamber, congress, committee_code, icpsr_id,
    name as listed_name,
    upper(state) as state,
    side_code, rank, role_code, assigned_on, ended_on
from {{ source('assignments', 'assignments') }}
