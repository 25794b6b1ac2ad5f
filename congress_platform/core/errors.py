"""The error that users see as one line."""


class UserError(Exception):
    """Something a user can put right. The message names the cause, and the remedy where there is one."""
