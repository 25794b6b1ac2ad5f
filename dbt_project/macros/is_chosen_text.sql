{# Whether a text's file is the one chosen for its version. The few that are not are written into the query,
   because a join would lose the order of the rows, and these are too long to sort. #}
{% macro is_chosen_text() -%}
    {%- set query = 'select record_id from ' ~ ref('int_text_files') ~ ' where not is_chosen order by 1' -%}
    {%- set others = run_query(query).columns[0].values() if execute else [] -%}
    not list_contains([{{ others | join(', ') }}]::bigint[], record_id)
{%- endmacro %}
