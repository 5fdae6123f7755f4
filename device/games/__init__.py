"""The games on the box, in the menu's order. The first is the one that a new box starts on."""

from device.games.numwin import NUM_WIN, NUM_WIN_SCREEN
from device.games.tapboom import TAP_BOOM
from device.games.training import TRAINING

_REGISTERED = (TAP_BOOM, NUM_WIN, NUM_WIN_SCREEN, TRAINING)
GAMES = {game.name: game for game in _REGISTERED}
LEVELS = tuple({level: None for game in GAMES.values() for level in game.levels})
FIRST_GAME = _REGISTERED[0].name
