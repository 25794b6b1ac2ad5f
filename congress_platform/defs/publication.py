"""The report, and the release that makes tables and report visible."""

import importlib.metadata
import shutil
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import dagster as dg

from congress_platform.core.check_results import latest_checks
from congress_platform.core.code_versions import code_version
from congress_platform.core.congresses import spans
from congress_platform.core.errors import UserError
from congress_platform.core.files import checksum, fingerprint, link_or_copy, replacing_folder
from congress_platform.defs.catalog import MAKERS, TABLES
from congress_platform.defs.details import picture
from congress_platform.defs.events import materializing, working_on
from congress_platform.defs.history import History, Made
from congress_platform.defs.ingestion import DAILY
from congress_platform.defs.inputs import LEDGER
from congress_platform.defs.nodes import REMEDY, Node, Stale, is_a_day_old, why_stale
from congress_platform.defs.resources import Platform, read_history
from congress_platform.publishing.release import (
    StagedTable,
    is_whole,
    publish,
    report_version,
    stage_tables,
    staged_report,
)
from congress_platform.site.build import ASSETS, PARTS, Files, write_site
from congress_platform.sources.catalog import SOURCES
from congress_platform.warehouse.project import mart_names

SHARED = [*mart_names(), "known_exceptions", *(f"raw/{name}" for name in SOURCES)]
OWN = ["forecast_days", *(name for name, table in TABLES.items() if table.published or table.joins)]


def staged_tables(history: History) -> dict[str, StagedTable]:
    """What a release would hold. A study is left out until it has been made, and while a check blocks it."""
    blocked = {result.asset for result in latest_checks(history.home) if result.blocks}
    versions = {
        name: {
            n: entry.made.version
            for n, entry in history.of(name).items()
            if (n is None or n in history.congresses) and not (MAKERS[name].is_study and name in blocked)
        }
        for name in OWN
    }
    marts = {name: history.mart(name).version for name in mart_names()}
    return stage_tables(history.home, marts, [TABLES[name] for name in OWN], versions)


def model_versions(history: History) -> dict[int, str]:
    """For each Congress, a version of the code behind its forecasts and of the models as they were trained."""
    makers, pending = {}, ["bill_forecasts"]
    while pending:
        if (name := pending.pop()) not in makers:
            makers[name] = MAKERS[name]
            pending += makers[name].inputs
    code = {name: maker.code_version for name, maker in makers.items()}
    trained = [history.of(name) for name in sorted(makers) if makers[name].group == "models"]
    return {
        n: f"{importlib.metadata.version('congress-platform')}+"
        + fingerprint(code, [own[n].made.version for own in trained if n in own])[:12]
        for n in history.congresses
    }


class PublicationNode(Node):
    code: str

    def made_from(self, history: History) -> dict[str, str]:
        entries = {
            name: history.upstream(name) if name in SHARED else history.of(name) for name in self.parents
        }
        return {"code": self.code} | {
            name: fingerprint(sorted((n or 0, entry.made.version) for n, entry in found.items()))
            for name, found in entries.items()
        }

    def behind(self, history: History) -> Stale:
        reason = why_stale(history.of(self.name).get(None), self.made_from(history))
        reason = reason or (None if self.exists(history) else "its files are lost")
        return {None: reason} if reason else {}

    def due(self, history: History, congresses: Sequence[int]) -> Stale:
        if stale := self.behind(history):
            return stale
        is_judged = history.of(self.name)[None].made.parts["checks"] == fingerprint(
            latest_checks(history.home)
        )
        return {} if is_judged else {None: "checks came out differently"}

    def exists(self, history: History) -> bool:
        raise NotImplementedError

    def _result(
        self,
        context: dg.AssetExecutionContext,
        history: History,
        version: str,
        parts: dict[str, Any],
        **metadata: Any,
    ) -> Iterator[Any]:
        made = Made(
            version, self.made_from(history), parts | {"checks": fingerprint(latest_checks(history.home))}
        )
        with materializing(context, history, self.name, {None: made}, {None: metadata}) as data_version:
            yield dg.MaterializeResult(data_version=data_version)

    def _asset(self, **options: Any) -> Any:
        deps = [dg.AssetKey.from_user_string(name) for name in self.parents]
        return dg.asset(name=self.name, deps=deps, code_version=self.code, **options)


