{# Whether the seed `known_exceptions` explains this record for this check. #}
{% macro is_known_exception(check_name, record) -%}
    ({{ record }}) in (select record from {{ ref('known_exceptions') }} where check_name = '{{ check_name }}')
{%- endmacro %}
