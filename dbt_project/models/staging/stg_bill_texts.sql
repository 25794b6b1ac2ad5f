select
    record_id, file, bill_id, congress, text_format, body
from {{ source('bill_text', 'texts') }}