class ReportNode(PublicationNode):
    def __init__(self) -> None:
        self.name, self.assets, self.parents = "report", ["report"], [*SHARED, *OWN, LEDGER]
        files = [checksum(path) for folder in ASSETS for path in sorted(folder.iterdir())]
        self.code = fingerprint(code_version(write_site.__module__, "write_site"), files)

    def exists(self, history: History) -> bool:
        return report_version(staged_report(history.home)) == history.of(self.name)[None].made.version

    def _inputs(self, history: History, tables: Files) -> dict[str, str]:
        """For each of a Congress's folders, a version of all that it is made from. The studies' scores are on none."""

        def version(name: str, files: Sequence[Path], congress: int) -> object:
            if name in SHARED:
                return {key: part for key, part in history.mart(name).parts.items() if int(key) <= congress}
            made = [
                history.of(path.parent.name)[int(path.stem) if path.stem.isdecimal() else None].made
                for path in files
                if path.stem != "none" and (path.parent.name == name or not MAKERS[path.parent.name].is_study)
            ]
            return [one.parts.get(str(congress), one.version) for one in made]

        said = history.of(LEDGER).get(None)
        return {
            part.folder(congress): fingerprint(
                self.code,
                said and said.made.parts.get(str(congress)),
                {
                    name: version(name, files, congress)
                    for name, files in part.files(tables, congress).items()
                },
            )
            for part in PARTS
            for congress in history.congresses
        }

    def definition(self, partitions: dg.StaticPartitionsDefinition) -> dg.AssetsDefinition:
        @self._asset(group_name="site", kinds={"html"})
        def report(context: dg.AssetExecutionContext, platform: Platform) -> Iterator[Any]:
            """The site, built aside until it is released. A Congress's pages are kept while their inputs stand."""
            home, history = platform.home, read_history(platform.home, context.instance)
            with working_on(home, self.name):
                needed = [
                    name
                    for name in OWN
                    if not MAKERS[name].is_study and (history.congresses or not MAKERS[name].is_partitioned)
                ]
                if missing := [name for name in needed if not history.of(name)]:
                    raise UserError(
                        f"The report needs these assets first: {', '.join(missing[:5])}. {REMEDY}"
                    )
                tables = {name: table.files for name, table in staged_tables(history).items()}
                inputs, last, before = (
                    self._inputs(history, tables),
                    staged_report(home),
                    history.of(self.name).get(None),
                )
                kept = [
                    name
                    for name, version in inputs.items()
                    if before and before.made.parts.get(name) == [version, report_version(last / name)]
                ]
                with replacing_folder(last, home.results / "reports") as folder:
                    for name in kept:
                        shutil.copytree(last / name, folder / name, copy_function=link_or_copy)
                    write_site(home, tables, history.congresses, folder, kept)
                parts = {name: [version, report_version(folder / name)] for name, version in inputs.items()}
            plots = {path.stem: picture(path.read_text(encoding="utf-8")) for path in folder.glob("*.svg")}
            rebuilt = ", ".join(name for name in inputs if name not in kept) or "none"
            yield from self._result(context, history, report_version(folder), parts, rebuilt=rebuilt, **plots)

        return report


class ReleaseNode(PublicationNode):
    def __init__(self, before: Sequence[Node]) -> None:
        self.name, self.assets, self.parents = "release", ["release"], [*SHARED, *OWN, "report"]
        self.before, self.code = before, code_version(publish.__module__, "publish")

    def exists(self, history: History) -> bool:
        return is_whole(history.home)

    def due(self, history: History, congresses: Sequence[int]) -> Stale:
        if stale := super().due(history, congresses):
            return stale
        return {None: "not confirmed today"} if is_a_day_old(history.of(self.name)[None]) else {}

    def require_sound(self, history: History) -> None:
        """Assets can be run one by one, so this does not rest on the order of a run. Studies hold nothing up."""
        for result in latest_checks(history.home):
            if result.blocks and not (result.asset in MAKERS and MAKERS[result.asset].is_study):
                raise UserError(f"Not published. {result.summary()}")
        nodes = [
            node for node in self.before if not node.is_study and not (node.is_shared and history.shared)
        ]
        if behind := [(node.name, stale) for node in nodes if (stale := node.behind(history))]:
            listed = [
                f"{name} {spans(filter(None, stale))}".strip() + f" ({next(iter(stale.values()))})"
                for name, stale in behind
            ]
            raise UserError(
                f"Not published: these assets are behind their inputs: {'; '.join(listed[:5])}. {REMEDY}"
            )

    def definition(self, partitions: dg.StaticPartitionsDefinition) -> dg.AssetsDefinition:
        @self._asset(group_name="release", kinds={"parquet"}, freshness_policy=DAILY)
        def release(context: dg.AssetExecutionContext, platform: Platform) -> Iterator[Any]:
            """What readers see: every table and the report, replaced together once nothing before them is stale."""
            home, history = platform.home, read_history(platform.home, context.instance)
            with working_on(home, self.name):
                self.require_sound(history)
                version, rewritten = publish(
                    home,
                    staged_tables(history),
                    history.of("report")[None].made.version,
                    model_versions(history),
                )
                home.failure.unlink(missing_ok=True)
            context.log.info(
                f"Released {home.output}. Tables written anew: {', '.join(rewritten) or 'none'}."
            )
            paths = {"report": home.report, "tables": home.output / "tables"}
            yield from self._result(
                context,
                history,
                version,
                {},
                **{name: dg.MetadataValue.path(path) for name, path in paths.items()},
            )

        return release
