class BadInput(Exception):
    """The user can mend this. It is shown as one line, with exit status 2."""


class Failure(Exception):
    """The machine let us down. It is shown as one line, with exit status 1."""


class NoPermission(Failure):
    """A device may not be opened. The message is the cause, a colon, and the cure."""
