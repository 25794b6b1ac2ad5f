with records as (
    select
        records.bill_id, introduced_on, sponsor_id,
        least(reported_on, reached_floor_on) is not null as survived,
        reported_on is not null as reported,
        passed_origin_on is not null as passed,
        enacted_on is not null as enacted
    from {{ ref('int_bill_records') }} as records
    inner join {{ ref('int_milestones') }} using (record_id)
    left join (
        select record_id, arg_min(legislator_id, position) as sponsor_id
        from {{ ref('int_sponsors') }}
        where not is_cosponsor
        group by record_id
    ) using (record_id)
    semi join {{ ref('bill_outcomes') }} as outcomes on outcomes.bill_id = records.bill_id
)

select bill_id
from records
where not {{ is_known_exception('bill_formats_agree', 'bill_id') }}
group by bill_id
having count(distinct (introduced_on, survived, reported, passed, enacted)) > 1 or count(distinct sponsor_id) > 1
