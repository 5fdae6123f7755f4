"""People at one box, on buttons and phones, who are known to the tests only by name."""

import json
from contextlib import ExitStack

from device.cli import main
from device.model.inputs import Renamed
from device.model.people import folded
from device.saves.file import reading
from device.saves.history import past_games, records
from device.saves.people import read_roster
from tests.phones.room import Room

PLACES = (10, 8, 6, 4, 2, 1)
HOST_CODE = "green-door"


class Family:
    def __init__(self, folder, names=(), *, rounds=10, more="", **start):
        self.folder, self.rounds, self.more = folder, rounds, more
        self.phones, self._stack = {}, ExitStack()
        self._power_on(names, "", players=len(names) or None, **start)

    def close(self):
        self._stack.close()

    def _power_on(self, names, sessions, **start):
        self.names = names
        self.config = (
            f"names: {json.dumps(names)}\ntap_boom: {{rounds: {self.rounds}}}\n"
            f"{self.more or f'host_code: {HOST_CODE}'}"
        )
        room = Room(self.folder, self.config, sessions=sessions, **start)
        self.box = self._stack.enter_context(room)

    # What happens to the box

    def restart(self, names=None):
        """Cut the power, perhaps edit `names`, and start again. The phones are then away."""
        sessions = self.box.controller.sessions.stored
        self.close()
        self._power_on(self.names if names is None else names, sessions)

    def move_to_a_new_card(self, folder, names):
        """Back up, and restore onto a box that has already seated these names."""
        self.close()
        file, config = folder.with_suffix(".zip"), folder.with_suffix(".yaml")
        config.write_text("")
        self.command("backup", file, "--config", config)
        self.folder, self.phones = folder, {}
        self._power_on(names, "")
        self.close()
        self.command("restore", file, "--config", config)
        self._power_on(names, "")

    def command(self, *words):
        assert main([*map(str, words), "--state-dir", str(self.folder)]) == 0

    def people(self, *words):
        self.command("people", *words)
        self.box.writer.flush()
        self.box.wait(0)

    def rename(self, old, new):
        self.box.send(Renamed(self.box.scenes.box.roster.called(old).key, new))
        self.box.settle()

    # On the buttons

    def pick(self, *ids):
        box = self.box
        for id in ids:
            for _ in range([option.id for option in box.view.menu].index(id) - box.view.cursor):
                box.arrow(1)
            while box.cursor != id:
                box.arrow(-1)
            box.ok()

    def pause(self):
        if self.box.scene != "pause":
            self.box.wait(0.6)
            self.box.hold(self.box.scenes.scene.pause_buttons()[0])
        assert self.box.scene == "pause"

    def resume(self):
        if self.box.scene == "pause":
            self.pick("resume")

    def open_players(self):
        self.pause()
        listed = any(option.id == "players" for option in self.box.view.menu)
        self.pick(*([] if listed else ["more"]), "players")

    def change_players(self, *, leaving=(), sitting=None):
        """Under Players in the pause, some seats press to leave, and some hold to pick a name."""
        self.open_players()
        self.box.press(*leaving)
        for seat, name in (sitting or {}).items():
            self.name_seat(seat, name)
        self.box.ok()

    def name_seat(self, seat, name):
        self.box.wait(0.6)
        self.box.hold(seat)
        self.pick(f"person-{folded(name)}" if name else "guest")

    # On a phone

    def ask(self, name, **how):
        """A new browser taps a name. The box may then have a question for the table."""
        return self.box.scan(name, **how)

    def answer(self, id):
        assert self.box.scene == "approve-host"
        self.pick(id)

    def take_phone(self, name, **how):
        self.phones[name] = phone = self.ask(name, **how)
        if phone.you["asking"]:
            self.answer("yes")
        assert phone.you["name"] == name
        return phone

    def reconnect(self, name):
        self.phones[name] = self.box.scan(token=self.phones[name].you["token"], code="")
        return self.phones[name]

    # Playing

    def play(self, places):
        """Play a round in which each seat claims a place. Returns what the list paid each seat."""
        self.light_the_fuse()
        return self.finish_round(places)

    def light_the_fuse(self):
        self.resume()
        if self.box.scene == "scores":
            self.box.ok()
        self.box.start_round()

    def finish_round(self, places):
        self.slap()
        return self.claim(places)

    def slap(self):
        self.resume()
        self.box.wait(0.6)
        self.box.slap()
        self.box.wait_for("walk")

    def claim(self, places):
        box = self.box
        self.resume()
        paid = [int(box.words(row.points).split()[0]) for row in box.view.body.rows]
        box.claim(places)
        return {seat: paid[place - 1] for seat, place in places.items()}

    # What was saved

    def sheet(self):
        """Each player's total in the last game, by name or by a guest's seat."""
        return {name: result.total for name, result in self._results().items()}

    def playing(self):
        return {name for name, result in self._results().items() if result.place}

    def wins(self):
        with reading(self.folder) as db:
            roster = read_roster(db)
            return {roster.name_of(holder) or holder: n for holder, n in records(db).all_wins}

    def _results(self):
        self.box.writer.flush()
        with reading(self.folder) as db:
            roster, results = read_roster(db), [*past_games(db)][-1].results
        named = {roster.name_of(result.holder) or result.seat: result for result in results}
        assert len(named) == len(results)
        return named
