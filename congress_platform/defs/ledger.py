"""The asset `ledger`: what earlier releases said, as an input to the live record."""

from collections.abc import Iterator
from typing import Any

import dagster as dg

from congress_platform.core.check_results import EXAMPLES, CheckResult, save_checks, saved_checks
from congress_platform.core.files import fingerprint
from congress_platform.defs.events import check_events, materializing, working_on
from congress_platform.defs.history import History, Made
from congress_platform.defs.inputs import LEDGER
from congress_platform.defs.nodes import Node, Stale, why_stale
from congress_platform.defs.resources import Platform, read_history
from congress_platform.warehouse.ledger import entries, entries_to_score, short_checksum

CHECK = "entries_are_intact"
DESCRIPTION = "Every file has the checksum in its name. Restore one that has not, or move it out of the home."


class LedgerNode(Node):
    def __init__(self) -> None:
        self.name, self.assets, self.parents = LEDGER, [LEDGER], ["congresses"]

    def _made(self, history: History) -> Made:
        """Today's entry is no part of it, so a release makes nothing stale."""
        found: dict[str, list[str]] = {}
        for entry in entries_to_score(history.home):
            found.setdefault(str(entry.congress), []).append(short_checksum(entry.path))
        parts = {congress: fingerprint(checksums) for congress, checksums in found.items()}
        made_from = {"congresses": history.mart("congresses").version, "its entries": fingerprint(parts)}
        return Made(fingerprint(parts), made_from, parts)

    def _check(self, history: History) -> CheckResult:
        root = history.home.root
        damaged = [str(entry.path.relative_to(root)) for entry in entries(history.home) if not entry.is_sound]
        return CheckResult(LEDGER, CHECK, DESCRIPTION, not damaged, False, len(damaged), damaged[:EXAMPLES])

    def behind(self, history: History) -> Stale:
        reason = why_stale(history.of(LEDGER).get(None), self._made(history).made_from)
        if not reason and saved_checks(history.home.results, LEDGER) != [self._check(history)]:
            reason = "its check came out differently"
        return {None: reason} if reason else {}

    def definition(self, partitions: dg.StaticPartitionsDefinition) -> dg.AssetsDefinition:
        @dg.asset(
            deps=self.parents,
            group_name="evaluation",
            kinds={"file"},
            code_version="files as published",
            check_specs=[dg.AssetCheckSpec(CHECK, asset=LEDGER, description=DESCRIPTION)],
        )
        def ledger(context: dg.AssetExecutionContext, platform: Platform) -> Iterator[Any]:
            """The forecasts published before the data's last day. This only reads them; `release` adds to them."""
            home, history = platform.home, read_history(platform.home, context.instance)
            with working_on(home, LEDGER):
                made, result, held = self._made(history), self._check(history), entries(home)
                save_checks(home.results, LEDGER, [result])
            metadata = {"entries": len(held), "bytes": sum(entry.path.stat().st_size for entry in held)}
            with materializing(context, history, LEDGER, {None: made}, {None: metadata}) as version:
                yield dg.MaterializeResult(data_version=version)
            yield from check_events(context, [result])

        return ledger
