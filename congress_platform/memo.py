"""Results kept on disk under a fingerprint of what they were made from. They are data, never pickles."""

import hashlib
import io
import time
import zipfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from congress_platform.files import fingerprint, read_json, replacing, write_json

KEEP_DAYS = 8  # beyond the weekly review


def digest(value: Any) -> Any:
    """Frames and arrays by their content; plain values as they are."""
    if hasattr(value, "iloc"):
        from pandas.util import hash_pandas_object

        return [
            list(getattr(value, "columns", [])),
            digest(hash_pandas_object(value, index=False).to_numpy()),
        ]
    if hasattr(value, "indptr"):
        return [value.shape, digest(value.indptr), digest(value.indices), digest(value.data)]
    if isinstance(value, np.ndarray):
        return (
            value.tolist()
            if value.dtype == object
            else [value.shape, hashlib.sha256(value.tobytes()).hexdigest()]
        )
    return value


@dataclass(frozen=True)
class Memo:
    """Without a folder, everything is computed afresh."""

    folder: Path | None = None
    code: str = ""

    def value(self, compute: Callable[[], Any], *inputs: object) -> Any:
        """`compute()`, which gives plain JSON values and depends on nothing but `inputs` and the code."""
        path = self._path(inputs, "json")
        if path is None:
            return compute()
        if not path.exists():
            write_json(path, compute())
        return read_json(path)

    def arrays(self, compute: Callable[[], dict[str, np.ndarray]], *inputs: object) -> dict[str, np.ndarray]:
        path = self._path(inputs, "npz")
        if path is None:
            return compute()
        if not path.exists():
            buffer = io.BytesIO()
            np.savez(buffer, allow_pickle=False, **compute())
            with replacing(path) as scratch:
                scratch.write_bytes(buffer.getvalue())
        with np.load(path, allow_pickle=False) as saved:
            return dict(saved)

    def frames(self, compute: Callable[[], dict[str, Any]], *inputs: object) -> dict[str, Any]:
        """Named pandas frames, kept as Parquet files in one zip."""
        import pandas as pd

        path = self._path(inputs, "zip")
        if path is None:
            return compute()
        if not path.exists():
            made = compute()
            with replacing(path) as scratch, zipfile.ZipFile(scratch, "w") as zipped:
                for name, frame in made.items():
                    zipped.writestr(name, frame.to_parquet(index=False))
        with zipfile.ZipFile(path) as zipped:
            return {name: pd.read_parquet(io.BytesIO(zipped.read(name))) for name in zipped.namelist()}

    def _path(self, inputs: tuple[object, ...], suffix: str) -> Path | None:
        if self.folder is None:
            return None
        path = self.folder / f"{fingerprint(self.code, [digest(value) for value in inputs])}.{suffix}"
        if path.exists():
            path.touch()
        return path

    def forget_unused(self) -> None:
        for path in self.folder.glob("*") if self.folder else ():
            if path.stat().st_mtime < time.time() - KEEP_DAYS * 86400:
                path.unlink()
