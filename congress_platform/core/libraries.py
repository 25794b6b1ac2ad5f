"""Settings that libraries read once, when they are first imported."""

import os
from contextlib import suppress

from congress_platform.core.home import Home


def prepare_libraries(home: Home) -> None:
    for cached in (home.work / "numba").rglob("*.nb?"):
        with suppress(OSError):
            if not cached.stat().st_size:  # Numba would fail on it, not compile anew
                cached.unlink()
    os.environ.setdefault("NUMBA_CACHE_DIR", str(home.work / "numba"))  # not into the installation
    os.environ.setdefault("OMP_WAIT_POLICY", "passive")  # spinning threads crawl on a machine that is in use
