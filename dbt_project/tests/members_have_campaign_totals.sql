with members as (
    select distinct congress, legislator_id, 1786 + 2 * congress as cycle
    from {{ ref('legislator_terms') }}
    where chamber = 'house' and started_on = {{ first_day('congress') }}
),

matched as (
    select congress, legislator_id, candidate_id is not null as is_matched
    from members
    left join {{ ref('campaign_finances') }} using (cycle, legislator_id)
    where cycle in (select cycle from {{ ref('campaign_finances') }})
)

select congress, legislator_id from matched qualify not is_matched and avg(is_matched::int) over (partition by congress) < 0.9
