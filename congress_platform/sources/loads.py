"""The record of what each raw partition was made from."""

from dataclasses import dataclass, field, fields
from pathlib import Path

from congress_platform.core.files import is_whole_parquet, read_json

MANIFEST = "load.json"


@dataclass(frozen=True)
class Load:
    source: str
    partition: str
    files: list[str]
    """The archive's files. With none, the source is absent for this partition."""
    tables: dict[str, str]
    """Checksums of the Parquet files."""
    rows: dict[str, int]
    loaded_at: str
    groups: dict[str, int] = field(default_factory=dict)
    """Rows for each of the source's groups, such as `bills hjres`."""
    parser: str = ""
    """The version of the code that read the files."""

    def is_whole(self, raw: Path) -> bool:
        return all(
            is_whole_parquet(raw / self.source / self.partition / f"{name}.parquet") for name in self.tables
        )

    @property
    def absent(self) -> bool:
        return not self.files

    @property
    def total_rows(self) -> int:
        return sum(count for table, count in self.rows.items() if table != "set_aside")


def read_load(folder: Path) -> Load | None:
    saved = read_json(folder / MANIFEST)
    return (
        Load(**{part.name: saved[part.name] for part in fields(Load) if part.name in saved})
        if saved
        else None
    )


def all_loads(raw: Path, source: str = "*") -> list[Load]:
    folders = sorted(
        raw.glob(f"{source}/[!.]*"), key=lambda path: (path.parent.name, len(path.name), path.name)
    )
    return [load for folder in folders if (load := read_load(folder))]
