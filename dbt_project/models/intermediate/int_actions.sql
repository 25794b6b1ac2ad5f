-- The Library of Congress repeats a chamber's action under a heading of its own, and cites the Record differently.
with cleaned as (
    select
        * replace (regexp_replace(text, '^(' ||
            'Passed/agreed to in (House|Senate)|Failed of passage/not agreed to in (House|Senate)|' ||
            'Resolving differences -- (House|Senate) actions|Conference report agreed to in (House|Senate)|' ||
            '(Passed|Failed of passage in) (House|Senate) over veto|Conference committee actions|' ||
            'Conference report filed|Motion to reconsider' ||
        '): *', '') as text,
        coalesce(action_code, case
            when starts_with(text, 'Passed/agreed to in House') then '8000'
            when starts_with(text, 'Passed/agreed to in Senate') then '17000'
        end) as action_code)
    from {{ ref('stg_bill_actions') }}
    semi join {{ ref('int_bill_records') }} using (record_id)
),

keyed as (
    select *, replace(regexp_replace(text, '\([^()]*\bCR\b[^()]*\)', '', 'g'), ' ', '') as gist from cleaned
),

timed as (
    select * replace (coalesce(acted_time, min(acted_time) over (partition by record_id, acted_on, gist)) as acted_time)
    from keyed
)

select
    record_id,
    min(position) as position,
    max(position) as last_position,
    row_number() over (partition by record_id order by acted_on, min(position))::int as sequence,
    acted_on,
    acted_time,
    arg_max(text, (length(text), text)) as text,
    list_sort(list_distinct(list(action_code))) as action_codes,
    list_sort(list_distinct(flatten(list(committee_ids)))) as committee_ids,
    list_sort(list_distinct(list(committee_name))) as committee_names
from timed
group by record_id, acted_on, acted_time, gist
