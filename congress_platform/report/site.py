"""The report."""

from jinja2 import Environment, PackageLoader, StrictUndefined

from congress_platform.files import replacing_folder
from congress_platform.home import SIMULATED_NOTICE, Home
from congress_platform.results.runner import result_path
from congress_platform.timeline.record import Record
from congress_platform.warehouse.publish import staged_report
from congress_platform.warehouse.tables import memory_database, read_parquet, records


def build_report(home: Home) -> bool:
    with memory_database() as database:
        database.register(
            "bills", Record(home.marts, ["bills"], home.as_of).relation("bills").to_arrow_table()
        )
        for name in ("metrics", "bill_forecasts"):
            read_parquet(database, [result_path(home, name)]).create_view(name)
        scores = records(
            database,
            "from metrics where split like '%:hr' and metric = 'error' and model != 'best' order by task desc, split, model",
        )
        bills = records(
            database,
            "from bill_forecasts join bills using (bill_id) where p_enact < 1 order by p_enact desc, bill_id limit 50",
        )
    pages = Environment(
        loader=PackageLoader("congress_platform.report"), autoescape=True, undefined=StrictUndefined
    )
    with replacing_folder(staged_report(home), home.results / "reports") as folder:
        page = pages.get_template("index.html").render(
            scores=scores, bills=bills, notice=home.simulated and SIMULATED_NOTICE
        )
        (folder / "index.html").write_text(page, encoding="utf-8")
    return True
