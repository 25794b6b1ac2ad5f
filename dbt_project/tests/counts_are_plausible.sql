with ended as (
    select congress from {{ ref('congresses') }} where has_ended and not is_simulated
)

select congress, 'H.R. introduced' as what, count(bill_id)::double as found
from ended
left join (select * from {{ ref('bills') }} where bill_type = 'hr') using (congress)
group by congress
having found not between 3000 and 25000

union all

select congress, 'share of H.R. that survived', avg(survived_committee::int) as found
from ended
inner join {{ ref('bill_outcomes') }} using (congress)
where bill_id similar to 'hr\d.*'
group by congress
having found not between 0.03 and 0.25

union all

select congress, chamber || ' roll calls', count(*) as found
from ended
inner join {{ ref('roll_calls') }} using (congress)
group by congress, chamber
having found not between 250 and 2500

union all

-- The lowest numbers are held back for the party leaders.
select congress, bill_type || ' numbers missing', max(number) - count(*) as found
from {{ ref('bills') }}
group by congress, bill_type
having found > 20 + 0.02 * max(number)
