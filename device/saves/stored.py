"""What the box reads from its saves as it starts."""

import logging
from pathlib import Path
from typing import Any, NamedTuple

from device.config.menu_choices import MenuChoice
from device.games import GAMES
from device.model.errors import BadInput, Failure
from device.model.people import Roster
from device.model.records import Records
from device.saves.bookmark import read_bookmark
from device.saves.codec import DecodeError
from device.saves.file import reading
from device.saves.history import records
from device.saves.matches import unfinished_match
from device.saves.people import read_roster
from rules.match import AnyMatch, Rules

log = logging.getLogger(__name__)


class Stored(NamedTuple):
    """The menu's choices, the people, the last game and level, and any match to resume."""

    choices: tuple[MenuChoice, ...] = ()
    roster: Roster = Roster()
    game: str | None = None
    level: str | None = None
    match: AnyMatch | None = None
    outdated: tuple[str, ...] = ()
    """The keys of choices that were read and no longer hold. No other choice is ever deleted."""
    to_beat: Records = Records()
    """The records from before `match`, if it is finished and has its podium to come."""


def rules_of(game: str) -> Rules[Any, Any] | None:
    return GAMES[game].load().rules if game in GAMES else None


def read_saves(folder: Path) -> Stored:
    """Read as much as can be read. The writer meets any fault here again, and reports it."""
    stored = Stored()
    try:
        with reading(folder) as db:
            if db is not None:
                rows = db.execute("SELECT key, value, file_value FROM choices")
                stored = Stored(tuple(MenuChoice(*map(str, row)) for row in rows))
                game, level, podium = read_bookmark(db)
                stored = Stored(stored.choices, read_roster(db), game, level)
                try:
                    stored = stored._replace(match=unfinished_match(db, rules_of, podium=podium))
                except DecodeError as error:
                    log.warning("the unfinished game cannot be resumed: %s", error)
                if podium:
                    stored = stored._replace(to_beat=records(db, without_last=True))
    except (BadInput, Failure) as error:
        log.warning("%s", error)
    return stored
