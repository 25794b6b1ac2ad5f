with days as (
    select
        bills.bill_id,
        introduced_on as introduced,
        {%- for stage in ['hearing', 'ordered_reported', 'reported', 'reached_floor', 'passed_house', 'passed_senate',
            'agreed_by_both', 'presented', 'vetoed', 'veto_overridden', 'veto_sustained', 'enacted', 'failed'] %}
        milestones.{{ stage }}_on as {{ stage }},
        {%- endfor %}
        expired_on as expired
    from {{ ref('bills') }} as bills
    inner join {{ ref('int_milestones') }} as milestones on milestones.bill_id = bills.bill_id and milestones.is_chosen
    inner join {{ ref('bill_outcomes') }} as outcomes on outcomes.bill_id = bills.bill_id
)

select * from days unpivot (reached_on for stage in (columns(* exclude (bill_id))))
