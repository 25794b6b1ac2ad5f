from datetime import date

import pandas as pd
import pytest

from congress_platform.core.home import Home
from congress_platform_tests.support.deletion import PREDICTIONS, assert_same_predictions, delete_after
from congress_platform_tests.support.pipeline import build, congress, copy_of, new_home, result, rows

DAY = date(2015, 9, 1)
OF_THE_DAY = ("bill_forecasts", "bill_reasons", "recent_backtests", "whip_counts", "whip_chances")


@pytest.fixture(scope="module")
def cut(demo, tmp_path_factory):
    folder = tmp_path_factory.mktemp("cut")
    archive = delete_after(demo, folder / "archive", DAY)
    return build(new_home(folder / "home", demo), archive, *PREDICTIONS, *OF_THE_DAY)


def test_deleting_the_future_changes_no_prediction(demo, cut):
    assert_same_predictions(demo, cut, DAY)


def test_an_as_of_run_says_what_would_have_been_said_and_leaves_the_live_results(demo, cut, tmp_path):
    live = copy_of(demo, tmp_path / "home")
    release = live.release.resolve()
    congress(
        "run", "--home", live.root, "--archive", live.archive, "--offline", "--as-of", DAY, "--no-studies"
    )
    then = Home.at(live.root, DAY)
    for name in OF_THE_DAY:
        assert len(result(cut, name)) > 0
        pd.testing.assert_frame_equal(result(then, name), result(cut, name), rtol=0, atol=1e-9, obj=name)
    assert rows(
        then,
        "select max(acted_on) <= max(as_of), max(as_of) from bill_actions, "
        "(select max(as_of) as as_of from bill_forecasts)",
    ) == [(True, DAY)]
    assert then.report.exists()
    assert live.release.resolve() == release
    assert rows(live, "select distinct as_of from bill_forecast_history") == [(date(2016, 6, 30),)]
