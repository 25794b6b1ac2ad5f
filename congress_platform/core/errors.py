"""The error that users see as one line."""


class UserError(Exception):
    """Something a user can put right. The message names the cause, and the remedy where there is one."""


class DamagedFile(UserWarning):
    """A file in the home cannot be read, and the rest is used without it. The message gives the remedy."""
