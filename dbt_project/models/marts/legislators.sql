select
    legislator_id,
    coalesce(full_name, concat_ws(' ', coalesce(nickname, first_name), last_name, suffix)) as full_name,
    first_name, middle_name, last_name, nickname, gender, born_on,
    thomas_id, lis_id, icpsr_id, govtrack_id, fec_ids,
    first_served_on
from {{ ref('int_people') }}
left join (
    select legislator_id, min(started_on) as first_served_on
    from (
        -- A term's listed start counts only where no corrected one takes its place.
        select legislator_id, started_on
        from {{ ref('stg_terms') }} as listed
        anti join {{ ref('int_service') }} as served
            on served.legislator_id = listed.legislator_id and served.term_started_on = listed.started_on
            and listed.started_on >= {{ first_day('served.congress') }}
        union all
        select legislator_id, started_on from {{ ref('int_service') }}
    )
    group by all
) using (legislator_id)
