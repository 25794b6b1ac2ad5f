with compared as (
    select
        roll_call_id,
        (govtrack.voted_on, govtrack.bill_id) is not distinct from (voteview.voted_on, voteview.bill_id) as same_facts,
        (govtrack.category, govtrack.threshold) = (derived.category, derived.threshold) as same_kind
    from {{ ref('roll_calls') }} as govtrack
    inner join {{ ref('int_voteview_roll_calls') }} as voteview using (roll_call_id)
    inner join {{ ref('int_voteview_categories') }} as derived using (roll_call_id)
    where govtrack.source = 'govtrack' and not {{ is_known_exception('vote_sources_agree_on_roll_calls', 'roll_call_id') }}
)

select * from compared where not same_facts or (not same_kind and (select avg(same_kind::int) from compared) < 0.97)
