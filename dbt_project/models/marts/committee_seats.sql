-- Stewart and Woon up to the 112th Congress, dated rosters after it; either stands in where the other is absent.
with both_sources as (
    select 'assignments' as source, * exclude (listed_name) from {{ ref('int_assignment_seats') }}
    union all
    select 'rosters', * exclude (is_second_chair) from {{ ref('int_roster_seats') }}
),

preferred as (
    select congress, chamber, arg_max(source, (source = 'assignments') = (congress <= 112)) as source
    from (select distinct congress, chamber, source from both_sources)
    group by all
),

chosen as (
    select both_sources.*
    from both_sources
    inner join preferred using (congress, chamber, source)
    -- Stewart and Woon file joint seats under each member's chamber.
    where legislator_id is not null and (chamber != 'joint' or congress not in (
        select congress from preferred where source = 'assignments'
    ))
),

-- A seat ends with its holder's service. Stewart and Woon give the chairs of a Congress's end,
-- so while the other party had control its ranking member held the gavel.
served as (
    select
        seats.source, seats.congress, committee_id, seats.legislator_id, rank,
        case
            when source = 'assignments' and committee_id not like 'J%' and role in ('chair', 'ranking_member')
                and in_majority is not null then case
                    when caucus is distinct from first(caucus) over post then 'member'  -- crossed the aisle
                    when in_majority then 'chair'
                    else 'ranking_member'
                end
            else role
        end as role,
        in_majority,
        greatest(seats.started_on, terms.started_on) as started_on,
        least(seats.ended_on, terms.ended_on) as ended_on
    from chosen as seats
    left join {{ ref('legislator_terms') }} as terms
        on (terms.legislator_id, terms.congress) = (seats.legislator_id, seats.congress)
        and seats.chamber in (terms.chamber, 'joint')
    where terms.ended_on is null or terms.ended_on > seats.started_on
    window post as (partition by seats.congress, committee_id, seats.legislator_id, seats.started_on order by terms.started_on)
),

-- One seat per person and committee at a time: of overlapping rows, the one that began last holds.
single as (
    select * from served
    where started_on < ended_on
    qualify row_number() over (
        partition by congress, committee_id, legislator_id, started_on order by role = 'member', role, rank, ended_on desc
    ) = 1
),

marked as (
    select
        * replace (least(ended_on, lead(started_on) over seat) as ended_on),
        coalesce(started_on > lag(ended_on) over seat, true)
        or (rank, role, in_majority) is distinct from lag((rank, role, in_majority)) over seat as is_new
    from single
    window seat as (partition by congress, committee_id, legislator_id order by started_on)
),

numbered as (
    select *, sum(is_new::int) over (partition by congress, committee_id, legislator_id order by started_on) as spell
    from marked
)

select
    congress, committee_id, legislator_id, rank, role, role = 'chair' as is_chair, in_majority,
    min(started_on) as started_on, max(ended_on) as ended_on, min(source) as source
from numbered
group by congress, committee_id, legislator_id, rank, role, in_majority, spell
