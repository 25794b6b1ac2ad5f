"""What search reads, in the commands and on the site."""

from typing import Annotated

from congress_platform.answers.lookup import index
from congress_platform.defs.inputs import Frame, Marts
from congress_platform.defs.table_assets import table_asset
from congress_platform.tables import search
from congress_platform.timeline.record import Record


@table_asset(search.BILL_NAMES, search.SEARCH_WORDS)
def bill_names(congress: int, record: Annotated[Record, Marts(*index.MARTS)]) -> tuple[Frame, Frame] | None:
    return index.search_tables(record)
