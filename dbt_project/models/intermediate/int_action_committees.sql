-- Older actions name a committee without an id. It is one of those on the bill's own list.
with names as (
    select distinct committee_id, {{ committee_words('name') }} as words
    from (
        select distinct committee_id, committee_name as name from {{ ref('stg_bill_committees') }}
        union all
        select committee_id, unnest(list_append(former_names, committee_name)) from {{ ref('stg_committees') }}
    )
    where length(committee_id) = 4 and words != ''
),

listed as (
    select record_id, committee_id, bool_or(activity like 'referr%') as was_referred
    from {{ ref('stg_bill_committees') }}
    where length(committee_id) = 4
    group by all
),

actions as (
    select
        record_id, position, committee_ids, is_referral,
        case when is_referral then text else array_to_string(committee_names, ' ') end as naming,
        -- The House and the Senate word their referrals differently, and can have committees of one name.
        case
            when not is_referral then regexp_extract(naming, '^(H|S)(?:ouse|enate) ', 1)
            when regexp_matches(text, 'House Committee|^Referred to House|in addition to') then 'H'
            else 'S'
        end as side
    from (
        select *, {{ is_referral('text') }} as is_referral from {{ ref('int_actions') }}
    )
),

wordings as (
    select naming, ' ' || {{ committee_words("regexp_replace(naming, 'for a period.*|for consideration.*', '')") }} || ' ' as words
    from (select distinct naming from actions where naming != '')
),

named as (
    select record_id, position, unnest(committee_ids) as committee_id from actions
    union
    select record_id, position, committee_id
    from actions
    inner join wordings using (naming)
    inner join listed using (record_id)
    inner join names using (committee_id)
    where contains(wordings.words, ' ' || names.words || ' ') and (side = '' or left(committee_id, 1) in (side, 'J'))
),

-- A referral under a name that no list knows went to the one listed committee that no referral names.
by_elimination as (
    select record_id, min(position) as position, min(committee_id) as committee_id
    from (select * from actions anti join named using (record_id, position) where is_referral)
    inner join listed using (record_id)
    anti join (select * from named inner join actions using (record_id, position) where is_referral) as taken
        using (record_id, committee_id)
    where was_referred and left(committee_id, 1) = side
    group by record_id, side
    having count(distinct committee_id) = 1
)

select * from named
union all
select * from by_elimination
