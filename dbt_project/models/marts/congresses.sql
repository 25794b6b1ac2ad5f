select
    congress,
    {{ first_day('congress') }} as started_on,
    {{ last_day('congress') }} as ended_on,
    complete_through,
    complete_through >= {{ last_day('congress') }} as has_ended,
    not has_ended or coalesce(has_open_bills, false) as is_open,
    case when not is_open then last_final_on end as last_decided_on,
    {{ env_var('CONGRESS_SIMULATED', 'false') }} as is_simulated
from {{ ref('int_coverage') }}
left join (
    select congress, bool_or(not is_final) as has_open_bills, max(final_on) as last_final_on
    from {{ ref('bill_outcomes') }}
    group by congress
) using (congress)
