with majorities as (
    select * from {{ ref('chamber_majorities') }}
    union all
    -- Days before anyone was in control.
    select congress, chamber, null, {{ first_day('congress') }}, min(started_on)
    from {{ ref('chamber_majorities') }}
    group by congress, chamber
)

select
    legislator_id, spells.congress, spells.chamber, state, district, senate_class, is_delegate, party, caucus,
    election_cycle,
    case when majority_party is not null then caucus is not distinct from majority_party end as in_majority,
    greatest(spells.started_on, majorities.started_on) as started_on,
    least(spells.ended_on, majorities.ended_on) as ended_on
from {{ ref('int_party_spells') }} as spells
left join majorities
    on (majorities.congress, majorities.chamber) = (spells.congress, spells.chamber)
    and majorities.started_on < spells.ended_on and spells.started_on < majorities.ended_on
