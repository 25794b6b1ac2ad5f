with listed as (
    select distinct congress, chamber, voter_id as voter_key, party_letter, voted_on
    from {{ ref('stg_govtrack_votes') }}
    inner join {{ ref('int_govtrack_roll_calls') }} using (record_id)
    where party_letter in ('D', 'R') and category like 'passage%' and raw_vote != 'Not Voting'
)

select legislator_id, congress, count(*) as days
from listed
inner join {{ ref('int_govtrack_voters') }} using (congress, chamber, voter_key)
inner join {{ ref('legislator_terms') }} using (legislator_id, congress, chamber)
where started_on <= voted_on and voted_on < ended_on and party_letter is distinct from left(caucus, 1)
group by all
having count(*) > 2
