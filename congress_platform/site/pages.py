"""The report: a few static pages that open from disk, with no server and no network."""

import shutil
from pathlib import Path

from jinja2 import Environment, PackageLoader, StrictUndefined

from congress_platform.answers.formats import percent
from congress_platform.core.congresses import ordinal
from congress_platform.core.database import read_parquet
from congress_platform.core.home import SIMULATED_NOTICE, Home
from congress_platform.site import exports, members, papers, provenance, track_record
from congress_platform.site.blocks import Facts
from congress_platform.timeline.record import Record, Scope
from congress_platform.warehouse.ledger import entries_to_score
from congress_platform.warehouse.project import mart_names
from congress_platform.warehouse.state import CONGRESSES, notes, set_aside

ASSETS = (Path(__file__).parent / "static", Path(__file__).parent / "templates")
PAGES = {
    "index": "Bills",
    "members": "Members",
    "networks": "Networks",
    "record": "Track record",
    "papers": "The papers",
    "data": "The data",
}
HISTORY_FILES = 45


def write_report(home: Home, tables: dict[str, list[Path]], folder: Path) -> None:
    """From the files of each table that a release would hold."""
    marts = tuple(mart_names()) if home.as_of else ()
    database = Record(Scope(home.marts, marts, day=home.as_of)).database
    for name in tables.keys() - marts:
        read_parquet(database, tables[name]).create_view(name)
    past = [entry.path for entry in entries_to_score(home)][-HISTORY_FILES:]
    read_parquet(database, past or tables["bill_forecasts"]).create_view("past_forecasts")
    database.register("set_aside", set_aside(home))
    facts = Facts(database)
    bills, congresses = exports.write_bills(facts, folder), facts.rows(CONGRESSES)
    exports.write_members(facts, folder)
    contents = {
        "index": [],
        "members": members.score_sections(facts),
        "networks": members.network_sections(facts),
        "record": track_record.sections(facts),
        "papers": papers.sections(facts, home.simulated),
        "data": provenance.sections(facts, home),
    }
    templates = Environment(
        loader=PackageLoader(__package__), autoescape=True, undefined=StrictUndefined, trim_blocks=True
    )
    templates.filters |= {"percent": percent, "ordinal": ordinal}
    shared = {
        "pages": PAGES,
        "notice": SIMULATED_NOTICE if home.simulated else "",
        "through": congresses[-1]["complete_through"] if congresses else None,
        "notes": notes(congresses),
        "congresses": sorted({bill["congress"] for bill in bills}),
        "movers": exports.movers(facts),
    }
    for name, sections in contents.items():
        template = templates.select_template([f"{name}.html", "page.html"])
        (folder / f"{name}.html").write_text(
            template.render(name=name, sections=sections, **shared), encoding="utf-8"
        )
    for number, chart in enumerate(track_record.headline(facts)):
        if any(chart.series.values()):
            (folder / f"headline-{number}.svg").write_text(chart.picture(), encoding="utf-8")
    shutil.copytree(ASSETS[0], folder, dirs_exist_ok=True, copy_function=shutil.copyfile)
    folder.chmod(0o755)  # copytree gives it the installation's mode, which may be read-only
