-- A record that has lost its sponsor, or all its cosponsors, takes them from the bill's other format.
with chosen as (
    select is_cosponsor, arg_max(record_id, is_chosen) as record_id
    from (select distinct record_id, is_cosponsor from {{ ref('stg_bill_sponsors') }})
    inner join {{ ref('int_bill_records') }} using (record_id)
    group by bill_id, is_cosponsor
),

listed as (
    select bills.bill_id, bills.congress, bills.chamber, chosen.record_id is not null as is_chosen, sponsors.*
    from {{ ref('stg_bill_sponsors') }} as sponsors
    inner join {{ ref('int_bill_records') }} as bills using (record_id)
    left join chosen using (record_id, is_cosponsor)
),

identities as (
    select distinct congress, chamber, bioguide_id, thomas_id, listed_name, state from listed
),

named as (
    select
        identities.congress, identities.chamber, identities.listed_name, identities.state,
        min(service.legislator_id) as legislator_id
    from identities
    inner join {{ ref('int_terms') }} as service using (congress, chamber, state)
    where service.surname = {{ plain("split_part(regexp_replace(listed_name, '^(Rep|Sen|Del)\\. ', ''), ',', 1)") }}
    group by all
    having count(distinct service.legislator_id) = 1
),

resolved as (
    select
        identities.*,
        coalesce(former.legislator_id, bioguide_id, thomas.legislator_id, named.legislator_id) as legislator_id
    from identities
    left join {{ ref('int_former_ids') }} as former on former.in_congress = identities.congress and former.former_id = bioguide_id
    left join {{ ref('int_person_ids') }} as thomas on thomas.id_kind = 'thomas' and thomas.other_id = thomas_id
    left join named using (congress, chamber, listed_name, state)
)

select
    listed.record_id, listed.bill_id, listed.congress, listed.is_chosen, listed.position, listed.is_cosponsor,
    resolved.legislator_id,
    case when resolved.legislator_id is null then listed.listed_name end as unresolved_name,
    listed.joined_on, listed.withdrawn_on
from listed
inner join resolved
    on listed.congress = resolved.congress and listed.chamber = resolved.chamber
    {%- for column in ['bioguide_id', 'thomas_id', 'listed_name', 'state'] %}
    and listed.{{ column }} is not distinct from resolved.{{ column }}
    {%- endfor %}
