select distinct
    bill_id,
    actions.sequence,
    events.acted_on,
    if(event in ('concurred', 'receded'), if(amends, 'concurred_with_amendment', 'concurred'), event) as event,
    events.chamber,
    actions.text
from {{ ref('int_action_events') }} as events
inner join {{ ref('int_actions') }} as actions using (record_id, position)
inner join {{ ref('int_bill_records') }} using (record_id)
where is_chosen and regexp_matches(
    event,
    '^(cloture|motion_to_proceed|rule|discharge|conference|override)'
    || '|^(placed_on_calendar|taken_up|passed|failed|concurred|receded|disagreed|passage_vacated|pocket_vetoed)$'
)
