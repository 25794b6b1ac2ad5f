"""Finding and reading files in an archive. Zips are read in place: no path inside one reaches the disk."""

import re
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from congress_platform.core.congresses import FIRST, LAST
from congress_platform.core.errors import UserError

MAX_FILE_BYTES = 2**30  # one file, loose or in a zip; the largest real one, a full pas2, is about 150 MB
MAX_EXPANDED_BYTES = 16 * 2**30  # one zip; the largest real one expands to about 1 GB


def is_clutter(name: str) -> bool:
    """Hidden files, and what macOS adds to a zip."""
    return re.search(r"(^|/)(\.[^./]|__MACOSX/)", name) is not None


def files_under(folders: list[Path], pattern: str) -> list[Path]:
    """Files at any depth whose path inside their folder matches, in any letter case."""
    wanted = re.compile(pattern, re.IGNORECASE)
    return [
        path
        for folder in folders
        for path in sorted(folder.rglob("*"))
        if wanted.search(name := path.relative_to(folder).as_posix())
        and not is_clutter(name)
        and path.is_file()
    ]


def congress_folders(archive: Path, kind: str, congress: str) -> list[Path]:
    """Where `bills` or `votes` may be: in the archive's layout, or in a unitedstates/congress `data/` tree."""
    return [archive / kind / congress, archive / congress / kind, archive / "data" / congress / kind]


def congresses_in(archive: Path) -> list[int]:
    """Every Congress for which the archive has bills, text or votes."""
    folders = [
        *(path for kind in ("bills", "text", "votes") for path in archive.glob(f"{kind}/*")),
        *(
            path.parent
            for kind in ("bills", "votes")
            for top in ("", "data/")
            for path in archive.glob(f"{top}*/{kind}")
        ),
    ]
    names = [
        path.name for path in folders if path.is_dir() and any(not is_clutter(p.name) for p in path.iterdir())
    ]
    names += [path.name[1:4] for path in files_under([archive / "voteview"], r"^[HS]\d{3}_rollcalls\.csv$")]
    return sorted({int(name) for name in names if name.isdecimal() and FIRST <= int(name) <= LAST})


def is_zip(path: Path) -> bool:
    return path.suffix.lower() == ".zip"


@dataclass(frozen=True)
class Member:
    """A file in a zip, or under an empty name a loose one. It can be read until the next is asked for."""

    name: str
    size: int
    stamp: str
    """Its size and checksum, which a zip lists without being unpacked."""
    read: Callable[[], bytes]


def members(path: Path, pattern: str = "") -> Iterator[Member]:
    """A zip's members that match, or a loose file itself."""
    if not is_zip(path):
        _check_size(path, path.stat().st_size, MAX_FILE_BYTES)
        data = path.read_bytes()
        yield Member("", len(data), f"{len(data)}:{zlib.crc32(data)}", lambda: data)
        return
    wanted = re.compile(pattern, re.IGNORECASE)
    with _unbroken(path), zipfile.ZipFile(path) as zipped:

        def read(member: zipfile.ZipInfo) -> bytes:
            with _unbroken(path):
                return zipped.read(member)

        # zipfile reads no further than a member's declared size, so the declared sizes can be trusted.
        _check_size(path, sum(member.file_size for member in zipped.infolist()), MAX_EXPANDED_BYTES)
        for member in zipped.infolist():
            if not member.is_dir() and wanted.search(member.filename) and not is_clutter(member.filename):
                _check_size(f"{path}: {member.filename}", size := member.file_size, MAX_FILE_BYTES)
                yield Member(member.filename, size, f"{size}:{member.CRC}", partial(read, member))


def contents(path: Path, pattern: str = "") -> Iterator[tuple[str, bytes]]:
    """Name and bytes of each of `members`."""
    return ((member.name, member.read()) for member in members(path, pattern))


@contextmanager
def _unbroken(path: Path) -> Iterator[None]:
    try:
        yield
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
        raise UserError(f"{path} is a broken zip ({error}): replace it.") from None


def _check_size(name: object, size: int, limit: int) -> None:
    if size > limit:
        raise UserError(f"{name} comes to {size:,} bytes, over the limit of {limit:,}.")
