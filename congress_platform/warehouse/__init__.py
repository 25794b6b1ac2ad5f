"""Building the dbt marts, publishing them, and reading what is published."""
