"""What Dagster loads: the graph for the home in `CONGRESS_HOME`."""

from congress_platform.defs.graph import build_definitions
from congress_platform.core.home import Home

defs = build_definitions(Home.at(None))
