"""Progress on the terminal: a bar while a step works, and a line when a long one ends."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import BarColumn, Progress, SpinnerColumn, TextColumn, TimeElapsedColumn

from congress_platform.answers.formats import printable
from congress_platform.core import progress

WORTH_A_LINE = 1.0
HEARTBEAT = 15.0  # seconds between lines where there is no terminal for a bar


class Display:
    def __init__(self, bar: Progress) -> None:
        self.bar = bar
        self.task = bar.add_task("", total=None)
        self.label = ""
        self.began = self.last_line = time.monotonic()

    def begin(self, label: str) -> None:
        seconds = time.monotonic() - self.began
        if self.label and seconds >= WORTH_A_LINE:
            self._line(f"{self.label:<32}{seconds:7.1f} s")
        self.label, self.began = label, time.monotonic()
        self.bar.remove_task(self.task)
        self.task = self.bar.add_task(label, total=None)

    def report(self, detail: str, done: int, total: int) -> None:
        text = printable(f"{self.label}: {detail}")
        self.bar.update(self.task, description=text, completed=done, total=total or None)
        if (
            not self.bar.console.is_terminal
            and time.monotonic() - max(self.last_line, self.began) > HEARTBEAT
        ):
            self._line(f"{text} ({done / total:.0%})" if total else text)

    def _line(self, text: str) -> None:
        self.last_line = time.monotonic()
        self.bar.console.print(f"  {text}", markup=False, highlight=False, soft_wrap=True)


@contextmanager
def showing_progress() -> Iterator[None]:
    console = Console(stderr=True)
    columns = (
        SpinnerColumn(),
        TextColumn("{task.description}", markup=False),
        BarColumn(),
        TimeElapsedColumn(),
    )
    with Progress(
        *columns, console=console, transient=True, disable=not console.is_terminal, refresh_per_second=4
    ) as bar:
        display = Display(bar)
        progress.listeners.append(display)
        try:
            yield
        finally:
            display.begin("")
            progress.listeners.remove(display)
