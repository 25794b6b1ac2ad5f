"""How an asset's function says what it reads. It is handed that and nothing else.

    bill_metadata: Frame                                 the table of that name, for the asset's own Congress
    training_outcomes: Annotated[Frame, Earlier(4)]      for the four Congresses before it; `Earlier()` for all
    title_terms: Annotated[Frame, Through(2)]            for its own and the two before
    timeline: Annotated[Timeline, Marts("bills")]        these marts, for its own Congress
    said: Annotated[list[Entry], Ledger()]               what was published of its own Congress on earlier days

An asset without partitions gets whole tables and marts.
"""

from dataclasses import dataclass

import pandas as pd

Frame = pd.DataFrame
EVERY = 999
LEDGER = "ledger"


@dataclass(frozen=True)
class Through:
    earlier: int = EVERY
    table: str | None = None
    """Where the parameter has another name."""

    def reads(self, congress: int, other: int) -> bool:
        return congress - self.earlier <= other <= congress


@dataclass(frozen=True)
class Earlier(Through):
    def reads(self, congress: int, other: int) -> bool:
        return congress - self.earlier <= other < congress


class Marts:
    """With `earlier`, also so many Congresses before. People and money always come with their past."""

    def __init__(self, *names: str, earlier: int = 0) -> None:
        self.names, self.earlier = tuple(dict.fromkeys(names)), earlier


class Ledger:
    """The ledger's first entry of each day."""


class Together:
    """Several whole tables of one shape, as one frame."""

    def __init__(self, *tables: str) -> None:
        self.tables = tables
