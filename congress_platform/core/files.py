"""Checksums, and writes that a crash cannot leave half done."""

import hashlib
import json
import os
import shutil
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from itertools import dropwhile
from pathlib import Path
from typing import Any

PACKAGE = Path(__file__).parents[1]


def checksum(path: Path) -> str:
    """SHA-256. A process reads an untouched file only once."""
    stat = path.stat()
    return _checksum(path, (stat.st_ino, stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns))


@lru_cache(maxsize=16384)
def _checksum(path: Path, _version: tuple[int, ...]) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def fingerprint(*parts: object) -> str:
    """A short name for plain values: equal values give equal names."""
    return hashlib.sha256(json.dumps(parts, sort_keys=True, default=str).encode()).hexdigest()[:24]


@contextmanager
def replacing(path: Path, durable: bool = False) -> Iterator[Path]:
    """A scratch path that takes the place of `path` if the block ends well.

    `durable` is for what cannot be made again: it reaches the disk first, so that a power cut cannot empty it.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    scratch = path.with_name(f".{path.name}.part")
    try:
        yield scratch
        if durable:
            with scratch.open("rb") as file:
                os.fsync(file.fileno())
        scratch.replace(path)
    finally:
        scratch.unlink(missing_ok=True)


@contextmanager
def replacing_folder(link: Path, store: Path, keep: int = 1) -> Iterator[Path]:
    """A new folder in `store` that the symbolic link `link` points at, in one step, if the block ends well.

    `keep` counts it and the folders before it that stay, for readers who are in the middle of one.
    """
    previous = link.resolve().name
    folder = store / uuid.uuid4().hex[:12]
    folder.mkdir(parents=True)
    try:
        yield folder
    except BaseException:
        shutil.rmtree(folder, ignore_errors=True)
        raise
    point(link, folder)
    others = sorted({*store.iterdir()} - {folder}, key=lambda path: path.stat().st_mtime_ns, reverse=True)
    # What is newer than the folder that was in use is a killed run's.
    kept = list(dropwhile(lambda path: path.name != previous, others))[: keep - 1]
    for old in {*others} - {*kept}:
        shutil.rmtree(old, ignore_errors=True)


def point(link: Path, target: Path) -> None:
    """Make `link` a relative symbolic link to `target`. A copy of the home may have made a folder of it."""
    aside = link.with_name(f".{link.name}.copy")
    with replacing(link) as scratch:
        scratch.unlink(missing_ok=True)
        scratch.symlink_to(os.path.relpath(target, link.parent))
        if is_plain_folder(link):
            shutil.rmtree(aside, ignore_errors=True)
            link.rename(aside)
    shutil.rmtree(aside, ignore_errors=True)


def link_or_copy(source: Path | str, path: Path | str) -> None:
    try:
        os.link(source, path)
    except OSError:  # a file system without hard links
        shutil.copy2(source, path)


def is_plain_folder(path: Path) -> bool:
    return path.is_dir() and not path.is_symlink()


def is_whole_parquet(path: Path) -> bool:
    """False for a file that is missing, empty or cut short."""
    try:
        with path.open("rb") as file:
            file.seek(-4, os.SEEK_END)
            return file.read() == b"PAR1"
    except OSError:
        return False


def write_json(path: Path, value: object, durable: bool = False) -> None:
    with replacing(path, durable) as scratch:
        scratch.write_text(json.dumps(value, indent=1, default=str), encoding="utf-8")


def read_json(path: Path, missing: Any = None) -> Any:
    """For what a run can make again: a damaged file is as good as none."""
    try:
        return json.loads(path.read_bytes())
    except FileNotFoundError, ValueError:
        return missing
