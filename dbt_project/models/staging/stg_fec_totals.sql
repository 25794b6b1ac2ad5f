select
    cycle,
    cand_id as candidate_id,
    cand_name as candidate_name,
    cand_office_st as state,
    ttl_receipts as receipts,
    ttl_disb as disbursements,
    coh_cop as cash_on_hand,
    ttl_indiv_contrib as from_individuals,
    other_pol_cmte_contrib as from_pacs,
    pol_pty_contrib as from_parties,
    cand_contrib as from_candidate,
    cand_loans as loans_from_candidate,
    trans_from_auth as from_own_committees,
    indiv_refunds as refunds_to_individuals,
    cmte_refunds as refunds_to_committees,
    try_strptime(cvg_end_dt, '%m/%d/%Y')::date as covered_through
from {{ source('fec', 'weball') }}
