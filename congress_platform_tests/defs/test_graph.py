import inspect
from datetime import date, datetime

import dagster as dg
import pandas as pd
import pytest
from dagster_dbt import DbtCliResource

from congress_platform.core.congresses import WASHINGTON
from congress_platform.core.home import Home
from congress_platform.defs.automation import build_definitions, new_congress_sensor
from congress_platform.defs.catalog import TABLE_ASSETS
from congress_platform.defs.dbt_resource import OfflineDbt
from congress_platform.defs.instance import STORAGES, open_instance
from congress_platform.defs.refresh import Refresh, refresh_config
from congress_platform.sources.catalog import SOURCES
from congress_platform.tables.bills import BILL_BASE_RATES
from congress_platform.tables.storage import encode
from congress_platform.timeline.record import Record
from congress_platform.warehouse.coverage import kept_congresses, open_congresses, remember_choice
from congress_platform_tests.support.records import json_bill, write

SCHEMA = "dagster/column_schema"


@pytest.fixture(scope="module")
def graph(demo):
    return build_definitions(demo).resolve_asset_graph()


def test_lineage_is_unbroken_from_file_to_release(graph):
    upstream = dg.AssetSelection.assets("release").upstream().resolve(graph)
    assert upstream == graph.get_all_asset_keys() == graph.materializable_asset_keys
    roots = {key.to_user_string() for key in upstream if not graph.get(key).parent_keys}
    assert roots == {f"archive/{name}" for name in SOURCES if name not in ("download_records", "rosters")} | {
        "calendar",
        "party_spells",
        "earlier_leaders",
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
        "calendar",
        "features",
        "models",
        "forecasts",
        "evaluation",
        "studies",
        "site",
        "release",
    }


def latest(home, key):
    return open_instance(home).get_latest_materialization_event(key).asset_materialization.metadata


def test_every_table_has_typed_and_described_columns(demo, graph):
    tables = [
        node
        for node in graph.asset_nodes
        if node.group_name not in ("archive", "calendar", "site", "release")
        and node.key != dg.AssetKey("ledger")
    ]
    for node in tables:
        schema = (
            node.metadata.get(SCHEMA) if "dbt" not in node.kinds else latest(demo, node.key)[SCHEMA].schema
        )
        assert schema.columns, node.key
        assert [column.name for column in schema.columns if not (column.description and column.type)] == []


def test_every_dbt_model_has_column_lineage(demo, graph):
    models = [node.key for node in graph.asset_nodes if "dbt" in node.kinds and node.parent_keys]
    lineage = {key.to_user_string(): latest(demo, key)["dagster/column_lineage"].value for key in models}
    assert [name for name, found in lineage.items() if not any(found.deps_by_column.values())] == []
    assert lineage["bills"].deps_by_column["sponsor_id"][0].asset_key == dg.AssetKey("int_sponsors")


def test_every_check_is_described_and_has_run(demo, graph):
    specs = [graph.get_check_spec(key) for key in graph.asset_check_keys]
    assert [spec.key for spec in specs if not spec.description] == []
    assert all("launchpad" in spec.description for spec in specs if " --" in spec.description)
    instance = open_instance(demo)
    ran = instance.event_log_storage.get_latest_asset_check_execution_by_key(list(graph.asset_check_keys))
    assert {key for key, record in ran.items() if record.status.name == "SUCCEEDED"} == graph.asset_check_keys


def test_the_runs_are_in_the_homes_history(demo):
    instance, bills = open_instance(demo), latest(demo, dg.AssetKey("bills"))
    assert not instance.telemetry_enabled and {run.is_success for run in instance.get_runs()} == {True}
    assert bills["dagster/row_count"].value > 2500 and len(bills["preview"].records) == 5
    raw = instance.fetch_materializations(dg.AssetKey(["raw", "billstatus"]), limit=9).records
    absent = {record.partition_key: record.asset_materialization.metadata["absent"].value for record in raw}
    assert absent == {"111": True, "112": False, "113": False, "114": False}
    of_114 = dg.AssetRecordsFilter(dg.AssetKey(["archive", "billstatus"]), asset_partitions=["114"])
    files = (
        instance.fetch_materializations(of_114, 1).records[0].asset_materialization.metadata["files"].value
    )
    assert files and all((demo.archive / name).exists() for name in files)


