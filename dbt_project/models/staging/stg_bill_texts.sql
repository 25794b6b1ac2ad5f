select
    record_id, file, bill_id || '-' || version as version_id, bill_id, congress, version, text_format, is_whole, body,
    version in ('ih', 'is') as is_introduced
from {{ source('bill_text', 'texts') }}
