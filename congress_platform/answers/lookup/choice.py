"""One of several that fit, or an error that lists them."""

from collections.abc import Sequence

from congress_platform.core.errors import Ambiguous

CANDIDATES_SHOWN = 8


def only(typed: str, what: str, labels: Sequence[str]) -> str:
    """Each label begins with an id."""
    ids = [label.split()[0] for label in labels]
    if len(ids) == 1:
        return ids[0]
    more = f"; and {len(ids) - CANDIDATES_SHOWN:,} more" if len(ids) > CANDIDATES_SHOWN else ""
    raise Ambiguous(
        f"{typed!r} fits {len(ids):,} {what}: {'; '.join(labels[:CANDIDATES_SHOWN])}{more}. Give the id.", ids
    )
