"""python -m benchmarks ARCHIVE [PART ...]. The homes that it makes stay in --folder, for later parts to use."""

import argparse
import os
import platform
from pathlib import Path

from benchmarks import matching, peers, runs, site

PARTS = [
    runs.cold,
    runs.studies,
    runs.unchanged,
    runs.commands,
    runs.replication,
    site.search,
    site.site,
    peers.parsing,
    peers.ideal_points,
    peers.factorisation,
    peers.equilibria,
    matching.matching,
    runs.night,
    runs.night_with_text,
    runs.demo,
    peers.pas2,
    runs.scale,
]

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("archive", type=Path)
parser.add_argument("parts", nargs="*", help=", ".join(part.__name__ for part in PARTS))
parser.add_argument("--folder", type=Path, default=Path(".benchmark"))
asked = parser.parse_args()
if unknown := set(asked.parts) - {part.__name__ for part in PARTS}:
    parser.error(f"no such part: {', '.join(sorted(unknown))}")
asked.folder.mkdir(exist_ok=True)
print(f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}", flush=True)
for part in PARTS:
    if part.__name__ in asked.parts or not asked.parts:
        part(asked.archive.resolve(), asked.folder.resolve())
