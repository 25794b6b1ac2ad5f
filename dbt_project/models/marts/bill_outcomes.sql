{% set days_to_enrol = 30 %}
{% set days_to_hear_from_president = 30 %}

with bills as (
    select
        bills.bill_id, bills.congress, complete_through, milestones.* exclude (bill_id),
        {{ last_day('congress') }} as congress_ended_on,
        case
            when can_become_law then coalesce(enacted_on, veto_sustained_on, pocket_vetoed_on)
            when bill_type like '%conres' then agreed_by_both_on
            else passed_origin_on
        end as decided_on,
        -- The day on which the bill dies if nothing more happens. One that both chambers passed can still be enrolled
        -- and presented after the Congress has ended. The President has ten days, Sundays aside, and the record lags.
        case
            when vetoed_on is not null then greatest(congress_ended_on, vetoed_on)
            when presented_on is not null then greatest(congress_ended_on, presented_on + {{ days_to_hear_from_president }})
            when agreed_by_both_on is not null then congress_ended_on + {{ days_to_enrol }}
            else congress_ended_on
        end as lapses_on
    from {{ ref('bills') }} as bills
    inner join {{ ref('int_coverage') }} using (congress)
    inner join {{ ref('int_milestones') }} as milestones on milestones.bill_id = bills.bill_id and milestones.is_chosen
)

select
    bill_id,
    congress,
    reported_on is not null as reported,
    least(reported_on, reached_floor_on) is not null as survived_committee,
    passed_origin_on is not null as passed_origin,
    enacted_on is not null as enacted,
    reported_on,
    least(reported_on, reached_floor_on) as survived_committee_on,
    passed_origin_on,
    enacted_on,
    case when decided_on is null and lapses_on <= complete_through then lapses_on end as expired_on,
    coalesce(decided_on, expired_on) as final_on,
    final_on is not null as is_final
from bills
