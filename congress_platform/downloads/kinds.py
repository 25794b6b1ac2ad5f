"""Whether a downloaded file is whole and of the kind that its name says."""

import re
from pathlib import Path

import yaml

from congress_platform.core.errors import UserError
from congress_platform.sources.archive import zip_members

OLE_SIGNATURE = bytes.fromhex("d0cf11e0a1b11ae1")


def is_web_page(path: Path) -> bool:
    with path.open("rb") as file:
        return (
            re.search(rb"(?i)^\W*(\?xml[^>]*>\W*)?(!doctype html|html|head|body)\b", file.read(400))
            is not None
        )


def fault(path: Path, suffix: str) -> str | None:
    """What is wrong with the file, if anything."""
    if suffix == ".zip":
        try:
            return None if sum(1 for _ in zip_members(path)) else "an empty zip"
        except UserError as error:
            return str(error).replace(str(path), "it")
    data = path.read_bytes()
    if suffix == ".xls":
        return None if data.startswith(OLE_SIGNATURE) else "not an Excel workbook"
    if suffix == ".csv":
        header, last = data.partition(b"\n")[0], data.rstrip().rpartition(b"\n")[2]
        if b"congress" not in header.lower():
            return "not a Voteview table"
        return (
            None if data.endswith(b"\n") or last.count(b",") >= header.count(b",") else "cut off within a row"
        )
    try:
        return (
            None
            if isinstance(yaml.load(data, yaml.CBaseLoader), list | dict)
            else "not a YAML list or mapping"
        )
    except yaml.YAMLError:
        return "not valid YAML"
