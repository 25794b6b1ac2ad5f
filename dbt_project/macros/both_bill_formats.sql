{# The two bill formats fill raw tables of the same shape. #}
{% macro both_bill_formats(table) -%}
    (
        select 'billstatus' as source, * from {{ source('billstatus', table) }}
        union all
        select 'govtrack' as source, * from {{ source('govtrack_bills', table) }}
    )
{%- endmacro %}
