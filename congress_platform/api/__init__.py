"""The tables as pandas frames, and the commands' answers as dictionaries. Nothing here imports Dagster.

Every function takes `home`, which defaults to `CONGRESS_HOME` or `~/.congress`, and `as_of`, for the results of an
`--as-of` run. Whatever a caller can put right raises `UserError`, or one of its kinds.
"""

from congress_platform.api.answers import (
    bill,
    draft,
    export,
    graph,
    influence,
    member,
    recruit,
    score,
    search,
    status,
    watch,
    whip,
)
from congress_platform.api.frames import query, table, tables
from congress_platform.core.errors import Ambiguous, NotFound, NotPublished, UserError

__all__ = [
    "Ambiguous",
    "NotFound",
    "NotPublished",
    "UserError",
    "bill",
    "draft",
    "export",
    "graph",
    "influence",
    "member",
    "query",
    "recruit",
    "score",
    "search",
    "status",
    "table",
    "tables",
    "watch",
    "whip",
]