def test_an_assets_page_shows_the_newest_congress(demo, graph):
    instance = open_instance(demo)
    keys = [node.key for node in graph.asset_nodes if node.is_partitioned and node.group_name != "models"]
    assert {
        instance.get_latest_materialization_event(key).asset_materialization.partition for key in keys
    } == {"114"}


def test_a_model_shows_its_features_and_its_scores_beside_the_baseline(demo):
    instance = open_instance(demo)
    for name, score in (("bill_trees", "survival_auc"), ("whip_trees", "contested_accuracy")):
        of_113 = dg.AssetRecordsFilter(dg.AssetKey(name), asset_partitions=["113"])
        fit = instance.fetch_materializations(of_113, 1).records[0].asset_materialization.metadata
        assert fit["main_features"].records and "image/svg" in fit["reliability"].value
        assert 1 > fit[score].value > fit[f"{score}_baseline"].value


def test_a_model_is_handed_no_outcome_of_the_congress_that_it_forecasts():
    for asset in (asset for asset in TABLE_ASSETS if asset.group in ("models", "forecasts")):
        assert not any(asset.reads(table, 113, 114) for table in asset.inputs), asset.name
        assert not asset.reads("training_outcomes", 113, 113), asset.name
        if any(table.predicts for table in asset.tables):
            assert Record not in [parameter.kind for parameter in asset.parameters], asset.name


def test_a_frame_without_a_promised_column_is_an_error():
    misspelt = pd.DataFrame({"bill_type": ["hr"], "target": "enacted", "rates": 0.1})
    with pytest.raises(ValueError, match="bill_base_rates lacks these columns: rate"):
        encode(BILL_BASE_RATES, misspelt, 113, False)


def test_what_the_dbt_resource_overrides_is_still_there():
    for name in ("_cli_version", "_initialize_dbt_core_adapter"):
        assert name in vars(OfflineDbt) and name in vars(DbtCliResource)


def test_dagsters_storages_still_get_their_engines_where_we_supply_them():
    for storage in STORAGES:
        source = inspect.getsource(storage)
        assert " create_engine(" in source and ".create_engine(" not in source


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
    context = dg.build_schedule_context(scheduled_execution_time=datetime(2017, 1, 3, 5, tzinfo=WASHINGTON))
    for name, first in (("daily_refresh", 114), ("weekly_review", 111)):
        request = definitions.resolve_schedule_def(name)(context)
        assert request.run_config == refresh_config(Refresh(congresses=list(range(first, 116))))


def test_the_sensor_asks_for_a_congress_whose_files_appear_until_it_is_released(online):
    online.adopt(online.root / "archive", offline=True)
    write(online.archive / "bills/114/data.json", json_bill(1, 114))
    sensor = new_congress_sensor(online)
    assert isinstance(sensor(dg.build_sensor_context()), dg.SkipReason)
    write(online.archive / "bills/115/data.json", json_bill(1, 115))
    for _ in range(2):
        assert sensor(dg.build_sensor_context()).run_config == refresh_config(Refresh(congresses=[114, 115]))


def test_congresses_that_a_narrowed_run_left_out_are_not_fetched_unasked(tmp_path):
    home = Home.at(tmp_path)
    remember_choice(home, [110, 111], date(2026, 12, 31))
    assert kept_congresses(home, date(2027, 1, 2)) == [110, 111]
    assert kept_congresses(home, date(2027, 1, 3)) == [110, 111, 120]
