"""Settings that libraries read once, when they are first imported."""

import os

from congress_platform.core.home import Home


def prepare_libraries(home: Home) -> None:
    os.environ.setdefault("NUMBA_CACHE_DIR", str(home.work / "numba"))  # not into the installation
    os.environ.setdefault("OMP_WAIT_POLICY", "passive")  # spinning threads crawl on a machine that is in use
