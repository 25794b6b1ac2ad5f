with campaigns as (
    select cycle, campaign_committee_id as recipient_committee_id, min(candidate_id) as campaign_of
    from {{ ref('stg_fec_candidates') }}
    group by all
    having count(distinct candidate_id) = 1
),

transactions as (
    select * exclude (campaign_of) replace (coalesce(candidate_id, campaign_of) as candidate_id)
    from {{ ref('stg_fec_transactions') }}
    left join campaigns using (cycle, recipient_committee_id)
    qualify row_number() over (partition by transaction_id order by cycle desc, amount) = 1
)

select
    transaction_id, cycle, donor_id, candidate_id, ids.legislator_id, transaction_type,
    case
        when transaction_type in ('24K', '24Z') then 'gift'
        when transaction_type in ('24E', '24C', '24F') then 'spent_for'
        when transaction_type in ('24A', '24N') then 'spent_against'
        else 'other'
    end as kind,
    amount,
    -- Real files have dates in the year 201 and in 2106.
    case when year(given_on) between cycle - 7 and cycle + 1 then given_on end as given_on,
    is_memo
from transactions
left join {{ ref('int_candidates') }} as ids using (candidate_id)
