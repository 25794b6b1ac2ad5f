"""The `congress` command on another day, and without the waits between attempts: `on_day DAY ARGUMENTS...`."""

import sys
from datetime import UTC, date, datetime

import pytest

from congress_platform.cli.main import main
from congress_platform.core import congresses
from congress_platform.downloads import fetch


def set_day(patch, day):
    """To five in the morning in Washington."""
    patch.setattr(congresses, "_clock", lambda: datetime(day.year, day.month, day.day, 10, tzinfo=UTC))
    patch.setattr(fetch, "FIRST_WAIT", 0)


def command_on(day):
    return [sys.executable, "-m", __name__, str(day)]


if __name__ == "__main__":
    set_day(pytest.MonkeyPatch(), date.fromisoformat(sys.argv[1]))
    sys.exit(main(sys.argv[2:]))
