select
    record_id,
    {{ committee_code('committee_id') }} as committee_id,
    committee_name,
    lower(activity) as activity,
    -- Stamps are in UTC; Washington's day ends four or five hours later. Day-only stamps read 04:00 or 05:00.
    (try_cast(acted_at as timestamp) - interval 4 hour)::date as acted_on
from {{ both_bill_formats('committees') }}
