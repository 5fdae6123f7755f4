"""Play a whole game through the real scenes, in seconds, and print the play-by-play."""

import argparse
import os
from pathlib import Path

from device.cli.options import add_level, add_seed, writable
from device.demo.commentary import Commentary
from device.demo.film import Film
from device.demo.players import People, box_for
from device.demo.table import VirtualTable
from device.games import FIRST_GAME, GAMES
from device.locales import Words
from device.model.effects import Effect
from device.model.settings import Settings
from device.scenes.base import Playing
from device.scenes.play.players import start

FILMED_SECONDS = 70.0
"""The GIF shows the first round, or this much of it, and then the podium."""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--game", type=str.lower, choices=GAMES, default=FIRST_GAME)
    add_level(parser)
    add_seed(parser)
    parser.add_argument("--gif", type=Path, metavar="F", help="film the first round and the podium")


def run(args: argparse.Namespace) -> None:
    gif = args.gif and writable(args.gif, ".gif")
    film = Film() if gif else None
    play(args.game, args.level, args.seed, film)
    if film:
        film.save(gif)
        print(f"Wrote {gif}")


def play(game: str, level: str | None, seed: int | None, film: Film | None = None) -> None:
    seed = int.from_bytes(os.urandom(2)) if seed is None else seed
    box = box_for(game, seed, Settings(), level)
    player = box.catalog.flows[game].player
    commentary = Commentary(player.comments, Words("en"), print)

    def watch(table: VirtualTable, effects: list[Effect]) -> None:
        commentary.watch(table)
        if film and isinstance(scene := table.scene, Playing):
            first_round = scene.match.round == (2 if scene.name == "scores" else 1)
            filmed = scene.match.finished or (first_round and table.now < FILMED_SECONDS)
            film.shoot(table.logic.picture() if filmed else None, table.now)

    print(f"A game of {game}, seed {seed}")
    table = VirtualTable(start(box, 0), box, watch)
    people = People(table, range(1, player.people + 1), seed)
    people.play_until(lambda: table.scene.name == "winner")
    if film:
        film.cut(table.now + 5.2)
