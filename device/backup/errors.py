"""Why a backup could not be made or restored."""

from device.locales import Words
from device.model.errors import BadInput, Failure
from device.model.text import Phrasebook, Text

say = Phrasebook(__file__)


class BackupError(Exception):
    """A cause and a cure, which the box shows in its language, and a command in English."""

    def __init__(self, cause: Text, cure: Text) -> None:
        self.cause, self.cure = cause, cure

    def __str__(self) -> str:
        return " ".join(map(Words("en"), (self.cause, self.cure)))


class BackupRefused(BackupError, BadInput):
    """The backup file or the request is at fault."""


class BackupFailed(BackupError, Failure):
    """The disk or the saves are at fault."""
