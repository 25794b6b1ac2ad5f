"""Matching one Congress's texts, and ten times as much text. `matching HOME COPIES` measures one in a new process."""

import resource
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import pandas as pd

from congress_platform.core.home import Home
from congress_platform.core.libraries import prepare_libraries
from congress_platform.features.routes.overlaps import MARTS, VERSIONS, match_texts, read_texts, text_overlaps
from congress_platform.timeline.record import Record, Scope

LARGEST = """select congress from (from bill_texts union all by name from later_texts)
    group by 1 order by sum(strlen(body)) desc limit 1"""


def respelt(text: bytes, shift: int) -> bytes:
    """With the eighth and later letters of each word shifted, so that copies are about different things."""
    letters = np.frombuffer(text, np.uint8).copy()
    is_letter = (letters >= ord("a")) & (letters <= ord("z"))
    places = np.arange(len(letters))
    is_late = places - np.maximum.accumulate(np.where(is_letter, -1, places)) > 7
    letters[is_late] = (letters[is_late] - ord("a") + shift) % 26 + ord("a")
    return letters.tobytes()


def seconds_for_copies(record: Record, congress: int, copies: int) -> float:
    versions = record.query(VERSIONS, congress)
    texts = [
        (number * copies + copy, respelt(text, copy + 1))
        for number, text in read_texts(record, congress, versions)
        for copy in range(copies)
    ]
    many = versions.loc[versions.index.repeat(copies)].reset_index(drop=True)
    suffixes = pd.Series(many.index % copies).astype("str")
    many = many.assign(bill_id=many.bill_id + suffixes, version_id=many.version_id + suffixes)

    def handed_over() -> Iterator[tuple[int, bytes]]:
        while texts:
            yield texts.pop()

    began = time.perf_counter()
    match_texts(many, handed_over())
    return time.perf_counter() - began


def matching(_archive: Path, folder: Path) -> None:
    def measured(copies: int) -> list[float]:
        command = [sys.executable, "-m", "benchmarks.matching", str(folder / "home"), str(copies)]
        return list(map(float, subprocess.run(command, capture_output=True, check=True).stdout.split()))

    congress, seconds, peak = measured(0)
    print(
        f"matching Congress {congress:.0f}, which has most text: {seconds:.1f} s, {peak:.1f} GB", flush=True
    )
    (_, once, _), (_, tenfold, _) = measured(1), measured(10)
    print(f"  ten times the text: {tenfold:.0f} s, {tenfold / once:.1f} times as long", flush=True)


if __name__ == "__main__":
    home, copies = Home.at(Path(sys.argv[1])), int(sys.argv[2])
    prepare_libraries(home)
    congress = int(Record(Scope(home.marts, MARTS)).query(LARGEST).congress[0])
    record, began = Record(Scope(home.marts, MARTS, congress - 1, congress)), time.perf_counter()
    if copies:
        seconds = seconds_for_copies(record, congress, copies)
    else:
        text_overlaps(record, congress)
        seconds = time.perf_counter() - began
    print(congress, seconds, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 2**20)
