"""How checks came out, kept as files so that `status` and publication need neither Dagster nor the engines."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass, field
from pathlib import Path

from congress_platform.core.files import read_json, write_json
from congress_platform.core.home import Home

EXAMPLES = 20


@dataclass(frozen=True)
class CheckResult:
    asset: str
    name: str
    description: str
    passed: bool
    blocking: bool
    failures: int = 0
    examples: list[str] = field(default_factory=list)
    """The first offending rows, by their ids."""

    @property
    def blocks(self) -> bool:
        return self.blocking and not self.passed

    def summary(self) -> str:
        shown = "; ".join(self.examples[:3]) + ("; ..." if self.failures > 3 else "")
        return f"{self.asset}: {self.name} failed on {self.failures:,} ({shown}). {self.description}"


def _path(work: Path, name: str) -> Path:
    return work / "checks" / f"{name.replace('/', '.')}.json"


def save_checks(work: Path, name: str, results: Iterable[CheckResult]) -> None:
    write_json(_path(work, name), [asdict(result) for result in results])


def forget_checks(work: Path, name: str) -> None:
    """Before new data is stored, so that a run killed before its checks leaves no verdict on the old."""
    _path(work, name).unlink(missing_ok=True)


def saved_checks(work: Path, name: str) -> list[CheckResult] | None:
    saved = read_json(_path(work, name))
    return None if saved is None else [CheckResult(**result) for result in saved]


def latest_checks(home: Home) -> list[CheckResult]:
    """The last outcome of every check: on the shared layers, and on the results of this home's day."""
    paths = [*(home.work / "checks").glob("*.json"), *(home.results / "checks").glob("*.json")]
    results = [CheckResult(**saved) for path in paths for saved in read_json(path, [])]
    return sorted(results, key=lambda result: (result.asset, result.name))
