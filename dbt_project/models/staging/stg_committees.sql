select
    file,
    upper(committee_id) as committee_id,
    name as committee_name,
    former_names
from {{ source('committees', 'committees') }}
