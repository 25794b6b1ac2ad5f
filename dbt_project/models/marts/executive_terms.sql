select office, any_value(party order by ended_on desc, party) as party, started_on, max(ended_on) as ended_on
from {{ ref('stg_executive_terms') }}
where office is not null
group by office, started_on
