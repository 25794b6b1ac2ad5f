select
    file,
    bioguide_id as legislator_id,
    lpad(thomas_id, 5, '0') as thomas_id,
    lis_id, icpsr_id, govtrack_id, fec_ids, former_ids,
    first_name, middle_name, last_name, nickname, suffix, full_name, gender, born_on
from {{ source('legislators', 'people') }}
