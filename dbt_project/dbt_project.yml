name: congress
profile: congress
require-dbt-version: ">=1.11.0"

flags:
  send_anonymous_usage_stats: false
  require_generic_test_arguments_property: true

# Runs pass `raw` (the folder of raw Parquet), `database` and `simulated` as --vars,
# and put the target and log folders in the home.

models:
  congress:
    staging:
      +materialized: view
    intermediate:
      +materialized: table
    marts:
      +materialized: table

data_tests:
  +store_failures: true
  +limit: 10000
