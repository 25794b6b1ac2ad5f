"""The errors that users see as one line."""

from collections.abc import Sequence


class UserError(Exception):
    """Something a user can put right. The message names the cause, and the remedy where there is one."""


class NotFound(UserError):
    """No bill, member, committee or table fits what was asked for."""


class Ambiguous(UserError):
    """Several fit. `candidates` are their ids."""

    def __init__(self, message: str, candidates: Sequence[str] = ()) -> None:
        super().__init__(message)
        self.candidates = list(candidates)


class NotPublished(UserError):
    """The home has no release yet, or its release lacks a table. A run mends either."""


class DamagedFile(UserWarning):
    """A file in the home cannot be read, and the rest is used without it. The message gives the remedy."""
