{# Lower-case words without accents or punctuation, for matching names. #}
{% macro plain(text) -%}
    trim(regexp_replace(replace(lower(strip_accents({{ text }})), '''', ''), '[^a-z0-9]+', ' ', 'g'))
{%- endmacro %}

{# The words that tell one committee from another: "House Committee on the Budget" gives "budget". #}
{% macro committee_words(text) -%}
    trim(regexp_replace(
        regexp_replace({{ plain(text) }}, '\b(house|senate|committees?|on|the|and|select|special|permanent)\b', '', 'g'),
        ' +', ' ', 'g'
    ))
{%- endmacro %}

{# govinfo's hsju00 and hsju01 as HSJU and HSJU01. #}
{% macro committee_code(code) -%}
    regexp_replace(upper({{ code }}), '^(....)00$', '\1')
{%- endmacro %}

{% macro committee_chamber(committee_id) -%}
    case left({{ committee_id }}, 1) when 'H' then 'house' when 'S' then 'senate' else 'joint' end
{%- endmacro %}

{% macro one_line(text) -%}
    nullif(trim(regexp_replace({{ text }}, '\s+', ' ', 'g')), '')
{%- endmacro %}
