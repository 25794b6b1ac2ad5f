select
    cycle,
    cmte_id as donor_id,
    cmte_nm as donor_name,
    cmte_tp as donor_type,
    org_tp as organization_type,
    connected_org_nm as organization
from {{ source('fec', 'cm') }}
