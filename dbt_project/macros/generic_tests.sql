{% test grain(model, columns) %}
    select {{ columns | join(', ') }}, count(*) as copies
    from {{ model }}
    group by all
    having count(*) > 1 or {{ columns[0] }} is null
{% endtest %}


{% test holds(model, rule, show) %}
    select {{ show | join(', ') }} from {{ model }} where not ({{ rule }})
{% endtest %}


{# Gives the rows that break the rule, but only once they are more than the allowed share of their group. #}
{% test mostly_holds(model, rule, show, share, per='1') %}
    with judged as (select {{ show | join(', ') }}, {{ per }} as part, coalesce({{ rule }}, false) as holds from {{ model }})

    select distinct {{ show | join(', ') }}
    from judged
    where not holds and part in (select part from judged group by part having avg(holds::int) < {{ share }})
{% endtest %}
