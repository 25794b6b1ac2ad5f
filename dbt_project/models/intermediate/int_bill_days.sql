{#- The publishers keep each chamber's actions in order, but not the two chambers' among themselves within a day.
    So a day is summed up for each: `first` is the chamber where the measure began, and `second` the other. #}
{% set votes = "('passed', 'passed_in_part', 'concurred', 'receded', 'conference_report_agreed')" %}

with events as (
    select
        events.*, bill_type,
        case when events.chamber = records.chamber then 'first' when events.chamber is not null then 'second' end as side,
        min(acted_on) filter (event = 'amendment_prepared') over (partition by record_id, events.chamber) as prepared_on,
        max(position) filter (event like '%_vacated') over (partition by record_id, acted_on, events.chamber) as vacated_at
    from {{ ref('int_action_events') }} as events
    inner join {{ ref('int_bill_records') }} as records using (record_id)
    where event in {{ votes }} or event like '%_vacated' or event like 'amend%' or event like 'override%' or event in (
        'disagreed', 'conference_report_filed', 'conference_report_rejected', 'cleared', 'presented', 'vetoed',
        'pocket_vetoed', 'left_unsigned', 'enacted'
    )
),

judged as (
    select
        *,
        event in {{ votes }} and coalesce(position < vacated_at, false) as came_before_vacating,
        not (came_before_vacating and last_position < vacated_at) as stands,
        event in ('concurred', 'receded') and not amends as accepts,
        event in ('concurred', 'receded') and amends or event = 'amended_after_passage'
        or event = 'passed' and side = 'second' and coalesce(amends, prepared_on <= acted_on, false) as changes_text
    from events
)

select
    record_id, acted_on,
    row_number() over (partition by record_id order by acted_on) as day_number,
    bill_type in ('hr', 's', 'hjres', 'sjres') as can_become_law,
    bill_type not in ('hres', 'sres') as needs_both_chambers,
    {%- for side in ['first', 'second'] %}
    {%- set own = "side = '" ~ side ~ "'" %}
    count(*) filter ({{ own }} and stands and event like 'passed%') > 0 as {{ side }}_passes,
    count(*) filter ({{ own }} and stands and event = 'passed_in_part') > 0 as {{ side }}_passes_part,
    count(*) filter ({{ own }} and stands and changes_text) > 0 as {{ side }}_amends,
    count(*) filter ({{ own }} and event = 'disagreed') > 0 as {{ side }}_disagrees,
    count(*) filter ({{ own }} and stands and accepts) > 0 as {{ side }}_accepts,
    count(*) filter ({{ own }} and stands and accepts and event = 'receded') > 0 as {{ side }}_recedes,
    coalesce(
        arg_max(accepts and not is_partial, last_position) filter ({{ own }} and (accepts or changes_text or event = 'disagreed')),
        false
    ) as {{ side }}_ends_accepting,
    count(*) filter ({{ own }} and stands and event = 'conference_report_agreed') > 0 as {{ side }}_adopts_report,
    count(*) filter ({{ own }} and event = 'conference_report_rejected') > 0 as {{ side }}_rejects_report,
    -- What vacates a vote of the same day has cancelled it above, and does not reach back.
    {%- for what in ['passage', 'action'] %}
    count(*) filter ({{ own }} and event = '{{ what }}_vacated') > 0 and count(*) filter ({{ own }} and came_before_vacating) = 0
        as {{ side }}_vacates_{{ what }},
    {%- endfor %}
    count(*) filter ({{ own }} and event = 'override_passed') > 0 as {{ side }}_overrides,
    {%- endfor %}
    count(*) filter (side = 'second' and event = 'amendment_sent') > 0 as second_sends_amendment,
    {%- for event in ['conference_report_filed', 'cleared', 'presented', 'vetoed', 'pocket_vetoed', 'override_failed', 'left_unsigned', 'enacted'] %}
    count(*) filter (event = '{{ event }}') > 0 as is_{{ event }},
    {%- endfor %}
from judged
group by record_id, acted_on, bill_type
