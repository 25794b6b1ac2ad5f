"""Committees and subcommittees, from unitedstates/congress-legislators."""

from pathlib import Path
from typing import Any

from congress_platform.sources.archive import files_under
from congress_platform.sources.base import Rows, Source, schema, text
from congress_platform.sources.sink import Sink
from congress_platform.sources.yaml_records import read_list


def parse_committee(committee: dict[str, Any], file: str) -> Rows:
    code = text(committee["thomas_id"])
    former_names = list(dict.fromkeys(text(name) for name in committee.get("names", {}).values()))
    return {
        "committees": [
            (file, code, text(committee["name"]), former_names),
            *(
                (file, f"{code}{sub['thomas_id']}", text(sub["name"]), [])
                for sub in committee.get("subcommittees", [])
            ),
        ]
    }


def find(archive: Path, _partition: str) -> list[Path]:
    return files_under([archive / "committees"], r"^(?!.*membership)[^/]*\.ya?ml$")


def parse(paths: list[Path], sink: Sink) -> None:
    read_list(paths, sink, parse_committee)


SOURCE = Source(
    "committees",
    "Committees and subcommittees: one row for each in each file.",
    "whole",
    {"committees": schema("file committee_id name former_names:strs")},
    find,
    parse,
    files="committees/*.yaml",
    credit="The unitedstates project (congress-legislators); CC0",
    groups={"committees": "if(length(committee_id) = 4, file, null)"},
)
