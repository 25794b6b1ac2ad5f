{# Since 1935 a Congress runs from noon on 3 January of an odd year to the same hour two years on. #}

{% macro first_day(congress) -%}
    make_date(1787 + 2 * ({{ congress }}), 1, 3)
{%- endmacro %}

{% macro last_day(congress) -%}
    make_date(1789 + 2 * ({{ congress }}), 1, 3)
{%- endmacro %}

{% macro sitting_on(day) -%}
    ((year(({{ day }}) - 2) - 1787) // 2)
{%- endmacro %}
