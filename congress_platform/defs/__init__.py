"""Everything that imports Dagster: thin assets, checks, resources and schedules."""
