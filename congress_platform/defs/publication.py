"""The report, and the step that makes tables and report visible."""

from base64 import b64encode

import dagster as dg

from congress_platform.defs.events import marked, working_on
from congress_platform.defs.ingestion import DAILY
from congress_platform.defs.resources import Platform
from congress_platform.site.pages import build_report
from congress_platform.results.catalog import TABLES
from congress_platform.warehouse.project import mart_names
from congress_platform.publishing.release import publish, staged_report

PUBLISHED = [*mart_names(), *(name for name, table in TABLES.items() if table.published)]


@dg.asset(deps=PUBLISHED, group_name="publication", kinds={"html"})
def report(platform: Platform) -> dg.MaterializeResult:
    """The static report, built aside until it is published."""
    with working_on(platform.home, "report"):
        recomputed = build_report(platform.home)
    plots = {
        path.stem: dg.MetadataValue.md(
            f"![{path.stem}](data:image/svg+xml;base64,{b64encode(path.read_bytes()).decode()})"
        )
        for path in staged_report(platform.home).glob("*.svg")
    }
    return dg.MaterializeResult(metadata=marked(platform.home, {"recomputed": recomputed, **plots}))


@dg.asset(deps=[report], group_name="publication", kinds={"parquet"}, freshness_policy=DAILY)
def release(platform: Platform) -> dg.MaterializeResult:
    """What readers see: every table and the report, replaced together once all blocking checks have passed."""
    home = platform.home
    with working_on(home, "release"):
        changed = publish(home)
        (home.output / "work" / "failure.json").unlink(missing_ok=True)
    paths = {
        "report": dg.MetadataValue.path(home.report),
        "tables": dg.MetadataValue.path(home.output / "tables"),
    }
    return dg.MaterializeResult(metadata=marked(home, {"changed": changed, **paths}))
