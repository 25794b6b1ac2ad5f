select
    cycle,
    cand_id as candidate_id,
    cand_pcc as campaign_committee_id
from {{ source('fec', 'cn') }}
