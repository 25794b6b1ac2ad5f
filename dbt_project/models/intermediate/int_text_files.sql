-- Of several files of one version, XML wins. A bill has one introduced text, whichever chamber's letter it bears.
select
    record_id, version_id, bill_id, congress, version, text_format, is_whole,
    row_number() over (partition by if(is_introduced, bill_id, version_id) order by text_format != 'xml', file) = 1 as is_chosen
from {{ ref('stg_bill_texts') }}
