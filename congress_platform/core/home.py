"""The home: the one folder that holds all state."""

import os
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import Any

from congress_platform.core.errors import DamagedFile, UserError
from congress_platform.core.files import read_json, replacing, write_json

FORMAT_VERSION = 2
DEFAULT_HOME = Path("~/.congress")
UI_ADDRESS = "CONGRESS_UI_ADDRESS"  # `congress ui` tells its runs where it listens
SIMULATED_MARKER = "SIMULATED.txt"
SIMULATED_HOME_MARKER = "SIMULATED-HOME.txt"
SIMULATED_NOTICE = "SIMULATED DATA: a made-up Congress. Nothing here says anything about the real one."

SETTINGS = {
    "format_version": int,
    "archive": str,
    "offline": bool,
    "simulated": bool,
    "congresses": list,
    "passed_over": list,
}

DAGSTER_SETTINGS = """\
telemetry:
  enabled: false
nux:
  enabled: false
"""
DAGSTER_INSTANCE = """
instance_class:
  module: congress_platform.defs.instance
  class: Instance
"""


@dataclass(frozen=True)
class Home:
    """Paths in a home. With `as_of`, results go to a folder of that day's own; the inputs are shared."""

    root: Path
    as_of: date | None = None

    @classmethod
    def at(cls, path: str | Path | None, as_of: date | None = None) -> Home:
        home = cls(
            Path(path or os.environ.get("CONGRESS_HOME") or DEFAULT_HOME).expanduser().resolve(), as_of
        )
        if home.root.exists() and not home.root.is_dir():
            raise UserError(f"The home {home.root} is a file, not a folder.")
        if home.readable_settings.get("format_version", FORMAT_VERSION) > FORMAT_VERSION:
            raise UserError(
                f"The home {home.root} was written by a newer release: upgrade congress_platform."
            )
        return home

    @property
    def settings(self) -> dict[str, Any]:
        """A run must not guess at these: it could download over an archive that was meant to be read offline."""
        path = self.root / "home.json"
        saved = read_json(path) if path.exists() else {}
        if not isinstance(saved, dict) or not all(
            isinstance(saved[name], kind) for name, kind in SETTINGS.items() if name in saved
        ):
            raise UserError(
                f"{path} is damaged. Restore it, or delete it and give the next run its --archive, "
                "--offline and --congresses again."
            )
        return saved

    @property
    def readable_settings(self) -> dict[str, Any]:
        """For readers, who can do without them."""
        try:
            return self.settings
        except UserError as error:
            warnings.warn(str(error), DamagedFile, stacklevel=1)
            return {}

    def remember(self, **settings: object) -> None:
        merged = {**self.settings, "format_version": FORMAT_VERSION, **settings}
        write_json(self.root / "home.json", merged, durable=True)

    @property
    def simulated(self) -> bool:
        """Marked in three places, so that losing one does not make the data pass for real."""
        marks = (self.root / SIMULATED_HOME_MARKER, self.root / "current" / "tables" / SIMULATED_MARKER)
        return any(map(Path.exists, marks)) or bool(self.readable_settings.get("simulated"))

    @property
    def archive(self) -> Path:
        """The archive of the last run, or else the home's own."""
        return self.root / self.readable_settings.get("archive", "archive")

    @property
    def offline(self) -> bool:
        return bool(self.settings.get("offline", (self.root / SIMULATED_HOME_MARKER).exists()))

    @property
    def raw(self) -> Path:
        return self.root / "raw"

    @property
    def ledger(self) -> Path:
        """Every forecast that was published."""
        return self.root / "history" / "bill_forecasts"

    @property
    def work(self) -> Path:
        """Whatever a run can make again."""
        return self.root / "work"

    @property
    def marts(self) -> Path:
        return self.work / "marts"

    @property
    def dagster(self) -> Path:
        """An `--as-of` run has the same asset keys as the live one, so it needs a run history of its own."""
        return self.output / "dagster"

    @property
    def output(self) -> Path:
        return self.root / "as-of" / self.as_of.isoformat() if self.as_of else self.root

    @property
    def results(self) -> Path:
        """Model output that awaits publication."""
        return self.output / "work" / "assets"

    @property
    def failure(self) -> Path:
        """Why the last run failed, if it did."""
        return self.output / "work" / "failure.json"

    def record_failure(self, reason: str) -> None:
        with suppress(OSError):  # the disk may be full
            write_json(self.failure, reason)

    @property
    def release(self) -> Path:
        """A link to the last refresh that passed its blocking checks."""
        return self.output / "current"

    @property
    def report(self) -> Path:
        return self.output / "report" / "index.html"

    def create(self) -> None:
        self.dagster.mkdir(parents=True, exist_ok=True)
        path = self.dagster / "dagster.yaml"
        held = path.read_text(encoding="utf-8") if path.exists() else ""
        if "instance_class" not in held:
            with replacing(path) as scratch:
                scratch.write_text((held or DAGSTER_SETTINGS) + DAGSTER_INSTANCE, encoding="utf-8")
        if not self.settings:
            self.remember()

    def adopt(self, archive: Path, offline: bool) -> None:
        """Make `archive` this home's input. Simulated and real data never share a home."""
        simulated = (archive / SIMULATED_MARKER).exists()
        if (self.raw.exists() or self.ledger.exists()) and simulated != self.simulated:
            held, given = ("real", "simulated") if simulated else ("simulated", "real")
            raise UserError(f"The home {self.root} holds {held} data: give {given} data another --home.")
        inside = archive.is_relative_to(self.root)  # kept relative, so that a home can be moved
        path = archive.relative_to(self.root) if inside else archive
        self.remember(archive=str(path), offline=offline or simulated, simulated=simulated)
        if simulated:
            (self.root / SIMULATED_HOME_MARKER).write_text(SIMULATED_NOTICE + "\n", encoding="utf-8")
        else:
            (self.root / SIMULATED_HOME_MARKER).unlink(missing_ok=True)

    @contextmanager
    def lock(self, when_held: Callable[[], None] | None = None) -> Iterator[None]:
        """Keep other runs out. The system lets go of the lock when its process dies, however it dies.

        If another run has it, this refuses; or with `when_held`, calls that and waits.
        """
        from filelock import FileLock, Timeout

        lock = FileLock(self.root / "run.lock", is_singleton=True, thread_local=False)
        try:
            lock.acquire(blocking=False)
        except Timeout:
            if when_held is None:
                raise UserError(f"Another run is at work in {self.root}: wait for it to end.") from None
            when_held()
            lock.acquire()
        try:
            yield
        finally:
            lock.release()
