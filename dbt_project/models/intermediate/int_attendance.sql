-- A roll call lists every sitting member, also those who do not vote. So it shows who sat that day.
with rolls as (
    select roll_call_id, congress, chamber, voted_on from {{ ref('int_govtrack_roll_calls') }}
    union all
    select roll_call_id, congress, chamber, voted_on
    from {{ ref('int_voteview_roll_calls') }}
    anti join {{ ref('int_govtrack_roll_calls') }} using (roll_call_id)
),

listed as (
    select rolls.congress, chamber, voted_on, legislator_id
    from {{ ref('member_votes') }}
    inner join rolls using (roll_call_id)
    where not is_delegate and legislator_id is not null
    group by all
),

-- A day whose files are cut short shows nobody's absence.
full_days as (
    select congress, chamber, voted_on
    from listed
    group by congress, chamber, voted_on
    qualify count(*) >= 0.9 * max(count(*)) over (partition by congress, chamber)
),

members as (
    select congress, chamber, legislator_id, min(voted_on) as first_listed_on, max(voted_on) as last_listed_on, count(*) as days_listed
    from listed
    group by all
)

select
    congress, chamber, legislator_id, first_listed_on,
    max(voted_on) filter (voted_on < first_listed_on) as last_missing_before_on,
    -- The Speaker is listed only when voting: whoever has such gaps is not taken to have left.
    case when days_listed >= 0.9 * count(*) filter (voted_on between first_listed_on and last_listed_on)
        then min(voted_on) filter (voted_on > last_listed_on) end as first_missing_after_on
from members
inner join full_days using (congress, chamber)
group by congress, chamber, legislator_id, first_listed_on, last_listed_on, days_listed
