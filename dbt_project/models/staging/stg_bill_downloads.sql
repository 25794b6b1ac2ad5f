select
    congress, file, checked_on
from {{ source('download_records', 'bill_downloads') }}
