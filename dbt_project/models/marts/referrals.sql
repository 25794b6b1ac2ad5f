with actions as (
    select
        record_id, position, acted_on,
        regexp_matches(text, 'reported an original measure|Original measure reported') as originates
    from {{ ref('int_actions') }}
    where originates or {{ is_referral('text') }} or regexp_matches(text, '(?i)^referred to the subcommittee')
),

by_action as (
    select record_id, committee_id, acted_on, originates
    from actions
    inner join {{ ref('int_action_committees') }} using (record_id, position)
    inner join {{ ref('int_actions') }} using (record_id, position, acted_on)
    -- A referral to a subcommittee also names its parent, which had the bill already.
    where length(committee_id) > 4 or originates or {{ is_referral('text') }}
),

listed as (
    select record_id, committee_id, acted_on, activity like '%origin%' as originates
    from {{ ref('stg_bill_committees') }}
    where committee_id is not null and regexp_matches(activity, 'referr|origin')
),

-- THOMAS's lists have no dates, and its subcommittee referrals give only a name.
by_subcommittee_name as (
    select record_id, committee_id, actions.acted_on, false as originates
    from {{ ref('stg_bill_committees') }}
    inner join {{ ref('int_actions') }} as actions using (record_id)
    where length(committee_id) > 4 and activity = 'referral' and text ilike '%referred to%subcommittee%'
        and contains({{ plain('text') }}, {{ plain('committee_name') }})
),

-- A committee that wrote the measure itself is dated by the report that introduced it.
by_report as (
    select record_id, committee_id, actions.acted_on, true as originates
    from listed
    inner join actions using (record_id)
    where listed.originates and actions.originates
)

select
    bill_id, committee_id,
    {{ committee_chamber('committee_id') }} as chamber,
    length(committee_id) > 4 as is_subcommittee,
    min(acted_on) as referred_on,
    coalesce(arg_min(originates, (acted_on, not originates)), false) as is_origin
from (
    select * from by_action
    union all select * from listed
    union all select * from by_subcommittee_name
    union all select * from by_report
)
inner join {{ ref('int_bill_records') }} using (record_id)
where is_chosen
group by bill_id, committee_id
