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
),

-- Memo rows count, unless they tell again of money that another row holds. Few donors file any.
beside_memos as (
    select
        *,
        -- Spending is noted when it is ordered and again when it is paid; a gift is restated under its own date.
        case when transaction_type in ('24K', '24Z') then given_on end as gift_day
    from transactions
    semi join (select cycle, donor_id, candidate_id from transactions where is_memo) as memos
        on (memos.cycle, memos.donor_id, memos.candidate_id)
        is not distinct from (transactions.cycle, transactions.donor_id, transactions.candidate_id)
),

{%- set alike = 'cycle, donor_id, candidate_id, transaction_type, election, amount, gift_day' %}

numbered as (
    select *, row_number() over (
        partition by {{ alike }}, is_memo, if(is_memo and gift_day is not null, report_id, null) order by given_on, transaction_id
    ) as copy
    from beside_memos
),

-- Each memo row is paired with one row like it, and the later of the two is the repeat. A gift that is moved to
-- another election, or dated before the cycle, was counted when it was made.
repeats as (
    select transaction_id
    from numbered
    qualify row_number() over (partition by {{ alike }}, copy order by given_on, is_memo, report_id, transaction_id) > 1
        or is_memo and (
            year(given_on) between cycle - 7 and cycle - 2
            or bool_or(is_memo and mentions_redesignation) over (partition by cycle, donor_id, candidate_id, report_id)
        )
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
    is_memo,
    repeats.transaction_id is not null as is_repeat
from transactions
left join repeats using (transaction_id)
left join {{ ref('int_candidates') }} as ids using (candidate_id)
