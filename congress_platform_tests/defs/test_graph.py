from datetime import date, datetime

import dagster as dg
import pytest

from congress_platform.core.congresses import WASHINGTON
from congress_platform.defs.automation import new_congress_sensor
from congress_platform.defs.graph import build_definitions
from congress_platform.defs.launch import open_instance
from congress_platform.defs.partitions import NAME, add_congresses, range_tags
from congress_platform.core.home import Home
from congress_platform.warehouse.coverage import kept_congresses, open_congresses, remember_choice
from congress_platform.sources.catalog import SOURCES
from congress_platform_tests.support.records import json_bill, write


@pytest.fixture(scope="module")
def graph(demo):
    return build_definitions(demo).resolve_asset_graph()


def test_lineage_is_unbroken_from_file_to_release(graph):
    upstream = dg.AssetSelection.assets("release").upstream().resolve(graph)
    assert upstream == graph.get_all_asset_keys() == graph.materializable_asset_keys
    roots = {key.to_user_string() for key in upstream if not graph.get(key).parent_keys}
    assert roots == {f"archive/{name}" for name in SOURCES if name != "download_records"} | {
        "party_spells",
        "known_exceptions",
        "roster_corrections",
        "assignment_committees",
    }


def test_every_asset_is_described_and_in_a_layer(graph):
    assert [node.key for node in graph.asset_nodes if not node.description] == []
    assert graph.all_group_names == {
        "archive",
        "raw",
        "staging",
        "intermediate",
        "marts",
        "features",
        "models",
        "evaluation",
        "publication",
    }


def test_the_run_is_in_the_homes_history_with_every_check(demo, graph):
    with open_instance(demo) as instance:
        [run] = instance.get_runs()
        events = instance.all_logs(run.run_id, of_type=dg.DagsterEventType.ASSET_CHECK_EVALUATION)
        bills = instance.get_latest_materialization_event(dg.AssetKey("bills")).asset_materialization.metadata
        raw = instance.fetch_materializations(dg.AssetKey(["raw", "billstatus"]), limit=9).records
        assert not instance.telemetry_enabled
    assert run.is_success
    assert {
        event.dagster_event.event_specific_data.asset_check_key for event in events
    } == graph.asset_check_keys
    assert bills["dagster/row_count"].value > 2500 and len(bills["preview"].records) == 5
    assert bills["dagster/column_lineage"].value.deps_by_column["sponsor_id"][0].asset_key == dg.AssetKey(
        "int_sponsors"
    )
    absent = {record.partition_key: record.asset_materialization.metadata["absent"].value for record in raw}
    assert absent == {"111": True, "112": False, "113": False, "114": False}


def test_partitions_stay_in_order():
    with dg.instance_for_test() as instance:
        add_congresses(instance, [113, 114])
        add_congresses(instance, [99, 113, 115])
        assert instance.get_dynamic_partitions(NAME) == ["99", "113", "114", "115"]


@pytest.fixture
def online(demo, tmp_path):
    """A home that has published the 111th to the open 114th, and downloads."""
    home = Home.at(tmp_path)
    home.remember(congresses=[111, 112, 113, 114], newest_at_first_run=114)
    home.release.symlink_to(demo.release)
    home.work.mkdir()
    (home.work / "dbt").symlink_to(demo.work / "dbt")
    return home


@pytest.mark.parametrize(
    ("day", "expected"),
    [
        (date(2017, 1, 2), [114]),
        (date(2017, 1, 3), [114, 115]),
        (date(2017, 9, 1), [114, 115]),
        (date(2015, 1, 20), [113, 114]),
    ],
)
def test_the_daily_refresh_covers_every_open_congress(online, day, expected):
    assert open_congresses(online, day) == expected


def test_schedules_add_a_congress_on_its_first_day(online):
    definitions = build_definitions(online)
    with dg.instance_for_test() as instance:
        for name, first in (("daily_refresh", 114), ("weekly_review", 111)):
            context = dg.build_schedule_context(instance, datetime(2017, 1, 3, 5, tzinfo=WASHINGTON))
            assert definitions.resolve_schedule_def(name)(context).tags == range_tags([first, 115])
        assert instance.get_dynamic_partitions(NAME) == ["111", "112", "113", "114", "115"]


def test_the_sensor_runs_a_congress_whose_files_appear(online):
    online.adopt(online.root / "archive", offline=True)
    write(online.archive / "bills/114/data.json", json_bill(1, 114))
    with dg.instance_for_test() as instance:
        sensor = new_congress_sensor(online)
        add_congresses(instance, [111, 112, 113, 114])
        assert isinstance(sensor(dg.build_sensor_context(instance=instance)), dg.SkipReason)
        write(online.archive / "bills/115/data.json", json_bill(1, 115))
        assert sensor(dg.build_sensor_context(instance=instance)).tags == range_tags([114, 115])
        assert isinstance(sensor(dg.build_sensor_context(instance=instance)), dg.SkipReason)


def test_congresses_that_a_narrowed_run_left_out_are_not_fetched_unasked(tmp_path):
    home = Home.at(tmp_path)
    remember_choice(home, [110, 111], date(2026, 12, 31))
    assert kept_congresses(home, date(2027, 1, 2)) == [110, 111]
    assert kept_congresses(home, date(2027, 1, 3)) == [110, 111, 120]
