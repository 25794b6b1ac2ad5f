-- A person in both the current and the historical file is taken from the one with the later term.
with last_terms as (
    select file, legislator_id, max(started_on) as last_started_on from {{ ref('stg_terms') }} group by all
)

select people.*
from {{ ref('stg_people') }} as people
left join last_terms using (file, legislator_id)
qualify row_number() over (partition by legislator_id order by last_started_on desc, file) = 1
