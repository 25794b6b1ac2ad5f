"""The report: a few static pages that open from disk, with no server and no network."""

import shutil
from pathlib import Path

from congress_platform.core.check_results import latest_checks
from congress_platform.core.congresses import ordinal
from congress_platform.core.errors import UserError
from congress_platform.core.files import (
    checksum,
    code_version,
    fingerprint,
    read_json,
    replacing_folder,
    write_json,
)
from congress_platform.core.home import SIMULATED_NOTICE, Home
from congress_platform.results.imports import module_version
from congress_platform.timeline.record import Record
from congress_platform.warehouse.project import mart_names
from congress_platform.publishing.release import set_aside, staged_report, staged_tables
from congress_platform.warehouse.state import CONGRESSES, notes, source_states
from congress_platform.core.database import memory_database, read_parquet
from congress_platform.warehouse.tables import history_folder

PAGES = {
    "index": "Bills",
    "members": "Members",
    "networks": "Networks",
    "record": "Track record",
    "papers": "The papers",
    "data": "The data",
}
HISTORY_FILES = 45


def build_report(home: Home) -> bool:
    """Gives whether anything had to be built."""
    tables = staged_tables(home)
    if missing := [name for name, path in tables.items() if not path.exists()]:
        raise UserError(f"The report needs these assets first: {', '.join(missing[:5])}.")
    code = module_version("report.site"), code_version("report")
    states = [{**state, "parsed_on": None} for state in source_states(home)]
    version = fingerprint(
        code,
        home.as_of,
        [checksum(path) for path in tables.values()],
        latest_checks(home),
        states,
        set_aside(home).to_pylist(),
    )
    stamp = home.results / "report.json"
    if read_json(stamp) == version and staged_report(home).exists():
        return False
    stamp.unlink(missing_ok=True)
    with replacing_folder(staged_report(home), home.results / "reports") as folder:
        _write(home, tables, folder)
    write_json(stamp, version)
    return True


def _write(home: Home, tables: dict[str, Path], folder: Path) -> None:
    from jinja2 import Environment, PackageLoader, StrictUndefined

    from congress_platform.cli.answers import percent
    from congress_platform.site import exports, members, papers, provenance, track_record
    from congress_platform.site.blocks import Facts

    database = Record(home.marts, mart_names(), home.as_of).database if home.as_of else memory_database()
    for name, path in tables.items():
        if not (home.as_of and name in mart_names()):
            read_parquet(database, [path]).create_view(name)
    past = [] if home.as_of else sorted(history_folder(home).glob("*.parquet"))[-HISTORY_FILES:]
    read_parquet(database, past or [tables["bill_forecasts"]]).create_view("past_forecasts")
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
    shutil.copytree(
        Path(__file__).parent / "static", folder, dirs_exist_ok=True, copy_function=shutil.copyfile
    )
    folder.chmod(0o755)  # copytree gives it the installation's mode, which may be read-only
