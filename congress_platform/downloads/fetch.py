"""Fetching one file: asked for only if changed, retried within bounds, and put in place only when whole."""

import shutil
import time
from dataclasses import dataclass
from email.utils import parsedate_to_datetime
from importlib.metadata import version
from pathlib import Path
from typing import Any, Literal

import httpx

from congress_platform.core import progress
from congress_platform.core.congresses import timestamp
from congress_platform.core.errors import UserError
from congress_platform.core.files import checksum, read_json, replacing, write_json
from congress_platform.downloads.publishers import CURRENT_ROSTER, Download
from congress_platform.downloads.validation import CutShort, Wrong, is_web_page, validate
from congress_platform.sources.download_records import FOLDER, record_path

MAX_DOWNLOAD_BYTES = 4 * 2**30
ATTEMPTS = 4
FIRST_WAIT = 1.0
LONGEST_WAIT = 120.0  # a server that asks for more is left alone until the next run
LONGEST_DOWNLOAD = 3600.0
TIMEOUT = httpx.Timeout(60, connect=15)
SHRUNK = 0.8


@dataclass(frozen=True)
class Fetched:
    file: str
    state: Literal["downloaded", "unchanged", "unpublished", "failed"]
    reason: str = ""


class Missing(Exception):
    """The publisher has no such file."""


class Unfinished(Exception):
    """The publisher is still putting it together."""


class Refused(Exception):
    """This attempt failed."""

    def __init__(self, reason: str, again: bool = True, wait: float | None = None) -> None:
        super().__init__(reason)
        self.again, self.wait = again, wait


