with rolls as (
    select * from {{ ref('roll_calls') }}
    where category = 'amendment' or amendment_id is not null or chamber = 'senate' and category = 'procedural'
),

-- Bill status files give an amendment's sponsor, and note its roll calls among its actions.
by_id as (
    select roll_call_id, congress, sponsor_id as legislator_id
    from (
        select
            record_id, acted_on, sponsor_id,
            if(contains(text, 'Record Vote N'), 'senate', 'house') as chamber,
            try_cast(regexp_extract(text, '(?:Record Vote N\w+|Roll [Nn]o)\.?:? (\d+)', 1) as int) as number
        from {{ ref('stg_amendment_votes') }}
    )
    inner join (select record_id, congress from {{ ref('int_bill_records') }}) using (record_id)
    inner join rolls using (congress, chamber, number)
    where abs(voted_on - acted_on) <= 3 and sponsor_id in (select legislator_id from {{ ref('legislators') }})
),

-- GovTrack's roll calls have only a surname: "Waters of California Amendment", "motion to table specter amdt no. 1484".
authors as (
    select
        roll_call_id, rolls.congress, rolls.chamber, rolls.voted_on,
        lower(strip_accents(regexp_extract(
            coalesce(amendment_author, rolls.description),
            '(?i)([^\s:]+)(?: of [a-z ]+?)?(?: part \w| substitute)* (?:amdt|amendment)', 1
        ))) as surname
    from rolls
    inner join {{ ref('int_govtrack_roll_calls') }} using (roll_call_id)
    anti join by_id using (roll_call_id)
),

by_name as (
    select roll_call_id, congress, legislator_id
    from authors
    inner join {{ ref('legislator_terms') }} using (congress, chamber)
    inner join {{ ref('legislators') }} using (legislator_id)
    where lower(strip_accents(last_name)) = surname and started_on <= voted_on and voted_on < ended_on
)

select roll_call_id, congress::int as congress, min(legislator_id) as legislator_id
from (from by_id union from by_name)
group by all
having count(*) = 1
