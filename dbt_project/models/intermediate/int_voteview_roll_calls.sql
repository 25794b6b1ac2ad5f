-- The year in an id is the session's, never the date's: votes of 1-3 January belong to the old session.
select
    left(chamber, 1) || number || '-' || congress || '.' || (1786 + 2 * congress + session) as roll_call_id,
    * exclude (session, measure, letters),
    -- The same column holds nominations and treaties.
    case when regexp_full_match(letters, '(hr|s|[hs](j|con)?res)\d+') then letters || '-' || congress end as bill_id,
    coalesce(letters like 'pn%' or letters is null and description like '%, to be %', false) as on_nomination,
    coalesce(regexp_matches(question, '(?i)^election of (the )?speaker'), false) as elects_speaker
from (select *, regexp_replace(measure, '[ .]', '', 'g') as letters from {{ ref('stg_voteview_roll_calls') }})
qualify row_number() over (partition by roll_call_id order by voteview_number desc, voted_on) = 1
