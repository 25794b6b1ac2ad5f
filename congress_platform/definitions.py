"""What Dagster loads: the graph for the home in `CONGRESS_HOME`."""

from congress_platform.core.home import Home
from congress_platform.core.libraries import prepare_libraries
from congress_platform.defs.automation import build_definitions

home = Home.at(None)
prepare_libraries(home)
defs = build_definitions(home)
