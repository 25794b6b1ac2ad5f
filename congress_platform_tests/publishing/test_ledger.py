import json
from datetime import date, datetime
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from congress_platform.core.errors import DamagedFile
from congress_platform.core.files import checksum
from congress_platform.core.home import Home
from congress_platform.models.bills.later import shortened
from congress_platform.publishing.ledger import append, migrate
from congress_platform.warehouse.ledger import entries
from congress_platform_tests.support.pipeline import rows
from congress_platform_tests.support.records import write

FIRST, SECOND = date(2020, 12, 29), date(2020, 12, 30)
SAID = "select day(as_of), bill_id, p_enact from bill_forecast_history order by all"


@pytest.fixture
def home(tmp_path):
    return Home.at(tmp_path)


def forecasts(path, day, chances):
    ids = [f"hr{n + 1}-116" for n in range(len(chances))]
    path.parent.mkdir(parents=True, exist_ok=True)
    frame = pd.DataFrame(
        {"bill_id": ids, "congress": 116, "as_of": day, "stage": "introduced", "p_enact": chances}
    )
    others = {"p_survive": np.sqrt(frame.p_enact), "p_enact_any": frame.p_enact**0.8}
    others |= {"p_pass_house": frame.p_enact**0.6, "p_pass_senate": frame.p_enact**0.9}
    frame.assign(**{name: shortened(values.to_numpy()) for name, values in others.items()}).to_parquet(path)
    return path


def publish(home, day, chances, hour=5):
    path = forecasts(home.release / "tables/bill_forecasts.parquet", day, chances)
    append(home, path, f"2020-12-31T{hour:02d}:00:00+00:00", {116: f"model {hour}"})


def test_a_rerun_that_differs_adds_a_revision_and_the_first_stays(home):
    publish(home, FIRST, [0.1, 0.2])
    [first] = entries(home)
    for hour, chances in ((6, [0.1, 0.2]), (7, [0.3]), (8, [0.3]), (9, [0.1, 0.2])):
        publish(home, FIRST, chances, hour)
    assert rows(home, SAID) == [(29, "hr1-116", 0.1), (29, "hr2-116", 0.2)]
    assert rows(
        home,
        "select revision, made_at, model_version, count(*) from bill_forecast_revisions group by all order by 1",
    ) == [
        (n, datetime(2020, 12, 31, h), f"model {h}", count)
        for n, h, count in ((1, 5, 2), (2, 7, 1), (3, 9, 2))
    ]
    [(digest,)] = rows(home, "select distinct checksum from bill_forecast_revisions where revision = 1")
    assert checksum(first.path).startswith(digest) and [*home.ledger.glob("*.parquet")] == [first.path]


@pytest.mark.parametrize(
    "damage", [lambda data: b"", lambda data: data[:-9], lambda data: data[:30] + b"\xff\xff" + data[32:]]
)
def test_a_damaged_entry_is_named_and_the_rest_stays_readable(home, cli, damage):
    for day, chance in ((FIRST, 0.1), (FIRST, 0.2), (SECOND, 0.3)):
        publish(home, day, [chance])
    path = entries(home)[0].path
    path.write_bytes(damage(path.read_bytes()))
    with pytest.warns(DamagedFile, match="Restore it"):
        assert rows(home, SAID) == [(30, "hr1-116", 0.3)]
    for command in (["sql", SAID], ["status"]):
        status, _, error = cli(*command, "--home", home.root)
        assert status == 0 and error.count(path.name) == 1


def test_a_migration_can_stop_anywhere(home, monkeypatch):
    write(home.root / "home.json", '{"format_version": 1, "offline": true}')
    old = [
        forecasts(home.ledger / f"{day}-116.parquet", day, [1 / 3, day.day / 99]) for day in (FIRST, SECOND)
    ]
    forecasts(home.release / "tables/bill_forecasts.parquet", SECOND, [0.5])
    said, contents, rename = rows(home, SAID), [path.read_bytes() for path in old], Path.rename

    def rename_and_die(path, target):
        rename(path, target)
        raise KeyboardInterrupt

    monkeypatch.setattr(Path, "rename", rename_and_die)
    for left in (1, 0):
        with pytest.raises(KeyboardInterrupt):
            migrate(home)
        assert len(said) == 4 and rows(home, SAID) == said and sum(map(Path.exists, old)) == left
        assert json.loads((home.root / "home.json").read_text()) == {"format_version": 2, "offline": True}
    monkeypatch.undo()
    assert [entry.path.read_bytes() for entry in entries(home) if entry.checksum] == contents
    publish(home, SECOND, [1 / 3, 30 / 99])
    publish(home, FIRST, [0.9])
    assert rows(home, SAID) == said and [entry.revision for entry in entries(home)] == [1, 2, 1]
    assert rows(
        home, "select distinct revision, made_at is null from bill_forecast_revisions order by 1"
    ) == [
        (1, True),
        (2, False),
    ]


def test_a_damaged_file_of_format_1_is_the_first_entry_again_once_it_is_restored(home):
    path = forecasts(home.ledger / f"{FIRST}-116.parquet", FIRST, [0.1])
    backup = path.read_bytes()
    path.write_bytes(b"")
    for _ in range(2):
        publish(home, FIRST, [0.2])
    path.write_bytes(backup)
    assert rows(home, SAID) == [(29, "hr1-116", 0.1)] and len(entries(home)) == 2


def test_a_year_of_nights_at_17000_bills_takes_under_100_mb(home):
    publish(home, FIRST, shortened(np.random.default_rng(0).random(17_000)))
    assert 365 * entries(home)[0].path.stat().st_size < 100e6


def test_published_chances_have_the_few_digits_that_this_rests_on(demo):
    chances = np.array(rows(demo, "select columns('^p_') from bill_forecasts"))
    assert chances.shape[1] == 5 and (shortened(chances) == chances).all()
    assert rows(demo, "from bill_forecast_history order by 1") == rows(demo, "from bill_forecasts order by 1")
