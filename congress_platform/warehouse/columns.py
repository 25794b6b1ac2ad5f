"""What the columns of raw, staging and intermediate tables mean. A mart's columns are described in its YAML."""

from functools import cache
from pathlib import Path

import yaml


@cache
def _descriptions() -> dict[str, str]:
    return yaml.load(Path(__file__).with_suffix(".yml").read_bytes(), yaml.CBaseLoader)


def describe_column(name: str) -> str | None:
    return _descriptions().get(name)
