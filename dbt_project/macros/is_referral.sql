{# Whether an action sends the bill to a full committee. #}
{% macro is_referral(text) -%}
    regexp_matches({{ text }}, '(?i)referred (jointly |and |sequentially )*to (the )?(house |senate |select |special |permanent |joint )*committee|^referred to (house|senate) ')
{%- endmacro %}
