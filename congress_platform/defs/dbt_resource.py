"""dbt, through dagster-dbt. Importing this takes seconds, so a run with nothing stale never does."""

import io
import os
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, redirect_stdout
from importlib.metadata import version
from pathlib import Path
from typing import Any

import dagster as dg
from dagster_dbt import DagsterDbtTranslator, DagsterDbtTranslatorSettings, DbtCliResource
from packaging.version import Version

from congress_platform.warehouse.project import asset_name, dbt_environment


class OfflineDbt(DbtCliResource):
    """The base class runs `dbt --version`, which asks the network for news, and opens the database itself."""

    @property
    def _cli_version(self) -> Version:
        return Version(version("dbt-core"))

    def _initialize_dbt_core_adapter(self, args: Sequence[str]) -> Any:
        return None


class Translator(DagsterDbtTranslator):
    def __init__(self, code_versions: Mapping[str, str]) -> None:
        super().__init__(
            DagsterDbtTranslatorSettings(
                enable_duplicate_source_asset_keys=True, enable_source_metadata=False
            )
        )
        self.code_versions = code_versions

    def get_asset_key(self, dbt_resource_props: Mapping[str, Any]) -> dg.AssetKey:
        return dg.AssetKey.from_user_string(asset_name(dbt_resource_props))

    def get_group_name(self, dbt_resource_props: Mapping[str, Any]) -> str:
        return "staging" if dbt_resource_props["resource_type"] == "seed" else dbt_resource_props["fqn"][1]

    def get_code_version(self, dbt_resource_props: Mapping[str, Any]) -> str | None:
        """dbt's default covers the model's own SQL, but no macro or setting."""
        return self.code_versions.get(dbt_resource_props["name"])

    def get_asset_check_spec(
        self, asset_spec: dg.AssetSpec, manifest: Mapping[str, Any], unique_id: str, project: Any
    ) -> dg.AssetCheckSpec | None:
        spec = super().get_asset_check_spec(asset_spec, manifest, unique_id, project)
        return spec and spec._replace(description=manifest["nodes"][unique_id]["description"])


@contextmanager
def _environment(settings: Mapping[str, str]) -> Iterator[None]:
    """The resource passes this process's environment on."""
    before = dict(os.environ)
    os.environ.clear()
    os.environ.update(settings)
    try:
        yield
    finally:
        os.environ.clear()
        os.environ.update(before)


def dbt_events(folder: Path, arguments: list[str], simulated: bool) -> Iterator[dict[str, Any]]:
    """Run dbt on the project in `folder`, and give its log events as they come."""
    dbt = OfflineDbt(project_dir=str(folder), dbt_executable=str(Path(sys.executable).with_name("dbt")))
    with _environment(dbt_environment(folder, simulated)):
        invocation = dbt.cli(arguments, raise_on_error=False, target_path=folder / "target")
    events = invocation.stream_raw_events()
    try:
        while True:
            with redirect_stdout(io.StringIO()):  # the resource prints every event
                event = next(events, None)
            if event is None:
                return
            yield event.raw_event
    finally:
        invocation.process.kill()
        invocation.process.wait()
