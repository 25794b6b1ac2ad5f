"""The page on the data itself."""

from congress_platform.core.check_results import latest_checks
from congress_platform.core.home import Home
from congress_platform.site.blocks import Facts, Grid, Section
from congress_platform.sources.catalog import SOURCES
from congress_platform.warehouse.state import CONGRESSES, source_states

SET_ASIDE_SHOWN = 200


def sections(facts: Facts, home: Home) -> list[Section]:
    sources = [
        [
            row["source"],
            "Simulated" if home.simulated else SOURCES[row["source"]].credit,
            row["loaded"],
            row["absent"],
            f"{row['rows']:,}",
            row["set_aside"],
        ]
        for row in source_states(home)
    ]
    checks = latest_checks(home)
    failed = [
        [check.asset, check.description, "; ".join(check.examples[:5]), check.failures]
        for check in checks
        if not check.passed
    ]
    aside = facts.grid(f"from set_aside order by all limit {SET_ASIDE_SHOWN}", labels=4)
    return [
        Section(
            "Congresses",
            "An open Congress is forecast, and never trained or scored on.",
            grids=[facts.grid(CONGRESSES)],
        ),
        Section(
            "Sources",
            "FEC files go by cycle; the rest by Congress.",
            grids=[Grid(["Source", "Credit", "Loaded", "Absent", "Rows", "Set aside"], sources, labels=4)],
        ),
        Section(
            "Campaign money",
            "Where a file is partial or absent, money is shown as unknown.",
            grids=[
                facts.grid(
                    "select cycle::text as cycle, totals_coverage as totals, "
                    "transactions_coverage as transactions from money_coverage order by 1",
                    labels=3,
                )
            ],
        ),
        Section(
            "Records set aside",
            "The table set_aside lists all." if aside.rows else "",
            grids=[aside if aside.rows else Grid(["Records"], [["Every record could be read."]])],
        ),
        Section(
            "Checks",
            f"{len(checks) - len(failed)} of {len(checks)} passed. A blocking check that fails stops "
            "publication, so any below only warn.",
            grids=[
                Grid(
                    ["Asset", "What should hold", "Examples", "Rows"],
                    failed or [["All passed.", "", "", ""]],
                    labels=3,
                )
            ],
        ),
    ]
