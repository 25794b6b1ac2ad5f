-- What reads only texts must still wait, in a backfill, until it is known which Congresses there are.
-- depends_on: {{ ref('congresses') }}

-- `eas2` is the second of its kind; `eh1s` is a reprint of the first.
with versions as (
    select
        *,
        regexp_extract(version, '^[a-z]+') as code,
        coalesce(nullif(regexp_extract(version, '\d$'), '')::int, 1) as repetition
    from {{ ref('int_text_files') }}
    where is_chosen
)

select version_id, bill_id, congress, version, text_format, is_whole, acted_on as made_on
from versions
left join {{ ref('int_version_actions') }} using (bill_id, code, repetition)
