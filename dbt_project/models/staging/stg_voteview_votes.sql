select
    congress,
    lower(chamber) as chamber,
    rollnumber as voteview_number,
    icpsr as icpsr_id,
    cast_code
from {{ source('voteview', 'votes') }}
