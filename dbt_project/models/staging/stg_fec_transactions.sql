select
    cycle,
    sub_id as transaction_id,
    cmte_id as donor_id,
    cand_id as candidate_id,
    other_id as recipient_committee_id,
    transaction_tp as transaction_type,
    case when length(transaction_dt) = 8 then try_strptime(transaction_dt, '%m%d%Y')::date end as given_on,
    transaction_amt as amount,
    transaction_pgi as election,
    file_num as report_id,
    coalesce(memo_cd = 'X', false) as is_memo,
    coalesce(regexp_matches(memo_text, '(?i)re-?(designat|attribut)'), false) as mentions_redesignation
from {{ source('fec', 'pas2') }}
