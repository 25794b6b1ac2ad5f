with published as (
    select affiliations.*
    from {{ ref('stg_affiliations') }} as affiliations
    inner join {{ ref('int_people') }} using (file, legislator_id)
),

service as (
    select * from {{ ref('int_service') }}
),

changes as (
    select service.* replace (published.party as party, published.caucus as caucus), published.started_on as changed_on
    from service
    inner join published using (legislator_id, term_started_on)
    union all
    select service.* replace (known.party as party, known.caucus as caucus), known.started_on
    from service
    anti join published using (legislator_id, term_started_on)
    inner join {{ ref('party_spells') }} as known using (legislator_id)
),

-- Of all that was settled when the service began, the latest holds; with no change, the term's own party.
spells as (
    select *, case when changed_on > greatest(started_on, term_started_on) then changed_on else started_on end as from_day
    from (select * from changes union all select *, null from service)
    where from_day < ended_on
    qualify row_number() over (
        partition by legislator_id, congress, chamber, started_on, from_day order by changed_on desc nulls last
    ) = 1
)

select
    legislator_id, congress, chamber, state, district, senate_class, is_delegate, election_cycle, party,
    coalesce(caucus, case when party like '%Democrat%' then 'Democrat' when party like 'Republican%' then 'Republican' end)
        as caucus,
    from_day as started_on,
    lead(from_day, 1, spells.ended_on) over (
        partition by legislator_id, congress, chamber, spells.started_on order by from_day
    ) as ended_on
from spells
