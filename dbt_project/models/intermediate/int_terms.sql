with terms as (
    select distinct terms.* exclude (file)
    from {{ ref('stg_terms') }} as terms
    inner join {{ ref('int_people') }} using (file, legislator_id)
    where terms.started_on >= date '1935-01-03'
),

-- Some terms are written as ending when the next Congress first met, a few days after it began.
by_congress as (
    select
        *,
        unnest(generate_series(
            {{ sitting_on('started_on') }},
            greatest({{ sitting_on('started_on') }}, {{ sitting_on('ended_on - 5') }})
        ))::int as congress
    from terms
),

convened as (
    select congress, started_on as convened_on
    from by_congress
    where started_on - {{ first_day('congress') }} between 0 and 21
    group by congress, started_on
    qualify row_number() over (partition by congress order by count(*) desc, started_on) = 1
),

-- The file dates a term from the oath; the term itself begins with the Congress.
bounded as (
    select
        legislator_id, congress, chamber, state, district, senate_class, party, caucus, is_appointed,
        started_on as term_started_on,
        case
            when started_on <= coalesce(convened_on, {{ first_day('congress') }}) then {{ first_day('congress') }}
            else started_on
        end as started_on,
        least(ended_on, {{ last_day('congress') }}) as ended_on
    from by_congress
    left join convened using (congress)
)

select
    bounded.*,
    chamber = 'house' and state in ('AS', 'DC', 'GU', 'MP', 'PI', 'PR', 'VI') as is_delegate,
    {{ plain('people.last_name') }} as surname
from bounded
inner join {{ ref('int_people') }} as people using (legislator_id)
where started_on < ended_on
qualify row_number() over (partition by legislator_id, congress, chamber, started_on order by term_started_on desc) = 1
