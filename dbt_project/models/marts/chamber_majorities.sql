with members as (
    select * from {{ ref('int_party_spells') }} where not is_delegate
),

-- A legislators file that starts in some year holds only the survivors of earlier Congresses: no majority there.
whole_chambers as (
    select congress, chamber
    from members
    where started_on = {{ first_day('congress') }}
    group by congress, chamber
    qualify count(*) >= 0.9 * max(count(*)) over (partition by chamber)
),

vice_presidents as (
    select * from {{ ref('stg_executive_terms') }} where office = 'vice_president'
),

-- A chamber does not organise anew once the next one has been elected.
days as (
    select distinct congress, chamber, day
    from (
        select congress, chamber, unnest([started_on, ended_on]) as day from members
        union all
        select {{ sitting_on('started_on') }}, 'senate', started_on from vice_presidents
    )
    semi join whole_chambers using (congress, chamber)
    where day < make_date(1788 + 2 * congress, 11, 1)
),

counted as (
    select
        days.congress, days.chamber, day,
        count(*) filter (caucus = 'Democrat') - count(*) filter (caucus = 'Republican') as lead
    from days
    inner join members using (congress, chamber)
    where members.started_on <= day and day < members.ended_on
    group by all
),

-- A tie that nobody breaks leaves control where it was.
decided as (
    select
        congress, chamber, day,
        case when lead > 0 then 'Democrat' when lead < 0 then 'Republican' when chamber = 'senate' then (
            select min(party) from vice_presidents where started_on <= day and day < ended_on
        ) end as majority_party
    from counted
    where majority_party is not null
),

changes as (
    select * from decided
    qualify majority_party is distinct from lag(majority_party) over (partition by congress, chamber order by day)
)

select
    congress::int as congress, chamber, majority_party,
    day as started_on,
    lead(day, 1, {{ last_day('congress') }}) over (partition by congress, chamber order by day) as ended_on
from changes
