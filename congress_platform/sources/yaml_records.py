"""The YAML files of unitedstates/congress-legislators."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import yaml

from congress_platform.core.errors import UserError
from congress_platform.sources.archive import contents
from congress_platform.sources.base import Rows
from congress_platform.sources.sink import Sink


def load(path: Path, kind: type) -> Any:
    """Every scalar stays text, so that an id such as 00172 is not taken for an octal number."""
    _, data = next(contents(path))
    try:
        loaded = yaml.load(data, yaml.CBaseLoader)
    except yaml.YAMLError as error:
        raise UserError(f"{path} is not valid YAML: {' '.join(str(error).split())}") from None
    if not isinstance(loaded, kind):
        raise UserError(f"{path} does not hold a {'list' if kind is list else 'mapping'} of records.")
    return _without_nulls(loaded)


def _without_nulls(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _without_nulls(item) for key, item in value.items() if item not in ("", "~", "null")}
    return [_without_nulls(item) for item in value] if isinstance(value, list) else value


def read_list(paths: list[Path], sink: Sink, parse: Callable[[Any, str], Rows]) -> None:
    for path in paths:
        file = sink.name(path)
        for number, entry in enumerate(load(path, list), 1):
            sink.add(file, file, f"entry {number}", parse, entry, file)
