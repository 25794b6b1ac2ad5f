select
    record_id, voter_id,
    name as listed_name,
    state,
    party as party_letter,
    vote as raw_vote
from {{ source('govtrack_votes', 'votes') }}
