-- A state machine: each step takes the state in which a measure `was`, and what happened on its next `day`.
-- No step looks ahead, so a row is what the record showed that evening.
{% set sides = [('first', 'second'), ('second', 'first')] %}

with recursive states as (
    select distinct
        record_id, 0::bigint as day_number, null::date as acted_on,
        null::date as first_passed_on, null::date as second_passed_on,
        'first' as text_from,  -- the chamber that last changed the text; the other holds the measure
        false as first_adopted_report, false as second_adopted_report,
        null::varchar as agreed_through, null::date as agreed_on,
        false as claims_presentation, null::date as presented_on, null::date as vetoed_on, null::date as pocket_vetoed_on,
        false as first_overrode, false as second_overrode,
        null::date as veto_overridden_on, null::date as veto_sustained_on, null::date as enacted_on
    from {{ ref('int_bill_days') }}

    union all

    select
        record_id, day_number, today,
        first_passed, second_passed, latest_text_from, first_has_report, second_has_report, route, agreed,
        presentation_claimed, presented, vetoed, pocket_vetoed, first_has_overridden, second_has_overridden,
        overridden, sustained, enacted
    from (
        select
            day.record_id, day.day_number, day.acted_on as today,

            -- Passage. A chamber that vacates "previous action" means its vote of the last few days, if it held one.
            {%- for side, other in sides %}
            day.{{ side }}_vacates_passage
            or day.{{ side }}_vacates_action and coalesce(today - was.{{ side }}_passed_on <= 7, false)
                and {{ 'was.second_passed_on is null' if side == 'first' else "was.agreed_through is distinct from 'concurrence'" }}
                as {{ side }}_undoes_passage,
            {%- endfor %}
            case
                when day.first_passes_part and was.second_passed_on is null then today
                when was.first_passed_on is not null and not first_undoes_passage then was.first_passed_on
                when day.first_passes then today
            end as first_passed,
            case
                when was.second_passed_on is not null and not second_undoes_passage then was.second_passed_on
                when day.second_passes and day.needs_both_chambers and first_passed is not null then today
            end as second_passed,
            first_passed is not null and second_passed is not null as both_passed,

            -- The text. That the House amended a measure can come out only when its message reaches the Senate.
            coalesce(second_passed = today or was.agreed_through = 'passage', false) as may_have_amended,
            day.first_amends and both_passed as first_changes,
            both_passed and (day.second_amends or day.second_sends_amendment and may_have_amended) as second_changes,
            case
                when not both_passed then 'first'
                when first_changes = second_changes then was.text_from
                else if(first_changes, 'first', 'second')
            end as latest_text_from,

            -- Accepting counts from the chamber that holds the measure, and not if it also objects to a part.
            {%- for side, other in sides %}
            day.{{ side }}_accepts
            and (was.text_from = '{{ other }}' or {{ other }}_changes
                or day.{{ side }}_recedes and (was.{{ side }}_adopted_report or not was.{{ other }}_adopted_report)
                {%- if side == 'first' %} or may_have_amended{% endif %})
            and (not ({{ side }}_changes or day.{{ side }}_disagrees) or {{ other }}_changes and day.{{ side }}_ends_accepting)
                as {{ side }}_concurs,
            day.{{ side }}_adopts_report
            or was.{{ side }}_adopted_report and not day.is_conference_report_filed and not day.{{ side }}_rejects_report
                as {{ side }}_has_report,
            {%- endfor %}
            first_changes or second_changes or day.first_disagrees or day.second_disagrees
            or day.first_rejects_report or day.second_rejects_report
            or (day.first_vacates_action or day.second_vacates_action) and coalesce(today - was.agreed_on <= 7, false)
                as is_contested,

            -- The President acts only on what both chambers passed. Presentation followed by enactment is believed
            -- even so, if one chamber's passage is on record: a check then names the law.
            was.claims_presentation or day.is_presented as presentation_claimed,
            day.can_become_law and (
                both_passed or was.enacted_on is not null or first_passed is not null and presentation_claimed and day.is_enacted
            ) as is_before_president,
            coalesce(was.presented_on, if(is_before_president and day.is_presented, today, null)) as presented,
            coalesce(was.vetoed_on, if(is_before_president and day.is_vetoed, today, null)) as vetoed,
            coalesce(was.pocket_vetoed_on, if(is_before_president and day.is_pocket_vetoed, today, null)) as pocket_vetoed,
            {%- for side, other in sides %}
            was.{{ side }}_overrode or day.{{ side }}_overrides and vetoed is not null as {{ side }}_has_overridden,
            {%- endfor %}
            coalesce(was.veto_overridden_on, if(first_has_overridden and second_has_overridden, today, null)) as overridden,
            -- An amendment to the Constitution also goes to the Archivist unsigned, but is never presented.
            coalesce(was.enacted_on, overridden, if(
                is_before_president and (day.is_enacted or day.is_left_unsigned and presented is not null and vetoed is null),
                today, null
            )) as enacted,
            case when enacted is null and vetoed is not null
                then coalesce(was.veto_sustained_on, if(day.is_override_failed, today, null)) end as sustained,

            -- Agreement on one text.
            coalesce(
                case
                    when not both_passed then null
                    when was.presented_on is not null then was.agreed_through
                    when first_concurs or second_concurs then 'concurrence'
                    when is_contested then null
                    when second_passed = today then 'passage'
                    when first_has_report and second_has_report and (day.first_adopts_report or day.second_adopts_report)
                        then 'conference'
                    else was.agreed_through
                end,
                case when coalesce(presented, vetoed, enacted) is not null or both_passed and day.is_cleared then 'enrolment' end
            ) as route,
            case
                when route is null then null
                when was.agreed_through is null or was.presented_on is null and (
                    is_contested or second_passed = today or was.agreed_through = 'passage' and route != 'passage'
                ) then today
                else was.agreed_on
            end as agreed
        from states as was
        inner join {{ ref('int_bill_days') }} as day on day.record_id = was.record_id and day.day_number = was.day_number + 1
    )
)

select * exclude (day_number) from states where day_number > 0
