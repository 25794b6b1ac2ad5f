"""Where long work says how far it is. The command line listens; under Dagster's UI nobody needs to."""

from collections.abc import Callable

Listener = Callable[[str, int, int], None]
listeners: list[Listener] = []


def report(label: str, done: int, total: int) -> None:
    for listener in listeners:
        listener(label, done, total)
