"""`congress export`: a replication set, as a Frictionless data package."""

import importlib.metadata
import shutil
import uuid
from pathlib import Path
from typing import Any

import duckdb

from congress_platform.answers import cases
from congress_platform.answers.formats import write_csv
from congress_platform.core.congresses import FIRST_REPORTED
from congress_platform.core.errors import UserError
from congress_platform.core.files import checksum, write_json
from congress_platform.core.home import SIMULATED_NOTICE, Home
from congress_platform.tables.glossary import COLUMNS
from congress_platform.warehouse.tables import published, records, release_record

FEATURES = """
    select bill_id, congress, bill_type, introduced_on, title, sponsor_id, party, state, committee_ids, has_roster,
        context.* exclude (bill_id, congress, is_simulated), words.* exclude (bill_id, congress, is_simulated)
    from bill_metadata join bill_context as context using (bill_id, congress)
    join bill_text_features as words using (bill_id, congress)
"""
# Name: query, key and description.
FILES = {
    "bill_features": (
        FEATURES,
        "bill_id",
        "One row per measure: what was known on the day of its introduction. "
        "The first Congress's word scores come from its own other bills, so use it for training only.",
    ),
    "bill_labels": (
        cases.BILL_LABELS,
        "bill_id",
        "One row per measure: its split, and its outcomes, which are null until its Congress has ended.",
    ),
    "bill_predictions": (
        cases.BILL_PREDICTIONS,
        "bill_id, target",
        "One row per measure and target: our chance at introduction, from earlier Congresses, and the base rate.",
    ),
    "vote_labels": (
        cases.VOTE_LABELS,
        "roll_call_id, legislator_id",
        "One row per yea or nay on passage or cloture that we forecast.",
    ),
    "vote_predictions": (
        cases.VOTE_PREDICTIONS,
        "roll_call_id, legislator_id",
        "One row per such vote: our chance of a yea as of the day before, and the party rule's.",
    ),
}
OWN_COLUMNS = {
    "split": f"`design` before the {FIRST_REPORTED}th Congress, where our choices were made; `report` from then on; "
    "`open` until the Congress has ended. Train on earlier Congresses than the one that you predict.",
    "baseline": "The baseline's chance.",
    "can_become_law": "Whether it is a bill or joint resolution.",
    "enacted": "Whether it became law under its own number; null while open, and for a measure that cannot.",
    "enacted_any": "Whether its text became law by any route; null where too many laws' texts are absent.",
}
TYPES = {"VARCHAR": "string", "BOOLEAN": "boolean", "DATE": "date", "DOUBLE": "number", "FLOAT": "number"}
SOURCES = {
    "Bill records and texts: the Library of Congress and GPO (public domain)": "https://www.govinfo.gov/bulkdata",
    "Earlier bills and roll calls: GovTrack and the unitedstates project": "https://github.com/unitedstates/congress",
    "Roll calls: Lewis, Poole, Rosenthal, Boche, Rudkin and Sonnet, Voteview": "https://voteview.com",
    "Legislators and rosters: the unitedstates project (CC0)": "https://github.com/unitedstates/congress-legislators",
    "Committee assignments: Charles Stewart III and Jonathan Woon": "https://web.mit.edu/cstewart/www/data",
    "Campaign money: the Federal Election Commission (public domain)": "https://www.fec.gov",
}


def _resource(
    database: duckdb.DuckDBPyConnection, name: str, path: Path, is_simulated: bool
) -> dict[str, Any]:
    query, key, description = FILES[name]
    rows = database.sql(f"select *, {is_simulated} as is_simulated from ({query}) order by {key}")
    fields = [
        {
            "name": column,
            "type": TYPES.get(str(kind), "integer"),
            "description": OWN_COLUMNS.get(column) or COLUMNS[column][1],
        }
        for column, kind in zip(rows.columns, rows.types, strict=True)
    ]
    if path.suffix == ".parquet":
        rows.write_parquet(str(path), compression="zstd")
    elif "title" in rows.columns:  # a spreadsheet must not take one for a formula
        rows.select(r"* replace (regexp_replace(title, '^([-=+@\t\r])', '''\1') as title)").write_csv(
            str(path)
        )
    else:
        rows.write_csv(str(path))
    return {
        "name": name,
        "path": path.name,
        "description": description,
        "format": path.suffix[1:],
        "bytes": path.stat().st_size,
        "hash": f"sha256:{checksum(path)}",
        "schema": {"fields": fields, "primaryKey": key.split(", ")},
    }


def _write_package(home: Home, folder: Path, file_format: str) -> dict[str, Any]:
    with published(home, ledger=False) as database:
        through = records(database, "select congress, complete_through from congresses order by 1")
        resources = [
            _resource(database, name, folder / f"{name}.{file_format}", home.simulated) for name in FILES
        ]
    package = {
        "name": "congress-platform-replication",
        "title": "Features, labels, splits and predictions for bills and votes of the US Congress",
        "description": SIMULATED_NOTICE
        if home.simulated
        else "No feature or prediction uses a later day's facts.",
        "version": importlib.metadata.version("congress-platform"),
        "released_at": release_record(home).get("published_at"),
        "complete_through": {row["congress"]: row["complete_through"] for row in through},
        "is_simulated": home.simulated,
        "sources": []
        if home.simulated
        else [{"title": title, "path": path} for title, path in SOURCES.items()],
        "resources": resources,
    }
    write_json(folder / "datapackage.json", package)
    with (folder / "codebook.csv").open("w", encoding="utf-8", newline="") as file:
        columns = (
            [part["name"], *field.values()] for part in resources for field in part["schema"]["fields"]
        )
        write_csv(file, ["file", "column", "type", "description"], columns)
    sums = "".join(f"{checksum(path)}  {path.name}\n" for path in sorted(folder.iterdir()))
    (folder / "SHA256SUMS").write_text(sums, encoding="utf-8")
    return package


def export(home: Home, folder: Path, file_format: str = "parquet") -> dict[str, Any]:
    """The folder appears whole or not at all, and nothing is overwritten."""
    folder = folder.expanduser().resolve()
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise UserError(f"{folder} exists and is not an empty folder: name another.")
    scratch = folder.with_name(f".{folder.name}.{uuid.uuid4().hex[:8]}")
    scratch.mkdir(parents=True)
    try:
        package = _write_package(home, scratch, str(file_format))
        names = sorted(path.name for path in scratch.iterdir())
        if folder.exists():  # it may be the user's working directory, so it stays
            for name in names:
                (scratch / name).rename(folder / name)
        else:
            scratch.rename(folder)
    finally:
        shutil.rmtree(scratch, ignore_errors=True)
    return {"folder": folder, "version": package["version"], "files": names}
