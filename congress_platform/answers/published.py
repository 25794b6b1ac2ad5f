"""A release as the inputs of a model, so that commands compute features with the code that trained it."""

from collections.abc import Collection

from congress_platform.core.home import Home
from congress_platform.tables.table import Inputs
from congress_platform.timeline.record import Record
from congress_platform.warehouse.tables import published_files


def published_inputs(home: Home, marts: Collection[str]) -> Inputs:
    files = {name: paths[0] for name, paths in published_files(home).items()}
    return Inputs(Record(files["bills"].parent, marts), files)
