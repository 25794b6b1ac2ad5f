{{ config(meta={'order_by': 'congress, roll_call_id, legislator_id, unresolved_name', 'row_group_size': 122880}) }}

with votes as (
    select * from {{ ref('int_govtrack_votes') }}
    union all
    select * from {{ ref('int_voteview_votes') }} anti join {{ ref('int_govtrack_roll_calls') }} using (roll_call_id)
)

select roll_call_id, congress, legislator_id, unresolved_name, position, raw_vote, is_delegate from votes
