"""A table function as Dagster's assets: when they are stale, and how they are materialized and checked."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Any

import dagster as dg

from congress_platform.checks.expectations import check_table
from congress_platform.core import progress
from congress_platform.core.check_results import forget_checks, save_checks, saved_checks
from congress_platform.core.congresses import spans
from congress_platform.core.errors import UserError
from congress_platform.core.files import fingerprint, is_whole_parquet
from congress_platform.core.workers import run_jobs, stop_workers
from congress_platform.defs.calendar import CALENDAR
from congress_platform.defs.events import (
    check_events,
    check_spec,
    materializing,
    partitions_of,
    preview,
    restate,
    working_on,
)
from congress_platform.defs.history import History, Made, Partition
from congress_platform.defs.inputs import LEDGER
from congress_platform.defs.nodes import REMEDY, Node, Stale, why_stale
from congress_platform.defs.partitions import by_congress, partition_mapping
from congress_platform.defs.resources import read_history
from congress_platform.defs.table_functions import Details, TableFunction
from congress_platform.tables.glossary import columns_of
from congress_platform.tables.storage import Encoded, StoredTable, encode, table_path
from congress_platform.tables.table import Table
from congress_platform.timeline.dating import is_kept_by_congress

# Of the mart `bills`. Below this, starting processes costs more than it saves.
PARALLEL_FROM_BYTES = 2 * 2**20
STUDY_TABLES: set[str] = set()


def table_asset(
    *tables: Table, details: Details | None = None, is_large: bool = False
) -> Callable[[Callable[..., Any]], TableAsset]:
    """Declares assets. The function gives a frame for each table, in order, or `None` where there are no rows.

    With a parameter `congress` the assets are partitioned by it. The group is the module's name. `details` is given
    one partition's frames by table, and gives metadata by asset; what is about another asset is added to its record.
    `is_large` says that memory holds only one Congress's work at a time.
    """
    return lambda function: TableAsset(function, tables, details, is_large)


class TableAsset(TableFunction, Node):
    def __init__(
        self, function: Callable[..., Any], tables: Sequence[Table], details: Details | None, is_large: bool
    ) -> None:
        super().__init__(function, tables, details)
        self.is_large = is_large
        if self.is_partitioned and self.marts:
            self.parents.append(CALENDAR)
        STUDY_TABLES.update(self.assets if self.is_study else ())

    def made_from(self, history: History, congress: Partition) -> dict[str, str]:
        if congress and congress not in history.congresses:
            return {"data": "none"}
        found = {"code": self.code_version}
        for name, earlier in self.marts.items():
            mart = history.mart(name)
            first = congress - earlier if congress and is_kept_by_congress(name) else 0
            own = {
                key: part for key, part in mart.parts.items() if congress and first <= int(key) <= congress
            }
            found[name] = fingerprint(own) if congress else mart.version
        if LEDGER in self.parents and (ledger := history.of(LEDGER).get(None)):
            found[LEDGER] = ledger.made.parts.get(str(congress), "")
        for name in self.inputs:
            entries = history.of(name)
            others = [other for other in history.congresses if self.reads(name, congress, other)]
            if (whole := entries.get(None)) and congress:
                found[name] = fingerprint([whole.made.parts.get(str(other)) for other in others])
            else:
                found[name] = fingerprint(
                    [(n, entries[n].made.version) for n in (None, *others) if n in entries]
                )
        return found

    def partitions(self, history: History) -> list[Partition]:
        return [*history.congresses] if self.is_partitioned else [None]

    def lost(self, history: History) -> list[Partition]:
        """The partitions that were made, and whose file is gone or has another size."""
        return [
            congress
            for congress in self.partitions(history)
            for name in self.assets
            if (entry := history.of(name).get(congress))
            and not (
                (path := table_path(history.home, name, congress)).exists()
                and path.stat().st_size == entry.made.parts["bytes"]
            )
        ]

    def behind(self, history: History) -> Stale:
        stale: Stale = dict.fromkeys(self.lost(history), "its file is lost")
        for congress in self.partitions(history):
            made_from = self.made_from(history, congress)
            for name in self.assets:
                if reason := why_stale(history.of(name).get(congress), made_from):
                    stale[congress] = reason
        return stale

    def due(self, history: History, congresses: Sequence[int]) -> Stale:
        results = [saved_checks(history.home.results, name) for name in self.assets]
        is_sound = all(found is not None and not any(result.blocks for result in found) for found in results)
        last = self.partitions(history)[-1:]
        return self.behind(history) or ({} if is_sound else dict.fromkeys(last, "its checks have not passed"))

    def _present(
        self, history: History, partitions: Sequence[Partition], stored: dict[str, StoredTable]
    ) -> dict[str, StoredTable]:
        """The inputs without the partitions that hold no Congress. Only a study's may be missing."""
        missing = [name for name in self.marts if not (history.home.marts / f"{name}.parquet").exists()]
        found = {}
        for name, table in stored.items():
            needed = {
                other: path
                for other, path in table.files.items()
                if other is None
                or (other in history.congresses and any(self.reads(name, n, other) for n in partitions))
            }
            files = {
                other: path for other, path in needed.items() if path.exists() and other in history.of(name)
            }
            if files != needed and (self.is_study or name not in STUDY_TABLES):
                missing.append(f"{name} {spans(filter(None, needed.keys() - files.keys()))}".strip())
            found[name] = replace(table, files=files)
        if missing:
            raise UserError(f"{self.name} needs these assets first: {'; '.join(missing)}. {REMEDY}")
        return found

    def _materialize(
        self, context: dg.AssetExecutionContext, history: History, stored: dict[str, StoredTable]
    ) -> Iterator[Any]:
        home, partitions = history.home, partitions_of(context)
        history.load([*self.assets, *self.parents])
        held = [n for n in partitions if n is None or n in history.congresses]
        nothing = [encode(table, None, None, home.simulated) for table in self.tables]
        made: dict[Partition, tuple[list[Encoded], dict[str, dict[str, Any]], float]] = dict.fromkeys(
            partitions, (nothing, {}, 0.0)
        )
        with working_on(home, self.name):
            present = self._present(history, held, stored)
            bills = home.marts / "bills.parquet"
            in_parallel = not self.is_large and bills.exists() and bills.stat().st_size > PARALLEL_FROM_BYTES
            if self.is_large:
                stop_workers()
            jobs = [(home, congress, present) for congress in reversed(held)]
            for done, (congress, *found) in enumerate(run_jobs(self.compute, jobs, in_parallel), 1):
                made[congress] = tuple(found)  # type: ignore[assignment]
                progress.report("Congresses", done, len(jobs))
        for place, name in enumerate(self.assets):
            if dg.AssetKey(name) in context.selected_asset_keys:
                frames = {n: made[n][0][place] for n in partitions}
                is_split = not self.is_partitioned and "congress" in self.tables[place].columns
                records = {
                    n: Made(
                        frame.version,
                        self.made_from(history, n),
                        {"bytes": len(frame.data)} | (frame.versions_by_congress() if is_split else {}),
                    )
                    for n, frame in frames.items()
                }
                metadata = {
                    n: {
                        "dagster/row_count": frames[n].rows,
                        "seconds": round(made[n][2], 2),
                        **made[n][1].get(name, {}),
                    }
                    for n in partitions
                }
                if shown := [n for n in partitions if frames[n].rows][-1:]:
                    metadata[shown[0]]["preview"] = preview(frames[shown[0]].data)
                same = [
                    n
                    for n, entry in history.of(name).items()
                    if n in records and entry.made.version == records[n].version
                ]
                context.log.info(
                    f"{name}: {sum(frame.rows for frame in frames.values()):,} rows"
                    + (f" for {spans(filter(None, held)) or 'no Congress'}" if self.is_partitioned else "")
                    + ("; the same as before." if len(same) == len(records) else ".")
                )
                forget_checks(home.results, name)
                with materializing(context, history, name, records, metadata) as version:
                    yield dg.MaterializeResult(asset_key=name, value=frames, data_version=version)
        for congress, (_, details, _) in made.items():
            for name in details.keys() - self.assets:
                restate(context, history, name, congress, metadata=details[name])

    def _check(self, context: dg.AssetExecutionContext, history: History) -> Iterator[dg.AssetCheckResult]:
        """Every Congress's rows are judged, not only this run's: a release holds them all.

        A lost file is left to the run that makes it again, which may come after this one.
        """
        home, results = history.home, []
        with working_on(home, f"{self.name} checks"):
            for table in self.tables:
                paths = [table_path(home, table.name, n) for n in self.partitions(history)]
                found = check_table(table.name, table.all_rules, list(filter(is_whole_parquet, paths)))
                save_checks(home.results, table.name, found)
                results += found
        yield from check_events(context, results)

    def definition(self, partitions: dg.StaticPartitionsDefinition) -> dg.AssetsDefinition:
        from congress_platform.defs.catalog import MAKERS

        def asset_in(name: str) -> dg.AssetIn:
            if not (self.is_partitioned and MAKERS[name].is_partitioned):
                return dg.AssetIn(name)
            return dg.AssetIn(
                name,
                partition_mapping=partition_mapping(partitions, lambda n, other: self.reads(name, n, other)),
            )

        def asset_out(table: Table) -> dg.AssetOut:
            columns = [dg.TableColumn(name, *column) for name, column in columns_of(table).items()]
            return dg.AssetOut(
                description=table.description,
                group_name=self.group,
                code_version=self.code_version,
                kinds={"python", "parquet"},
                metadata={"dagster/column_schema": dg.TableSchema(columns)},
                io_manager_key="frames",
                is_required=False,
            )

        def compute(context: dg.AssetExecutionContext, **stored: StoredTable) -> Iterator[Any]:
            history = read_history(context.resources.platform.home, context.instance)
            if context.selected_asset_keys:
                yield from self._materialize(context, history, stored)
            yield from self._check(context, history)

        with by_congress(partitions if self.is_partitioned else None) as partitioning:
            return dg.multi_asset(
                name=self.name,
                ins={name: asset_in(name) for name in self.inputs},
                deps=[name for name in self.parents if name not in self.inputs],
                outs={table.name: asset_out(table) for table in self.tables},
                check_specs=[
                    check_spec(dg.AssetKey(table.name), rule)
                    for table in self.tables
                    for rule in table.all_rules
                ],
                required_resource_keys={"platform"},
                can_subset=True,
                **partitioning,
            )(compute)
