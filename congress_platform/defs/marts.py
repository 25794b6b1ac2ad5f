"""The dbt project as assets, and its tests as their checks."""

from collections.abc import Iterator, Sequence
from typing import Any

import dagster as dg

from congress_platform.core import progress
from congress_platform.core.check_results import save_checks, saved_checks
from congress_platform.core.errors import UserError
from congress_platform.core.files import fingerprint, is_whole_parquet
from congress_platform.core.home import Home
from congress_platform.core.workers import stop_workers
from congress_platform.defs.events import check_events, materializing, preview, working_on
from congress_platform.defs.history import History, Made
from congress_platform.defs.nodes import REMEDY, Node, Stale, why_stale
from congress_platform.defs.resources import Platform, read_history
from congress_platform.timeline.versions import mart_versions
from congress_platform.warehouse.build import Build, Workspace
from congress_platform.warehouse.columns import describe_column
from congress_platform.warehouse.lineage import column_lineage
from congress_platform.warehouse.project import Project

RESULT_EVENTS = ("LogModelResult", "LogSeedResult", "LogTestResult")
LINEAGE = "dagster/column_lineage"


class DbtNode(Node):
    name, is_shared = "dbt", True

    def __init__(self, home: Home) -> None:
        self.project = Project(home)
        self.assets = list(self.project.models)
        self.parents = sorted(
            {name for names in self.project.parents.values() for name in names} - {*self.assets}
        )

    def made_from(self, history: History, name: str) -> dict[str, str]:
        return {"code": self.project.code_versions[name]} | {
            parent: fingerprint(
                sorted((n or 0, entry.made.version) for n, entry in history.of(parent).items())
            )
            for parent in self.project.parents[name]
        }

    def _stale_models(self, history: History) -> dict[str, str]:
        history.load([*self.assets, *self.parents])
        stale = {}
        for name in self.assets:
            if reason := why_stale(history.of(name).get(None), self.made_from(history, name)):
                stale[name] = reason
            elif name in self.project.marts and not is_whole_parquet(history.home.marts / f"{name}.parquet"):
                stale[name] = "its file is lost"
        return stale

    def _untested_models(self, history: History) -> dict[str, str]:
        tested = {result.name for result in saved_checks(history.home.work, self.name) or []}
        return {
            name: "its checks have not run" for test, name in self.project.tests.items() if test not in tested
        }

    def _due_models(self, history: History) -> dict[str, str]:
        results = saved_checks(history.home.work, self.name) or []
        failed = {result.asset: "a check failed" for result in results if result.blocks}
        return failed | self._untested_models(history) | self._stale_models(history)

    @staticmethod
    def _summed_up(stale: dict[str, str]) -> Stale:
        more = f", and {len(stale) - 3} more" if len(stale) > 3 else ""
        return (
            {None: "; ".join(f"{name}: {why}" for name, why in list(stale.items())[:3]) + more}
            if stale
            else {}
        )

    def behind(self, history: History) -> Stale:
        return self._summed_up(self._stale_models(history) or self._untested_models(history))

    def due(self, history: History, congresses: Sequence[int]) -> Stale:
        return self._summed_up(self._due_models(history))

    def selection(self, history: History) -> tuple[list[str], list[dg.AssetCheckKey]]:
        """One call of dbt builds what is stale and all after it, and runs every test that reads any of that."""
        names = self.project.with_descendants(self._due_models(history))
        tests = self.project.tests_reading(names)
        return names, [dg.AssetCheckKey(dg.AssetKey(self.project.tests[test]), test) for test in tests]

    def _build(
        self, context: dg.AssetExecutionContext, history: History, models: list[str], tests: set[str]
    ) -> Build:
        """A test that also reads a stale model, which this run leaves for another, is left for that run too."""
        from congress_platform.defs.dbt_resource import dbt_events

        home, project = history.home, self.project
        needed = project.with_ancestors(models or tests)
        raw = [name for name in self.parents if name in needed]
        if missing := [name for name in raw if not any((home.raw / name.partition("/")[2]).glob("[!.]*"))]:
            raise UserError(f"The marts need these assets first: {', '.join(missing)}. {REMEDY}")
        stop_workers()  # dbt needs their memory
        workspace, left = (
            Workspace(home, project),
            {*project.with_descendants(self._stale_models(history))} - {*models},
        )
        lost = project.models.keys() - workspace.built - (left - needed)
        if waiting := tests.intersection(project.tests_reading(left) if models else ()):
            context.log.info(
                f"These checks wait for stale models that they also read: {', '.join(sorted(waiting))}."
            )
        workspace.prepare()
        selected, done, error = sorted({*models, *lost, *(tests - waiting)}), 0, ""
        with workspace.writable():
            for event in dbt_events(workspace.folder, workspace.arguments(selected), home.simulated):
                if event["info"]["name"] in RESULT_EVENTS:
                    progress.report(event["data"]["node_info"]["node_name"], done := done + 1, len(selected))
                if event["info"]["name"] in (*RESULT_EVENTS, "MainEncounteredError", "RunResultError"):
                    context.log.info(f"dbt: {event['info']['msg']}")
                if event["info"]["name"] == "MainEncounteredError":
                    error = " ".join(event["info"]["msg"].split())
        return workspace.collect(models, error)

    def _materialize(
        self, context: dg.AssetExecutionContext, history: History, build: Build, name: str
    ) -> Iterator[Any]:
        made_from, last = self.made_from(history, name), history.of(name).get(None)
        made, path = Made(fingerprint(made_from), made_from), history.home.marts / f"{name}.parquet"
        described = self.project.models[name]["columns"]
        columns = [
            dg.TableColumn(
                column, kind, described.get(column, {}).get("description") or describe_column(column)
            )
            for column, kind in build.columns[name].items()
        ]
        metadata: dict[str, Any] = {
            "dagster/column_schema": dg.TableSchema(columns),
            "seconds": build.seconds[name],
        }
        if name in build.rows:
            metadata["dagster/row_count"] = build.rows[name]
        if name in self.project.marts:
            version, by_congress = mart_versions(name, path)
            made, metadata["preview"] = Made(version, made_from, by_congress), preview(path)
        if last and last.made.made_from["code"] == made_from["code"] and LINEAGE in last.event.metadata:
            metadata[LINEAGE] = last.event.metadata[LINEAGE]
        else:
            metadata[LINEAGE] = dg.TableColumnLineage(
                {
                    column: [
                        dg.TableColumnDep(dg.AssetKey.from_user_string(asset), origin)
                        for asset, origin in origins
                    ]
                    for column, origins in column_lineage(self.project, build, name).items()
                }
            )
        with materializing(context, history, name, {None: made}, {None: metadata}) as data_version:
            yield dg.MaterializeResult(asset_key=name, data_version=data_version)

    def definition(self, partitions: dg.StaticPartitionsDefinition) -> dg.AssetsDefinition:
        from dagster_dbt import dbt_assets

        from congress_platform.defs.dbt_resource import Translator

        @dbt_assets(
            manifest=self.project.manifest,
            dagster_dbt_translator=Translator(self.project.code_versions),
            name="dbt",
        )
        def marts(context: dg.AssetExecutionContext, platform: Platform) -> Iterator[Any]:
            home, history = platform.home, read_history(platform.home, context.instance)
            history.load([*self.assets, *self.parents])
            selected = {key.to_user_string() for key in context.selected_asset_keys}
            models = [name for name in self.assets if name in selected]
            tests = {
                *(key.name for key in context.selected_asset_check_keys),
                *self.project.tests_reading(models),
            }
            with working_on(home, self.name):
                earlier = saved_checks(home.work, self.name) or []
                standing = [result for result in earlier if result.name in self.project.tests.keys() - tests]
                save_checks(home.work, self.name, standing)
                build = self._build(context, history, models, tests)
                save_checks(home.work, self.name, [*standing, *build.checks])
            with working_on(home, "dbt metadata"):
                for name in (name for name in models if name in build.seconds):
                    yield from self._materialize(context, history, build, name)
                yield from check_events(context, build.checks)
                if build.problems:
                    raise UserError(build.problems[0])

        return marts
