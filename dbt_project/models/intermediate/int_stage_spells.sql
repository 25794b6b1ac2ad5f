with days as (
    select
        record_id,
        lead(acted_on, 1, 'infinity'::date) over (partition by record_id order by acted_on) as next_acted_on,
        if(chamber = 'house', first_passed_on, second_passed_on) as passed_house,
        if(chamber = 'house', second_passed_on, first_passed_on) as passed_senate,
        agreed_on as agreed_by_both,
        {%- for stage in ['presented', 'vetoed', 'pocket_vetoed', 'veto_overridden', 'veto_sustained', 'enacted'] %}
        {{ stage }}_on as {{ stage }},
        {%- endfor %}
    from {{ ref('int_bill_states') }}
    inner join {{ ref('int_bill_records') }} using (record_id)
)

select record_id, stage, reached_on, nullif(max(next_acted_on), 'infinity'::date) as undone_on
from days unpivot (reached_on for stage in (columns(* exclude (record_id, next_acted_on))))
group by record_id, stage, reached_on
