with published as (
    select
        seats.congress, seats.listed_on, seats.committee_id, seats.side, seats.rank,
        {{ committee_chamber('committee_id') }} as chamber,
        coalesce(former.legislator_id, seats.bioguide_id, thomas.legislator_id) as legislator_id,
        case
            when title like 'vice%' then 'vice_chair'
            when title like 'co%chair%' then 'co_chair'
            when title like '%chair%' then 'chair'
            when title like 'ranking%' then 'ranking_member'
            when title = 'ex officio' then 'ex_officio'
            else 'member'
        end as role
    from {{ ref('stg_roster_seats') }} as seats
    left join {{ ref('int_former_ids') }} as former on former.in_congress = congress and former.former_id = bioguide_id
    left join {{ ref('int_person_ids') }} as thomas on thomas.id_kind = 'thomas' and thomas.other_id = thomas_id
),

corrected as (
    select
        published.* replace (coalesce(fixes.role, published.role) as role, coalesce(fixes.rank, published.rank) as rank)
    from published
    left join {{ ref('roster_corrections') }} as fixes
        on (fixes.committee_id, fixes.legislator_id) = (published.committee_id, published.legislator_id)
        and listed_on between fixes.listed_from and fixes.listed_through
    where fixes.role is distinct from 'none'
),

-- A former chair's title can linger in a roster. Until a correction says otherwise, the higher rank has the gavel.
listed as (
    select
        * replace (if(is_second_chair, 'member', role) as role)
    from (
        select *, role = 'chair' and chamber != 'joint' and row_number() over (
            partition by listed_on, committee_id, role order by side, rank, legislator_id
        ) > 1 as is_second_chair
        from corrected
    )
),

newcomers as (
    select congress, chamber, legislator_id
    from {{ ref('int_service') }} as now
    where started_on = {{ first_day('congress') }} and not exists (
        select 1 from {{ ref('int_service') }} as before
        where (before.legislator_id, before.chamber, before.congress) = (now.legislator_id, now.chamber, now.congress - 1)
    )
),

first_listed as (
    select chamber, legislator_id, min(congress) as first_congress from listed group by all
),

-- For weeks the publisher still serves the last Congress's file. A chamber's roster is this Congress's own
-- once it seats a newcomer or, where newcomers are unknown, anyone whom no earlier Congress's roster listed.
own as (
    select listed.congress, listed.chamber, listed.listed_on
    from listed
    left join newcomers using (congress, chamber, legislator_id)
    left join first_listed using (chamber, legislator_id)
    where listed.chamber != 'joint' and if(
        (listed.congress, listed.chamber) in (select (congress, chamber) from newcomers),
        newcomers.legislator_id is not null,
        first_congress = listed.congress
    )
),

first_rosters as (
    select congress, chamber, min(listed_on) as first_listed_on from own group by all
    union all
    select congress, 'joint', min(listed_on) from own group by all
),

current as (
    select listed.*, first_listed_on, left(committee_id, 4) || if(length(committee_id) > 4, ' subcommittees', '') as panel
    from listed
    inner join first_rosters using (congress, chamber)
    where listed_on >= first_listed_on
),

-- Where a roster leaves out a committee, or all of a committee's subcommittees, they keep the members they had.
editions as (
    select *, lead(listed_on, 1, {{ last_day('congress') }}) over (partition by congress, panel order by listed_on) as ended_on
    from (select distinct congress, panel, listed_on from current)
)

select
    congress, chamber, committee_id, legislator_id, rank, role,
    if(listed_on = first_listed_on, {{ first_day('congress') }}, listed_on) as started_on,
    ended_on,
    is_second_chair
from current
inner join editions using (congress, panel, listed_on)
