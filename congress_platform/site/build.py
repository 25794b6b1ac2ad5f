"""The site: static files that open from disk or from any web server, and load nothing from outside.

A Congress's pages are folders of their own, each made from the tables that it names, so an ended Congress's are kept.
"""

import shutil
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import duckdb

from congress_platform.core.database import read_parquet
from congress_platform.core.home import Home
from congress_platform.site import (
    bill_data,
    committees,
    congress_page,
    front,
    member_data,
    networks,
    papers,
    provenance,
    rules,
    track_record,
)
from congress_platform.site.blocks import Facts
from congress_platform.site.files import Writer
from congress_platform.timeline.record import Record, Scope
from congress_platform.warehouse.ledger import create_views, entries_to_score
from congress_platform.warehouse.project import mart_names
from congress_platform.warehouse.state import CONGRESSES, set_aside

ASSETS = (Path(__file__).parent / "static", Path(__file__).parent / "templates")
LAST_NIGHTS = 45  # of the ledger, that a history shows; of earlier ones, it shows each month's first
# Pages whose scripts draw them, and the scripts that each needs.
DRAWN = {
    "bills": ("Search bills", "search"),
    "bill": ("A bill", "plot watchlist"),
    "watch": ("Your watchlist", "search watchlist"),
    "members": ("Members", "search"),
    "member": ("A member", "plot"),
}
Files = Mapping[str, Sequence[Path]]


@dataclass(frozen=True)
class Part:
    """One folder for each Congress. It is handed these tables, to that Congress, and no others."""

    name: str
    tables: Sequence[str]
    write: Callable[[Facts, Writer, int], None]

    def folder(self, congress: int) -> str:
        return f"{self.name}-{congress}"

    def files(self, tables: Files, congress: int) -> Files:
        """Of a table with a file for each Congress, only its own; but all earlier laws, for similar bills' fates."""
        first = {name: 0 if name == "law_routes" else congress for name in self.tables}
        return {
            name: [
                path
                for path in tables[name]
                if not path.stem.isdecimal() or first[name] <= int(path.stem) <= congress
            ]
            for name in self.tables
        }


PARTS = (
    Part("bills", bill_data.TABLES, bill_data.write_bills),
    Part("congress", congress_page.TABLES, congress_page.write_congress),
)


def _database(home: Home, tables: Files, files: Files, congress: int | None) -> duckdb.DuckDBPyConnection:
    """A view of each of `files`, and of the ledger. `tables` gives the columns of one that has no file."""
    dated = tuple(name for name in mart_names() if name in files) if home.as_of else ()
    database = Record(Scope(home.marts, dated, day=home.as_of)).database
    for name in files.keys() - dated:
        rows = read_parquet(database, files[name] or tables[name][:1])
        (rows if files[name] else rows.limit(0)).create_view(name)
    said = [entry for entry in entries_to_score(home) if congress in (None, entry.congress)]
    monthly = {(entry.congress, entry.day.year, entry.day.month): entry for entry in reversed(said)}
    create_views(
        database,
        [entry for entry in said if not congress or entry in (*monthly.values(), *said[-LAST_NIGHTS:])],
        tables["bill_forecasts"][0],
    )
    return database


def write_site(
    home: Home, tables: Files, congresses: Sequence[int], folder: Path, kept: Collection[str] = ()
) -> None:
    """From the files of each table that a release would hold. `kept` are the folders that are there already."""
    for part in PARTS:
        for congress in (congress for congress in congresses if part.folder(congress) not in kept):
            with _database(home, tables, part.files(tables, congress), congress) as database:
                part.write(Facts(database), Writer(folder, part.folder(congress), home.simulated), congress)
    with _database(home, tables, tables, None) as database:
        database.register("set_aside", set_aside(home))
        _write_shared(home, Facts(database), congresses, folder)
    shutil.copytree(ASSETS[0], folder, dirs_exist_ok=True, copy_function=shutil.copyfile)
    folder.chmod(0o755)  # copytree gives it the installation's mode, which may be read-only


def _write_shared(home: Home, facts: Facts, congresses: Sequence[int], folder: Path) -> None:
    states = facts.rows(CONGRESSES)
    sitting = next((state for state in reversed(states) if state["bills"]), None)
    writer = Writer(folder, "", home.simulated, sitting["complete_through"] if sitting else None)
    front.write_front(facts, writer, home, states, sitting)
    writer.script("site", rules.site_rules(facts, states, congresses, home.simulated))
    member_data.write_members(facts, writer, congresses)
    committees.write_committees(facts, writer, sitting)
    for name, (title, scripts) in DRAWN.items():
        writer.page(name, title, scripts=["common", *scripts.split(), name])
    writer.page("networks", "Scores and networks", networks.sections(facts, congresses))
    writer.page("record", "Track record", track_record.sections(facts, home.simulated))
    writer.page("papers", "The papers", papers.sections(facts, home.simulated))
    writer.page("data", "The data", provenance.sections(facts, home, states))
    writer.page("404", "There is no page at this address")
    for number, chart in enumerate(track_record.headline(facts)):
        if chart.series:
            (folder / f"headline-{number}.svg").write_text(chart.svg(with_title=True), encoding="utf-8")
