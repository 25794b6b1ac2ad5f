"""Dagster never skips a fresh partition by itself. This runs, layer by layer, what its records show as stale."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from graphlib import TopologicalSorter

import dagster as dg

from congress_platform.core.congresses import ranges, spans
from congress_platform.core.errors import UserError
from congress_platform.defs.graph import Graph
from congress_platform.defs.nodes import Node, Stale
from congress_platform.defs.partitions import range_tags
from congress_platform.defs.resources import read_history

QUIET = {"loggers": {"console": {"config": {"log_level": "CRITICAL"}}}}
Span = tuple[int, int] | None


class Planner:
    def __init__(
        self, graph: Graph, instance: dg.DagsterInstance, log: Callable[[str], object], tags: dict[str, str]
    ) -> None:
        self.graph, self.instance, self.log, self.tags = graph, instance, log, tags
        self.history = read_history(graph.home, instance)
        self.history.load(list(graph.makers))

    def layers(self, nodes: Sequence[Node]) -> Iterator[list[Node]]:
        """Parents first. No node depends on another of its layer."""
        order = TopologicalSorter(
            {node: {self.graph.makers[name] for name in node.parents} & {*nodes} for node in nodes}
        )
        order.prepare()
        while ready := order.get_ready():
            yield sorted(ready, key=lambda node: node.name)
            order.done(*ready)

    def with_ancestors(self, names: Sequence[str]) -> list[Node]:
        found, pending = set(), [self.graph.makers[name] for name in names]
        while pending:
            if (node := pending.pop()) not in found:
                found.add(node)
                pending += [self.graph.makers[name] for name in node.parents]
        return [node for node in self.graph.nodes if node in found]

    def bring_up_to_date(self, nodes: Sequence[Node], congresses: Sequence[int]) -> None:
        """A layer is planned only once the last has run: what came out the same makes nothing stale."""
        skipped = []
        for layer in self.layers(nodes):
            runs: dict[Span, list[Node]] = {}
            for node in layer:
                if not (stale := node.due(self.history, congresses)):
                    skipped.append(node.name)
                    continue
                self.log(f"Making {node.name}{_reasons(stale)}.")
                for span in [None] if None in stale else ranges(filter(None, stale)):
                    runs.setdefault(span, []).append(node)
            if None in runs and len(runs) > 1:  # assets without partitions can join any run
                whole = runs.pop(None)
                next(iter(runs.values())).extend(whole)
            for span, chosen in runs.items():
                self._run(chosen, span)
        if skipped:
            self.log(f"Skipped, since neither their code nor their inputs changed: {', '.join(skipped)}.")

    @cached_property
    def _job(self) -> dg.JobDefinition:
        return self.graph.definitions().resolve_implicit_global_asset_job_def()

    def _run(self, nodes: Sequence[Node], span: Span) -> None:
        selections = [node.selection(self.history) for node in nodes]
        names = [name for assets, _ in selections for name in assets]
        keys = {dg.AssetKey.from_user_string(name) for name in names}
        checks = {key for key in self._job.asset_layer.asset_graph.asset_check_keys if key.asset_key in keys}
        job = self._job.get_subset(
            asset_selection=keys, asset_check_selection=checks.union(*(more for _, more in selections))
        )
        tags = self.tags | (range_tags(*span) if span else {})
        result = job.execute_in_process(QUIET, self.instance, tags=tags, raise_on_error=False)
        self.history.forget(names)
        if not result.success:
            raise UserError(" ".join(_problems(result)) or "The run was interrupted.")


def _reasons(stale: Stale) -> str:
    if None in stale:
        return f": {stale[None]}"
    by_reason = {why: [n for n in stale if n and stale[n] == why] for why in stale.values()}
    return "; and".join(f" for {spans(numbers)}: {why}" for why, numbers in by_reason.items())


def _problems(result: dg.ExecuteInProcessResult) -> list[str]:
    problems = [
        check.description or check.check_name
        for check in result.get_asset_check_evaluations()
        if not check.passed and check.severity == dg.AssetCheckSeverity.ERROR
    ]
    for failed in result.get_step_failure_events():
        failure = failed.step_failure_data
        if failure.user_failure_data:
            problems.append(failure.user_failure_data.description or "")
        elif failure.error and failure.error.cls_name not in (
            "DagsterAssetCheckFailedError",
            "DagsterExecutionInterruptedError",
        ):
            cause = failure.error.cause or failure.error
            problems.append(f"{failed.step_key}: {cause.message.strip()} (`congress ui` shows the run's log)")
    return list(dict.fromkeys(problems))
