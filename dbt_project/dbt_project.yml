name: congress
profile: congress
require-dbt-version: ">=1.12.0"

flags:
  send_anonymous_usage_stats: false
  require_generic_test_arguments_property: true

# dbt runs in a scratch folder of the home, where `raw` is a link to the raw Parquet.
# The database, the marts' Parquet files, the target folder and the logs all go there.

models:
  congress:
    staging:
      +materialized: view
    intermediate:
      +materialized: table
    marts:
      +materialized: table
      +post-hook: "{{ export() }}"

data_tests:
  +store_failures: true
  +limit: 10000
