"""The whole graph for a home."""

import dagster as dg

from congress_platform.defs.automation import REFRESH, new_congress_sensor, schedules
from congress_platform.defs.ingestion import ingestion_assets
from congress_platform.defs.marts import mart_assets
from congress_platform.defs.publication import release, report
from congress_platform.defs.resources import Platform
from congress_platform.defs.results import step_assets
from congress_platform.core.home import Home
from congress_platform.results.catalog import STEPS
from congress_platform.warehouse.project import read_manifest


def build_definitions(home: Home, allow_shrink: bool = False) -> dg.Definitions:
    home.create()
    as_of = home.as_of.isoformat() if home.as_of else None
    return dg.Definitions(
        assets=[
            *ingestion_assets(),
            mart_assets(read_manifest(home)),
            *map(step_assets, STEPS),
            report,
            release,
        ],
        jobs=[REFRESH],
        schedules=schedules(home),
        sensors=[new_congress_sensor(home)],
        resources={"platform": Platform(home_dir=str(home.root), as_of=as_of, allow_shrink=allow_shrink)},
        # A process per step would spend most of a run on imports.
        executor=dg.in_process_executor,
    )
