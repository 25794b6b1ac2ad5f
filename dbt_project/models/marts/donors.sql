select * from {{ ref('stg_fec_committees') }}
qualify row_number() over (partition by cycle, donor_id order by donor_name) = 1
