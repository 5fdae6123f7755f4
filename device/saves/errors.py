"""What can be wrong with the save file. Only `Damaged` ever sets it aside."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from device.model.errors import BadInput, Failure

CORRUPT = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


class Damaged(BadInput):
    """SQLite itself finds the file corrupt."""

    def __init__(self, file: Path, cause: object) -> None:
        super().__init__(f"{file} is damaged: {str(cause)!r:.120}")


class Foreign(BadInput):
    """The file is another program's database."""

    def __init__(self, file: Path) -> None:
        super().__init__(f"{file} is not a tapboom save file: move it away")


class TooNew(BadInput):
    """The file has a format from a later release."""

    def __init__(self, file: Path, version: int) -> None:
        super().__init__(f"{file} has format {version}, from a newer tapboom: upgrade to open it")


class Unusable(Failure):
    """Any other failure, such as a full disk. The file itself may be sound."""

    def __init__(self, file: Path, cause: object) -> None:
        super().__init__(f"cannot use {file}: {cause}")


@contextmanager
def translate_errors(file: Path) -> Iterator[None]:
    """Turn whatever goes wrong with a file into one of this module's errors."""
    try:
        yield
    except (BadInput, Failure):
        raise
    except sqlite3.Error as error:
        corrupt = getattr(error, "sqlite_errorcode", 0) & 0xFF in CORRUPT
        raise (Damaged if corrupt else Unusable)(file, error) from error
    except OSError as error:
        raise Unusable(file, error.strerror) from error
    except Exception as error:  # a slip of ours, or too little memory, says nothing of the file
        # SQLite's verdict on a schema quotes it, and Python trips over that if it is not UTF-8.
        if isinstance(error, UnicodeDecodeError) and error.object.startswith(b"malformed database"):
            raise Damaged(file, "malformed database schema") from error
        raise Unusable(file, f"{error!r:.120}") from error
