"""`congress ui`."""

import os
import signal
import socket
import sys
from pathlib import Path

from congress_platform.cli.output import mark_simulated, warn
from congress_platform.cli.run import choose_archive
from congress_platform.core.errors import UserError
from congress_platform.core.files import write_json
from congress_platform.core.home import UI_ADDRESS, Home
from congress_platform.warehouse.project import parsed_project

LOOPBACK = "127.0.0.1"
WORKSPACE = {
    "load_from": [
        {"python_module": {"module_name": "congress_platform.definitions", "location_name": "congress"}}
    ]
}


def serve(home: Home, archive: Path | None, offline: bool, port: int) -> None:
    """Become Dagster's web server and daemon."""
    with socket.socket() as probe:
        probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        try:
            probe.bind((LOOPBACK, port))
        except OSError as error:
            raise UserError(
                f"Port {port} cannot be used ({error.strerror}): choose another with --port."
            ) from None
    path = choose_archive(home, archive, offline) if archive or (offline and not home.offline) else None
    home.create()
    if path:
        with home.lock():
            home.adopt(path, offline)
    mark_simulated(home)
    warn(
        f"Starting Dagster at http://{LOOPBACK}:{port} for {home.root}. Schedules run for as long as it does."
    )
    parsed_project(home)
    write_json(home.dagster / "workspace.yaml", WORKSPACE)
    os.chdir(home.dagster)
    settings = {
        **os.environ,
        "DAGSTER_HOME": str(home.dagster),
        "CONGRESS_HOME": str(home.root),
        UI_ADDRESS: f"http://{LOOPBACK}:{port}",
        "DAGSTER_DISABLE_TELEMETRY": "1",
    }
    command = [
        sys.executable,
        "-W",
        "ignore",
        "-m",
        "dagster",
        "dev",
        "--host",
        LOOPBACK,
        "--port",
        str(port),
        "-w",
        "workspace.yaml",
    ]
    # Dagster treats SIGTERM as it does SIGINT, which a shell's background jobs start out ignoring.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    os.execve(sys.executable, command, settings)
