-- What happened in committee, and that a measure reached the floor, stays true whatever is vacated later.
with firsts as (
    select
        record_id,
        min(acted_on) filter (event = 'hearing') as hearing_on,
        min(acted_on) filter (event = 'ordered_reported') as ordered_reported_on,
        min(acted_on) filter (event = 'reported' and events.chamber = records.chamber) as reported_on,
        min(acted_on) filter (event in ('taken_up', 'passed', 'passed_in_part') and events.chamber = records.chamber)
            as reached_floor_on,
        min(acted_on) filter (event = 'failed') as failed_on
    from {{ ref('int_action_events') }} as events
    inner join {{ ref('int_bill_records') }} as records using (record_id)
    group by record_id
),

standing as (
    select
        record_id,
        {%- for stage in ['passed_house', 'passed_senate', 'agreed_by_both', 'presented', 'vetoed', 'pocket_vetoed',
            'veto_overridden', 'veto_sustained', 'enacted'] %}
        min(reached_on) filter (stage = '{{ stage }}') as {{ stage }}_on,
        {%- endfor %}
    from {{ ref('int_stage_spells') }}
    where undone_on is null
    group by record_id
)

select
    record_id, bill_id, is_chosen,
    firsts.* exclude (record_id),
    standing.* exclude (record_id),
    if(chamber = 'house', passed_house_on, passed_senate_on) as passed_origin_on
from {{ ref('int_bill_records') }}
left join firsts using (record_id)
left join standing using (record_id)
