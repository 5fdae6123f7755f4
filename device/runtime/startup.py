"""From the settings, the saves and the command line to the box's first scene."""

import logging
import os
from pathlib import Path
from typing import NamedTuple

from device.config.doubts import doubts, misnamed
from device.config.last_good import Loaded
from device.config.menu_choices import with_choices
from device.games import FIRST_GAME, GAMES
from device.locales import LANGUAGES, language_for
from device.model.errors import BadInput
from device.model.settings import AUTO, Settings
from device.model.state import Evening, NextGame
from device.model.text import say
from device.model.view import Notice, Picture
from device.saves.stored import Stored, read_saves
from device.scenes.base import BoxState, Catalog, Scene
from device.scenes.people.chairs import opening_chairs
from device.scenes.play.players import names_in, new_game

log = logging.getLogger(__name__)


class Start(NamedTuple):
    """What the command line asks for. Any of the first three begins a new game."""

    game: str | None = None
    level: str | None = None
    players: int | None = None
    seed: int | None = None
    phones: bool = False


class Started(NamedTuple):
    """The box on its first scene, and what was read to get there."""

    scene: Scene
    box: BoxState
    at: float
    notice: Notice | None
    config: Loaded
    stored: Stored

    @property
    def picture(self) -> Picture:
        """What the OLED shows until the loop, which is imported meanwhile, takes over."""
        scene, box, at = self.scene, self.box, self.at
        notices = (self.notice,) if self.notice else ()
        return Picture(scene.view(box), box.language, names_in(scene, box), at, at, notices, at)


def start_up(config: Loaded, state_dir: Path, start: Start, now: float) -> Started:
    stored = read_saves(state_dir)
    settings, outdated = _in_force(config.settings, stored, start)
    fresh = config.settings.language == AUTO and stored.game is None
    scene, box = _opening(settings, stored, start, now, fresh=fresh)
    holding = tuple(choice for choice in stored.choices if choice.key not in outdated)
    stored = stored._replace(choices=holding, outdated=tuple(outdated))
    return Started(scene, box, now, _config_notice(config), config, stored)


def _config_notice(config: Loaded) -> Notice | None:
    if error := config.error:
        log.warning("%s; running on the last good settings", error)
        text = say("fault.config", line=error.line) if error.line else say("fault.no-config")
        return Notice(text, error.cause)
    warnings = doubts(config.file, config.settings) if config.file else []
    for warning in warnings:
        log.warning("%s", warning)
    # A name that is respelled shows for itself, but an edit that is never read does not.
    hint = misnamed(config.file) if warnings and config.file else None
    return Notice(say("fault.no-config"), hint) if hint else None


def check_start(start: Start, settings: Settings, state_dir: Path) -> None:
    seats = len(settings.expected_seats)
    if start.players and start.players > seats:
        raise BadInput(f"--players {start.players}: pins.seats lists only {seats}")
    fewest = GAMES[start.game].fewest_people if start.game else 0
    if seats < fewest and _in_force(settings, read_saves(state_dir), start)[0].most_people < fewest:
        raise BadInput(f"--game {start.game}: pins.seats has too few seats, and phones are off")


def _in_force(settings: Settings, stored: Stored, start: Start) -> tuple[Settings, list[str]]:
    """The settings with the menu's choices and the flags, and the choices that no longer hold."""
    settings, outdated = with_choices(settings, stored.choices)
    return settings._replace(phones=settings.phones or start.phones), outdated


def _opening(
    settings: Settings, stored: Stored, start: Start, now: float, *, fresh: bool
) -> tuple[Scene, BoxState]:
    match = None if start.game or start.level or start.players else stored.match
    game = match.heading.game if match else _game(settings, stored, start)
    next_game = NextGame(
        game,
        seed=int.from_bytes(os.urandom(4)) if start.seed is None else start.seed,
        level=start.level or settings.start_level or stored.level,
        run=os.urandom(6).hex(),
        people=settings.expected_seats[: start.players or settings.start_players or 0],
    )
    catalog = Catalog(GAMES, {game: GAMES[game].load()}, LANGUAGES, language_for(AUTO), fresh)
    roster = opening_chairs(stored.roster._replace(run=next_game.run), settings.names, match)
    box = BoxState(
        settings, catalog, next_game, roster=roster, evening=Evening(to_beat=stored.to_beat)
    )
    if not match:
        return new_game(box, now), box
    from device.scenes.menus.pause import resumed  # a new game's first picture needs no menu

    try:
        return resumed(match, now, box), box
    except Exception:  # or else one save would stop every start, on a box with no keyboard
        log.exception("the unfinished game cannot be resumed")
        return _opening(settings, stored._replace(match=None), start, now, fresh=fresh)


def _game(settings: Settings, stored: Stored, start: Start) -> str:
    """The game to open on. A level alone means the first game that has it."""
    by_level = next((game.name for game in GAMES.values() if start.level in game.levels), None)
    game = GAMES.get(start.game or by_level or settings.start_game or stored.game or FIRST_GAME)
    return game.name if game and settings.most_people >= game.fewest_people else FIRST_GAME
