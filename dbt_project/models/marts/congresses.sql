select
    congress,
    {{ first_day('congress') }} as started_on,
    {{ last_day('congress') }} as ended_on,
    complete_through,
    complete_through >= {{ last_day('congress') }} as has_ended,
    not has_ended or congress in (select congress from {{ ref('bill_outcomes') }} where not is_final) as is_open,
    {{ var('simulated', false) }} as is_simulated
from {{ ref('int_coverage') }}
