-- The legislators file can end a term too late, or start it too early. Roll calls and the seat's other holders say better.
{% set seat = 'congress, chamber, state, district, senate_class' %}

with speakers as (
    select legislator_id, started_on, ended_on from {{ ref('stg_leadership_roles') }} where office ilike 'speaker%'
),

departed as (
    select
        terms.* replace (
            if(
                first_missing_after_on > terms.started_on and not terms.is_delegate and not exists (
                    select 1 from speakers
                    where speakers.legislator_id = terms.legislator_id
                        and first_missing_after_on between speakers.started_on and coalesce(speakers.ended_on, 'infinity'::date)
                ),
                least(terms.ended_on, first_missing_after_on), terms.ended_on
            ) as ended_on
        ),
        first_listed_on, last_missing_before_on,
        -- A start of 1 January says only that the day is not known.
        dayofyear(terms.started_on) = 1 as has_unknown_start
    from {{ ref('int_terms') }} as terms
    left join {{ ref('int_attendance') }} using (congress, chamber, legislator_id)
    -- A term does not run on into a Congress that a successor began, unless the roll calls say so.
    where first_listed_on is not null or terms.term_started_on >= terms.started_on or not exists (
        select 1 from {{ ref('int_terms') }} as successors
        where (successors.chamber, successors.state, successors.district, successors.senate_class)
            is not distinct from (terms.chamber, terms.state, terms.district, terms.senate_class)
            and successors.term_started_on > terms.term_started_on + 7 and successors.started_on <= terms.started_on
            and dayofyear(successors.term_started_on) > 1
    )
),

-- Of two who are both said to hold a seat from one day, the first to leave came first.
predecessors as (
    select later.legislator_id, later.congress, later.chamber, later.started_on, max(earlier.ended_on) as vacated_on
    from departed as later
    inner join departed as earlier
        on ({{ 'later.' ~ seat.replace(', ', ', later.') }}) is not distinct from ({{ 'earlier.' ~ seat.replace(', ', ', earlier.') }})
    where earlier.legislator_id != later.legislator_id and later.started_on < earlier.ended_on and earlier.ended_on < later.ended_on
        and (earlier.started_on = later.started_on or later.has_unknown_start)
    group by all
),

-- Nobody sits in both chambers at once.
other_seats as (
    select later.legislator_id, later.congress, later.chamber, later.started_on, max(earlier.ended_on) as moved_on
    from departed as later
    inner join departed as earlier using (legislator_id, congress)
    where later.has_unknown_start and earlier.chamber != later.chamber and earlier.ended_on < later.ended_on
    group by all
),

arrived as (
    select
        departed.* replace (
            case
                when (vacated_on is not null or has_unknown_start or started_on = {{ first_day('congress') }}
                    and first_listed_on > started_on + 45) and last_missing_before_on >= started_on
                    then first_listed_on
                else greatest(started_on, vacated_on, moved_on)
            end as started_on
        ),
        has_unknown_start and first_listed_on is null and vacated_on is null and moved_on is null as is_still_unknown
    from departed
    left join predecessors using (legislator_id, congress, chamber, started_on)
    left join other_seats using (legislator_id, congress, chamber, started_on)
),

-- Nobody holds a seat after the successor takes it.
succeeded as (
    select
        * replace (
            least(ended_on, min(started_on) filter (not is_still_unknown) over (
                partition by {{ seat }} order by started_on range between interval 7 day following and unbounded following
            )) as ended_on
        ),
        started_on > min(started_on) over (partition by {{ seat }}) as is_successor
    from arrived
),

terms as (
    select
        *,
        -- A term that runs on from an earlier Congress began there.
        min(started_on) over term as arrived_on,
        arg_min(is_successor, congress) over term as fills_vacancy
    from succeeded
    where started_on < ended_on
    window term as (partition by legislator_id, chamber, term_started_on)
)

select
    legislator_id, congress, chamber, state, district, senate_class, party, caucus, is_delegate, surname,
    term_started_on, started_on, ended_on,
    -- An election falls in the weeks before the arrival; an appointee's first campaign comes after it.
    -- A senator who is seated late for a regular term was still elected with the rest of the class.
    (2 * ((1 + year(case
        when is_appointed then arrived_on + 60
        when chamber = 'senate' and not fills_vacancy and (year(arrived_on) - 1 - 2 * senate_class) % 6 = 0
            then arrived_on - 365
        else arrived_on - 45
    end)) // 2))::int as election_cycle
from terms
