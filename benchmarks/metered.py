"""The `congress` command, with the time and peak memory of each asset written to a file: `metered FILE ARGS...`."""

import json
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path

import psutil

from congress_platform.cli.main import main
from congress_platform.core import progress


class Meter:
    """Memory is the resident size of this process and its children, sampled five times a second."""

    def __init__(self) -> None:
        self.label, self.began = "start", time.monotonic()
        self.seconds: dict[str, float] = {}
        self.peaks: dict[str, int] = {}

    def begin(self, label: str) -> None:
        now = time.monotonic()
        self.seconds[self.label] = self.seconds.get(self.label, 0) + now - self.began
        self.label, self.began = label, now

    def report(self, detail: str, done: int, total: int) -> None:
        pass

    def sample(self) -> None:
        own = psutil.Process()
        while True:
            with suppress(psutil.Error):
                held = sum(process.memory_info().rss for process in [own, *own.children(recursive=True)])
                self.peaks[self.label] = max(held, self.peaks.get(self.label, 0))
            time.sleep(0.2)


if __name__ == "__main__":
    meter = Meter()
    progress.listeners.append(meter)
    threading.Thread(target=meter.sample, daemon=True).start()
    status = main(sys.argv[2:])
    meter.begin("")
    Path(sys.argv[1]).write_text(
        json.dumps(
            {name: [seconds, meter.peaks.get(name, 0) / 2**30] for name, seconds in meter.seconds.items()}
        )
    )
    sys.exit(status)
