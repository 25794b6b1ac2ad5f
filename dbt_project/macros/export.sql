{# Everything downstream reads Parquet, never the database, so no reader can hold a lock against a run.
   A mart of long texts sets `order_by` to false and keeps the order of the raw tables: sorting would hold it all in memory.
   Row groups are small, so that a command that asks about one bill reads little else. #}
{% macro export() -%}
    {%- set meta = model.config.get('meta', {}) -%}
    {%- set order = meta.get('order_by', 'all') -%}
    copy (select * from {{ this }} {{ 'order by ' ~ order if order else '' }})
    to '{{ this.identifier }}.parquet' (
        format parquet, compression zstd, compression_level 1, row_group_size {{ meta.get('row_group_size', 16384) }}
        {{- '' if order else ', preserve_order true' }}
    )
{%- endmacro %}
