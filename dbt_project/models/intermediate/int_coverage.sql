with bills as (
    select congress, introduced_on, updated_on, regexp_extract(file, '(?i)^.*?\.zip') as zip
    from {{ ref('int_bill_records') }}
    where is_chosen
),

downloads as (
    select congress, file as zip, checked_on from {{ ref('stg_bill_downloads') }}
),

-- The download date counts only if every bill came from a download, and then it is that of the stalest file.
with_bills as (
    select
        congress,
        greatest(
            if(count(checked_on) = count(*), min(checked_on), max(updated_on)), max(introduced_on)
        ) as complete_through
    from bills
    left join downloads using (congress, zip)
    group by congress
)

select * from with_bills
union all
select congress, min(checked_on) from downloads anti join with_bills using (congress) group by congress
