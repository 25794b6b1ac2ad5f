"""A home that the first release wrote, with that release's own code."""

import io
import json
import subprocess
import tarfile

import pytest

from congress_platform.core.home import Home
from congress_platform.simulation.archive import write_archive
from congress_platform_tests.conftest import CHECKOUT
from congress_platform_tests.support.pipeline import congress, rows

FORMAT_1 = "b66a432"
SAID = "from bill_forecast_history order by all"


def test_a_home_of_format_1_opens_whole(tmp_path):
    packed = subprocess.run(["git", "archive", FORMAT_1], cwd=CHECKOUT, capture_output=True)
    if packed.returncode:
        pytest.skip("This checkout does not have the first release's commit.")
    with tarfile.open(fileobj=io.BytesIO(packed.stdout)) as files:
        files.extractall(tmp_path / "old", filter="data")
    write_archive(tmp_path / "archive", house_bills=100)
    run = [
        "run",
        "--home",
        tmp_path / "home",
        "--archive",
        tmp_path / "archive",
        "--offline",
        "--congresses",
        "113-114",
    ]
    old_release = {"env": {"PYTHONPATH": str(tmp_path / "old")}, "cwd": tmp_path / "old"}
    congress(*run, **old_release)
    home = Home.at(tmp_path / "home")
    assert json.loads((home.root / "home.json").read_text())["format_version"] == 1
    [stored] = [path.read_bytes() for path in home.ledger.iterdir()]
    said = rows(home, SAID)
    assert len(said) > 100 and said == rows(home, "from bill_forecasts order by all")

    congress(*run, "--no-studies")
    never_said = "p_enact_any, p_pass_house, p_pass_senate"
    assert rows(home, f"select * exclude ({never_said}) {SAID}") == said
    assert rows(home, f"select distinct {never_said} from bill_forecast_history") == [(None, None, None)]
    assert [path.read_bytes() for path in home.ledger.glob("*.parquet")] == [stored]
    assert rows(home, "select distinct revision from bill_forecast_revisions order by 1") == [(1,), (2,)]
    assert said[0][0] in congress("bill", said[0][0], "--home", home.root).stdout
    assert "newer release" in congress(*run, expect=1, **old_release).stderr
