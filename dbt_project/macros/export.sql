{# Everything downstream reads Parquet, never the database, so no reader can hold a lock against a run. #}
{% macro export() -%}
    copy (select * from {{ this }} order by {{ model.config.get('meta', {}).get('order_by', 'all') }})
    to '{{ this.identifier }}.parquet' (format parquet, compression zstd, compression_level 1, row_group_size {{ model.config.get('meta', {}).get('row_group_size', 122880) }})
{%- endmacro %}
