select
    record_id, file, roll_call_id, congress,
    case chamber when 'h' then 'house' when 's' then 'senate' end as chamber,
    number, voted_on, updated_on, question, description, category,
    lower(threshold) as threshold,
    result, bill_id, amendment_type, amendment_number, amendment_author,
    lower(tie_break) as tie_break
from {{ source('govtrack_votes', 'roll_calls') }}
