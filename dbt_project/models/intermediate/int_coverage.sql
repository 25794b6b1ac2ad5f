{#- The latest day that so many records reach: two, and one more for every 2,000. A lone record speaks only for the day
    on which it was introduced. -#}
{% set corroborated_day -%}
    if(count(*) = 1, min(introduced_on), list_reverse_sort(list(greatest(updated_on, introduced_on)))[2 + count(*) // 2000])
{%- endset %}

with downloads as (
    select congress, file as zip, checked_on from {{ ref('stg_bill_downloads') }}
),

bills as (
    select congress, bill_type, introduced_on, updated_on, checked_on
    from (select *, regexp_extract(file, '(?i)^.*?\.zip') as zip from {{ ref('int_bill_records') }} where is_chosen)
    left join downloads using (congress, zip)
),

-- Files that were not downloaded are dated by their records. Only bills change often enough to date a file.
by_type as (
    select congress, if(count(checked_on) = count(*), min(checked_on), {{ corroborated_day }}) as day
    from bills
    group by congress, bill_type
    having count(checked_on) = count(*) or bill_type in ('hr', 's') and count(*) > 1
),

essential_files as (
    select * from by_type
    union all
    -- The legislators; and for a Congress without bills, the files that were found absent.
    select congress, checked_on
    from downloads
    where congress not in (select congress from bills where checked_on is null)
        and (zip like 'legislators/%' or congress not in (select congress from bills))
),

stalest as (
    select congress, min(day) as day from essential_files group by congress
    union all
    select congress, {{ corroborated_day }} from bills anti join essential_files using (congress) group by congress
)

select congress, greatest(day, {{ first_day('congress') }}) as complete_through from stalest
