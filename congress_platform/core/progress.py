"""Where long work says how far it is. The command line listens; under Dagster's UI nobody needs to."""

from typing import Protocol


class Listener(Protocol):
    def begin(self, label: str) -> None: ...

    def report(self, detail: str, done: int, total: int) -> None: ...


OVERHEAD = "Dagster"  # the label for the time between pieces of work
listeners: list[Listener] = []


def begin(label: str) -> None:
    for listener in listeners:
        listener.begin(label)


def report(detail: str, done: int, total: int) -> None:
    for listener in listeners:
        listener.report(detail, done, total)
