with titles as (
    select
        record_id,
        -- Some Senate records have both the Senate's "A bill to ..." and the printer's "To ...".
        arg_min(title, (title like 'To %', position)) filter (title_type like 'official title% as introduced') as title,
        -- The second chamber amends a title after the first.
        arg_min(title, (title_type not like '%agreed%', contains(title_type, chamber), position)) filter (
            title_type like 'official title%' and title_type not like '%introduced'
        ) as amended_title,
        min(title) filter (title_type like '%short title% as introduced') as short_title,
        -- A law that has no name for the whole goes by that of its first part.
        arg_min(title, (title_type like '%portion%', position)) filter (
            title_type like '%short title% as enacted%'
        ) as enacted_short_title,
        list_sort(list_distinct(list(title) filter (
            regexp_matches(title_type, 'short title|popular title') and title_type not like '%portion%'
        ))) as short_titles
    from {{ ref('stg_bill_titles') }}
    inner join {{ ref('int_bill_records') }} using (record_id)
    group by record_id
),

sponsors as (
    select bill_id, arg_min_null(legislator_id, position) as sponsor_id
    from {{ ref('int_sponsors') }}
    where is_chosen and not is_cosponsor
    group by bill_id
),

originals as (
    select record_id
    from {{ ref('int_milestones') }}
    inner join {{ ref('int_bill_records') }} using (record_id)
    where reported_on <= introduced_on
)

select
    bill_id, congress, bill_type, number, chamber, introduced_on, sponsor_id, title,
    coalesce(amended_title, title, display_title) as current_title,
    short_title,
    -- BILLSTATUS displays the newest short title where there is one, and otherwise the official title.
    coalesce(
        if(source = 'billstatus' and list_contains(short_titles, display_title), display_title, null),
        enacted_short_title,
        if(list_contains(short_titles, display_title), display_title, short_title)
    ) as current_short_title,
    coalesce(short_titles, []) as short_titles,
    policy_area,
    coalesce(regexp_matches(
        coalesce(title, display_title), '(?i)^\W*reserved(\W*$| for (the )?(speaker|minority|majority|\w+ leader))'
    ), false) as is_reserved,
    originals.record_id is not null as is_original_measure,
    bill_type in ('hr', 's', 'hjres', 'sjres') as can_become_law,
    greatest(coalesce(updated_on, complete_through), introduced_on) as updated_on,
    source
from {{ ref('int_bill_records') }}
inner join {{ ref('int_coverage') }} using (congress)
left join titles using (record_id)
left join sponsors using (bill_id)
left join originals using (record_id)
where is_chosen
