select
    bill_id, stage, reached_on, undone_on,
    case
        when bill_type like '%conres' then stage = 'agreed_by_both'
        when bill_type in ('hres', 'sres') then true
        else stage = 'veto_sustained'
    end as was_final
from {{ ref('int_stage_spells') }}
inner join {{ ref('int_bill_records') }} using (record_id)
where is_chosen and undone_on is not null
