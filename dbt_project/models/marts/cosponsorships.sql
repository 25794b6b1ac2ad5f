-- A person can be listed twice, withdraw, and rejoin. Overlapping listings become one spell.
with listings as (
    select bill_id, legislator_id, unresolved_name, joined_on, coalesce(withdrawn_on, 'infinity'::date) as until
    from {{ ref('int_sponsors') }}
    where is_chosen and is_cosponsor
),

repeated as (
    select bill_id from listings group by bill_id, legislator_id, unresolved_name having count(*) > 1
),

marked as (
    select *, coalesce(joined_on > max(until) over (
        partition by bill_id, legislator_id, unresolved_name order by joined_on, until
        rows between unbounded preceding and 1 preceding
    ), true) as is_new
    from (select distinct * from listings semi join repeated using (bill_id))
),

merged as (
    select bill_id, legislator_id, unresolved_name, min(joined_on) as joined_on, max(until) as until
    from (
        select *, sum(is_new::int) over (partition by bill_id, legislator_id, unresolved_name order by joined_on, until) as spell
        from marked
    )
    group by bill_id, legislator_id, unresolved_name, spell
)

select bill_id, legislator_id, unresolved_name, joined_on, nullif(until, 'infinity'::date) as withdrawn_on
from (select * from merged union all select * from listings anti join repeated using (bill_id))
