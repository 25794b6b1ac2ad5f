-- Bills and rosters name committees that the lists leave out.
with mentions as (
    select committee_id, committee_name, if(file like '%historical%', 2, 1) as preference from {{ ref('stg_committees') }}
    union all
    select distinct committee_id, committee_name, 3 from {{ ref('stg_bill_committees') }}
    union all
    select distinct committee_id, null, 4 from {{ ref('committee_seats') }}
)

select
    committee_id,
    coalesce(arg_min(committee_name, (preference, committee_name)), committee_id) as committee_name,
    {{ committee_chamber('committee_id') }} as chamber,
    case when length(committee_id) > 4 then left(committee_id, 4) end as parent_committee_id
from mentions
where committee_id is not null
group by committee_id
