"""`congress status`."""

import warnings
from dataclasses import asdict
from typing import Any

from congress_platform.core.check_results import latest_checks
from congress_platform.core.database import memory_database, read_parquet
from congress_platform.core.errors import DamagedFile, UserError
from congress_platform.core.files import read_json
from congress_platform.core.home import Home
from congress_platform.sources.loads import all_loads
from congress_platform.warehouse.ledger import entries
from congress_platform.warehouse.state import CONGRESSES, source_states
from congress_platform.warehouse.tables import published, records, release_record


def gather(home: Home) -> dict[str, Any]:
    loads = all_loads(home.raw)
    state: dict[str, Any] = {
        "home": home.root,
        "archive": home.archive,
        "is_simulated": home.simulated,
        "published_at": release_record(home).get("published_at"),
        "failure": read_json(home.failure),
        "congresses": [],
        "sources": source_states(home),
        "set_aside": [],
        "checks": [asdict(result) for result in latest_checks(home)],
    }
    damage = [entry.damage for entry in entries(home) if not entry.is_sound]
    if home.release.exists():
        try:
            with published(home, ledger=False) as database:
                state["congresses"] = records(database, CONGRESSES)
        except UserError as error:
            damage.append(str(error))
    for message in damage:
        warnings.warn(message, DamagedFile, stacklevel=1)
    if paths := [
        home.raw / load.source / load.partition / "set_aside.parquet"
        for load in loads
        if load.rows["set_aside"] and load.is_whole(home.raw)
    ]:
        with memory_database() as database:
            read_parquet(database, paths).create_view("set_aside")
            state["set_aside"] = records(database, "from set_aside order by all")
    return state
