"""The whole graph for a home."""

from collections.abc import Iterable
from functools import cached_property
from typing import Any

import dagster as dg

from congress_platform.core.home import Home
from congress_platform.defs.calendar import CalendarNode
from congress_platform.defs.catalog import TABLE_ASSETS, TABLES
from congress_platform.defs.ingestion import ArchiveNode, RawNode
from congress_platform.defs.ledger import LedgerNode
from congress_platform.defs.marts import DbtNode
from congress_platform.defs.nodes import Node
from congress_platform.defs.partitions import congress_partitions
from congress_platform.defs.publication import ReleaseNode, ReportNode
from congress_platform.defs.resources import FrameIOManager, Platform
from congress_platform.sources.catalog import SOURCES


def platform_of(home: Home, allow_shrink: bool = False) -> Platform:
    as_of = home.as_of.isoformat() if home.as_of else None
    return Platform(home_dir=str(home.root), as_of=as_of, allow_shrink=allow_shrink)


class Graph:
    """Dagster's definitions are built only when they are asked for: planning needs the nodes alone."""

    def __init__(self, home: Home, congresses: Iterable[int] = (), allow_shrink: bool = False) -> None:
        self.home, self.partitions = home, congress_partitions(home, congresses)
        sources = [kind(source) for kind in (ArchiveNode, RawNode) for source in SOURCES.values()]
        before: list[Node] = [
            *sources,
            DbtNode(home),
            CalendarNode(),
            LedgerNode(),
            *TABLE_ASSETS,
            ReportNode(),
        ]
        self.nodes = [*before, ReleaseNode(before)]
        self.makers = {name: node for node in self.nodes for name in node.assets}
        self.resources: dict[str, Any] = {
            "platform": platform_of(home, allow_shrink),
            "frames": FrameIOManager(home, TABLES),
        }

    @cached_property
    def assets(self) -> list[dg.AssetsDefinition]:
        return [node.definition(self.partitions) for node in self.nodes]

    def definitions(self, **more: Any) -> dg.Definitions:
        # A process per step would spend most of a run on imports.
        return dg.Definitions(self.assets, resources=self.resources, executor=dg.in_process_executor, **more)
