"""The real records, read in place. Without them these tests are skipped."""

import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from congress_platform_tests.support.pipeline import congress, new_home
from congress_platform_tests.support.records import write_zip

SHARED = Path(__file__).parents[3] / "shared"


@pytest.fixture(scope="session")
def real_archive():
    if not (SHARED / "data" / "unpack").exists():
        pytest.skip("the real data is not at hand")
    folder = Path.home() / ".cache" / "congress-archive"
    subprocess.run([sys.executable, SHARED / "data" / "unpack", folder], check=True)
    return folder


def link(archive, folder, *patterns):
    """A narrower archive, of links to the files that match."""
    for path in (path for pattern in patterns for path in archive.glob(pattern) if path.is_file()):
        (folder / path.relative_to(archive)).parent.mkdir(parents=True, exist_ok=True)
        (folder / path.relative_to(archive)).symlink_to(path)
    return folder


@pytest.fixture(scope="session")
def real_slice(real_archive, parsed, tmp_path_factory):
    """The whole graph on the 113th and 114th Congresses: the Senate, and one House bill in fifteen."""
    folder = tmp_path_factory.mktemp("slice")
    archive = link(
        real_archive,
        folder / "archive",
        *("bills/11[34]/*-s.zip", "bills/11[34]/*-sjres.zip", "text/11[34]/*-s.zip", "voteview/S11[34]_*"),
        *("legislators/*", "committees/*", "committees/membership/201[2-6]*", "fec/201[246]/*"),
        *("text/11[34]/*-later.zip", "text/11[34]/*-enrolled.zip"),
    )
    for number in (113, 114):
        name = f"bills/{number}/BILLSTATUS-{number}-hr.zip"
        with zipfile.ZipFile(real_archive / name) as zipped:
            write_zip(archive / name, {member: zipped.read(member) for member in zipped.namelist()[::15]})
    home = new_home(folder / "home", parsed)
    congress("run", "--archive", archive, "--offline", "--home", home.root)
    return home


@pytest.fixture(scope="session")
def last_three(real_archive, parsed, tmp_path_factory):
    """The forecasts for the 114th to 116th Congresses, without their texts or money."""
    folder = tmp_path_factory.mktemp("last_three")
    files = (
        "bills/11[456]/*",
        "votes/11[456]/*",
        "legislators/*",
        "committees/*",
        "committees/membership/20[12]*",
    )
    home = new_home(folder / "home", parsed)
    archive = link(real_archive, folder / "archive", *files)
    congress("run", "--archive", archive, "--offline", "--no-studies", "--home", home.root)
    return home
