import pyarrow.parquet as pq
import pytest

from congress_platform.sources.catalog import SOURCES
from congress_platform.sources.ingest import ingest


@pytest.fixture
def archive(tmp_path):
    return tmp_path / "archive"


@pytest.fixture
def parse(archive, tmp_path):
    """Ingest a source for the 112th Congress, and give its tables as lists of rows."""

    def run(name):
        load = max(ingest(SOURCES[name], archive, tmp_path / "raw", [112]), key=lambda load: load.partition)
        folder = tmp_path / "raw" / name / load.partition
        return {table: pq.read_table(folder / f"{table}.parquet").to_pylist() for table in load.rows}

    return run
