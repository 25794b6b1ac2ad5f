select laws.bill_id
from {{ ref('bill_stages') }} as laws
left join {{ ref('bill_stages') }} as earlier
    on earlier.bill_id = laws.bill_id and earlier.reached_on <= laws.reached_on
    and earlier.stage in ('passed_house', 'passed_senate', 'agreed_by_both')
where laws.stage = 'enacted' and not {{ is_known_exception('laws_passed_both_chambers', 'laws.bill_id') }}
group by laws.bill_id
having count(earlier.stage) < 3
