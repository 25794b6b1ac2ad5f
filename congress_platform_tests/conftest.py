import os
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from hypothesis import settings

from congress_platform.core.home import Home
from congress_platform.warehouse.project import parsed_project
from congress_platform_tests.support.pipeline import congress, new_home

CHECKOUT = Path(__file__).parent.parent

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=40)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--soak", action="store_true", help="Play all sixty nights of the soak test.")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Whole runs are shared between tests, so those that share one go to the same worker."""
    for item in items:
        # The bad nights and the soak go with the demo, and the real records with the rest: about equal halves.
        simulated = "demo" in item.fixturenames or item.path.stem in ("test_bad_nights", "test_soak")
        item.add_marker(pytest.mark.xdist_group("simulated" if simulated else "other"))


@pytest.fixture(scope="session", autouse=True)
def isolated(tmp_path_factory):
    """No test reaches a publisher or the user's own home."""
    with pytest.MonkeyPatch.context() as patch:
        for name in [
            name for name in os.environ if name.startswith("CONGRESS_") or name.lower().endswith("_proxy")
        ]:
            patch.delenv(name)
        patch.setenv("CONGRESS_HOME", str(tmp_path_factory.mktemp("default-home")))
        patch.setenv("CONGRESS_MIRROR", "mirror-not-set")  # no scheme: nothing can be requested from it
        yield


@pytest.fixture(scope="session")
def parsed(tmp_path_factory):
    home = new_home(tmp_path_factory.mktemp("parsed"))
    parsed_project(home)
    return home


@pytest.fixture(scope="session")
def installation(tmp_path_factory):
    """The wheel, built and unpacked outside the checkout."""
    folder = tmp_path_factory.mktemp("installation")
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder], cwd=CHECKOUT, check=True
    )
    with zipfile.ZipFile(next(folder.glob("*.whl"))) as wheel:
        wheel.extractall(folder / "site")
    return folder / "site"


@pytest.fixture(scope="session")
def demo(tmp_path_factory, installation):
    """The home of one `congress demo`, run from the wheel. Tests that would change it take a copy."""
    folder = tmp_path_factory.mktemp("demo") / "a home's [name]"
    done = congress("demo", "--home", folder, env={"PYTHONPATH": str(installation)}, cwd=folder.parent)
    (folder.parent / "output.txt").write_text(done.stderr + done.stdout)
    return Home.at(folder)


@pytest.fixture
def cli(capsys):
    """The command in this process: its status, standard output and standard error."""
    from congress_platform.cli.main import main

    def call(*arguments):
        status = main([str(argument) for argument in arguments])
        return status, *capsys.readouterr()

    return call