class Fetcher:
    def __init__(self, archive: Path, allow_shrink: bool = False, raw: Path | None = None) -> None:
        self.archive, self.allow_shrink, self.raw = archive, allow_shrink, raw
        self.given_up: dict[str, str] = {}
        agent = f"congress_platform/{version('congress-platform')} (a data platform for the public record of Congress)"
        self.client = httpx.Client(
            headers={"User-Agent": agent}, timeout=TIMEOUT, follow_redirects=True, max_redirects=5
        )

    def close(self) -> None:
        self.client.close()

    def fetch(self, download: Download) -> Fetched:
        path = self.archive / download.file
        if download.never_changes and self._is_sound(download, path):
            return Fetched(download.file, "unchanged")
        try:
            host = httpx.URL(download.url).netloc.decode()
        except httpx.InvalidURL as error:
            raise UserError(f"{download.url} is not an address: {error}") from None
        reason = self.given_up.get(host, "")
        for attempt in range(0 if reason else ATTEMPTS):
            wait = FIRST_WAIT * 2**attempt
            try:
                return Fetched(download.file, self._attempt(download, path))
            except Missing as missing:
                if path.exists() or not download.has_just_begun:
                    return Fetched(download.file, "failed", f"{host} {missing}")
                self._record(download, {"sha256": None})
                return Fetched(download.file, "unpublished", f"{host} {missing}")
            except Unfinished as unfinished:
                return Fetched(download.file, "unpublished", f"{host} {unfinished}")
            except Refused as refusal:
                reason, wait = f"{host} {refusal}", wait if refusal.wait is None else refusal.wait
                host_is_out = refusal.wait is not None
                if not refusal.again or wait > LONGEST_WAIT:
                    break
            except httpx.RequestError as error:
                host_is_out = isinstance(
                    error, httpx.ConnectError | httpx.TimeoutException | httpx.ProxyError
                )
                reason = (
                    f"{host} {'cannot be reached' if host_is_out else 'broke off'} "
                    f"({error or type(error).__name__})"
                )
            if attempt + 1 < ATTEMPTS:
                time.sleep(wait)
        if host not in self.given_up and host_is_out:
            self.given_up[host] = reason
        return Fetched(download.file, "failed", reason)

    def _is_sound(self, download: Download, path: Path) -> bool:
        """Of a file that is never asked for again. One that is not is moved aside, so that it stops no run."""
        if not path.exists():
            return False
        record = read_json(record_path(self.archive, download.file), {})
        if record.get("sha256") != checksum(path):
            record = {"sha256": checksum(path)}
        if not record.get("is_valid"):
            try:
                validate(download, path, self.archive)
            except Wrong:
                self._keep_copy(download, path)
                path.unlink()
                return False
            write_json(record_path(self.archive, download.file), record | {"is_valid": True})
        return True

    def _keep_copy(self, download: Download, path: Path) -> None:
        with replacing(self.archive / FOLDER / "replaced" / f"{download.file}.{checksum(path)[:8]}") as kept:
            shutil.copyfile(path, kept)

    def _attempt(self, download: Download, path: Path) -> Literal["downloaded", "unchanged"]:
        record = read_json(record_path(self.archive, download.file), {})
        held = checksum(path) if path.exists() else None
        if held is None or (record.get("sha256"), record.get("url")) != (held, download.url):
            record = {}
        conditions = {"If-None-Match": record.get("etag"), "If-Modified-Since": record.get("last_modified")}
        with self.client.stream(
            "GET", download.url, headers={k: v for k, v in conditions.items() if v}
        ) as response:
            if response.status_code == httpx.codes.NOT_MODIFIED and record:
                self._record(download, record)
                return "unchanged"
            _require_success(response)
            with replacing(path, durable=True) as scratch:
                _save(response, scratch, path.name)
                size, digest = scratch.stat().st_size, checksum(scratch)
                if digest != held or not record.get("is_valid"):
                    self._require_valid(download, scratch, is_first=held is None)
                if held and size < SHRUNK * path.stat().st_size:
                    self._keep_copy(download, path)
        validators = {
            "etag": response.headers.get("etag"),
            "last_modified": response.headers.get("last-modified"),
        }
        self._record(
            download,
            {"downloaded_at": timestamp(), "size": size, "sha256": digest, "is_valid": True, **validators},
        )
        return "unchanged" if digest == held else "downloaded"

    def _require_valid(self, download: Download, scratch: Path, is_first: bool) -> None:
        if is_web_page(scratch):  # govinfo sends a missing file to an error page that answers 200
            raise (Missing if download.has_just_begun and is_first else Refused)("sent a web page instead")
        try:
            validate(download, scratch, self.archive, self.allow_shrink, self.raw)
        except Wrong as wrong:
            is_being_filled = download.file == CURRENT_ROSTER and download.has_just_begun
            if is_being_filled and not isinstance(wrong, CutShort):
                raise Unfinished(f"has no whole roster yet: {wrong}") from None
            raise Refused(f"sent a bad file: {wrong}") from None

    def _record(self, download: Download, record: dict[str, Any]) -> None:
        write_json(
            record_path(self.archive, download.file),
            {**record, "url": download.url, "checked_at": timestamp()},
        )


def _require_success(response: httpx.Response) -> None:
    status = response.status_code
    if status in (404, 410):
        raise Missing(f"answered {status}")
    if status != 200:
        wait = retry_after(response.headers.get("retry-after"))
        raise Refused(f"answered {status}", again=status in (408, 429) or status >= 500, wait=wait)


def retry_after(header: str | None) -> float | None:
    """Seconds to wait, from either form of the header."""
    if header is None:
        return None
    try:
        return (
            float(header)
            if header.isdecimal()
            else max(0.0, parsedate_to_datetime(header).timestamp() - time.time())
        )
    except ValueError:
        return None


def _save(response: httpx.Response, scratch: Path, name: str) -> None:
    """httpx raises if the body ends short of its declared length."""
    declared, written, deadline = (
        int(response.headers.get("content-length", 0)),
        0,
        time.monotonic() + LONGEST_DOWNLOAD,
    )
    with scratch.open("wb") as file:
        for chunk in response.iter_bytes():
            written += file.write(chunk)
            if max(written, declared) > MAX_DOWNLOAD_BYTES:
                raise Refused(f"sent more than the limit of {MAX_DOWNLOAD_BYTES:,} bytes", again=False)
            if time.monotonic() > deadline:
                raise Refused("took more than an hour", again=False)
            progress.report(f"{name} {written / 2**20:.0f} MB", response.num_bytes_downloaded, declared)
