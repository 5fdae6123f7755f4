"""Act out a play. A line that starts with `>` is a move, and those under it are what followed.

A move is one of `Stage`'s verbs or of `Table`'s. `#` starts a remark.
"""

import shlex

import rules
from benchmarks.bots import Table as Bots
from device.model.inputs import USB, AskForKeys, Attached, Edge, LearnKeys, Named, PauseKey, UsbKey
from device.model.state import SpeakerStatus
from rules.dice import Dice
from rules.numwin import screen
from rules.numwin.cards import DECK, from_code, shuffled_deck
from rules.numwin.round import deal
from rules.tapboom.rivals import SKILLS, attempt
from tests.plays.describe import changes, happening, sight, sounds

WATCHED = ("wait", "wait_for")
"""These tell each change with its time. The other moves tell only where they end."""


def _value(word):
    for kind in (int, float):
        try:
            return kind(word)
        except ValueError:
            pass
    return word


class Stage:
    def __init__(self, power_on, tapboom, monkeypatch, caplog):
        self._power_on, self._tapboom = power_on, tapboom
        self._monkeypatch, self._caplog = monkeypatch, caplog
        self._table, self._seen, self._told = None, {}, []
        self._watching_since = self._picture = None

    def act(self, play):
        """The play, with what follows each move written afresh."""
        lines = []
        for line in play.splitlines():
            if not line.startswith(" "):
                lines.append(line)
            if line.startswith("> "):
                try:
                    lines += [f"    {told}".rstrip() for told in self._move(line[2:])]
                except Exception as error:
                    error.add_note("\n".join(lines[-20:]))
                    raise
        return "\n".join(lines) + "\n"

    def _move(self, move):
        verb, *words = shlex.split(move)
        self._told = []
        if verb == "tapboom":
            status, out, errors = self._tapboom(*words)
            return [*(out + errors).splitlines(), *([f"exit {status}"] if status else [])]
        named = {k: _value(v) for k, _, v in (word.partition("=") for word in words if "=" in word)}
        given = [_value(word) for word in words if "=" not in word]
        self._watching_since = self._table.now if verb in WATCHED else None
        (getattr(self, verb, None) or getattr(self._table, verb))(*given, **named)
        self._watching_since = None
        if self._table:
            self._tell()
        return self._told

    def _tell(self):
        table, seen = self._table, sight(self._table)
        moved = changes(self._seen, seen)
        if self._watching_since is not None:
            if not moved:
                return
            self._told.append(f"-- after {table.now - self._watching_since:.2f} s")
        self._seen = seen
        self._told += moved
        if table.sounds:
            self._told.append(f"heard: {sounds(tune for _, tune in table.sounds)}")
        self._told += [f"said: {sentence}" for sentence in table.spoken]
        logged = [m for m in self._caplog.messages if not m.startswith(("scene=", "cursor="))]
        self._told += [f"logged: {message}" for message in logged]
        if table.powered_off:
            self._told.append("the Pi is asked to power off")
        table.powered_off = False
        for each in (table.sounds, table.spoken, self._caplog):
            each.clear()

    # The verbs that a Table lacks

    def power_on(self, *config, **start):
        """Again, it is a power cut."""
        self._caplog.set_level("INFO", "device")
        table = self._table = self._power_on("\n".join(config), **start)
        handle, update, self._seen = table.handle, table.update, {}

        def handled(event, state):
            handle(event, state)
            if isinstance(event, LearnKeys):
                self._told.append(f"learnt: {event}")

        def updated(state):
            update(state)
            before, self._picture = self._picture, state.picture
            if self._watching_since is not None and state.picture != before:
                self._tell()

        table.handle, table.update = handled, updated

    def stack(self, *codes):
        """Num Win's next deals: two cards a seat, the first discard, then the draws."""
        top, rest = [from_code(str(code)) for code in codes], list(DECK)
        for card in top:
            rest.remove(card)
        self._monkeypatch.setattr(screen, "shuffled_deck", lambda dice: (*top, *rest))

    def bots(self, *levels, rounds=1, told=0):
        """They play Num Win among themselves. Every move of the first `told` rounds is written."""
        table = Bots(dict(enumerate(levels, 1)), Dice(*levels))
        for number in range(rounds):
            round_ = deal(shuffled_deck(table.dice), table.levels, 1, number)
            turns = {}
            while not round_.outcome:
                turn, round_ = round_.turn, table.step(round_)
                turns.setdefault(turn, []).extend(map(happening, round_.happenings))
            self._told += ["; ".join(turn) for turn in turns.values() if number < told]
            points = dict(round_.outcome.points)
            self._told.append(f"{len(turns)} turns, called by {round_.caller}, points {points}")

    def rivals(self, level, seed):
        """What a rival of each skill finds in the first rounds of Tap & Boom, and when."""
        for dealt in rules.deal(level, seed, rounds=3):
            for skill in SKILLS:
                finds, slaps = attempt(dealt, level, skill, Dice(seed, skill))
                found = ", ".join(f"{claim} at {at:.1f}" for at, claim in finds)
                self._told.append(
                    f"{skill}, for {dealt.target}: {found}; slaps at {slaps or 0:.1f}"
                )

    def skip(self, seconds):
        self._table.wait(seconds)

    def skip_to(self, scene):
        self._table.wait_for(scene)

    def to(self, id):
        """Move the cursor."""
        table = self._table
        assert id in [option.id for option in table.view.menu], table.view.menu
        while table.cursor != id:
            table.arrow(1)
        table.sounds.clear()

    def pick(self, *ids):
        for id in ids:
            self.to(id)
            self._table.ok()

    def turn(self, dial):
        """All the way round."""
        table, shown = self._table, []
        self.to(dial)
        while (text := table.choices[table.view.cursor]) not in shown:
            shown.append(text)
            table.ok()
        self._told.append(" → ".join([*shown, text]))

    def phones(self, *seats):
        self._table.send(Attached("phone", seats, private=True))

    def usb(self, *seats, big=0):
        self._table.send(Attached(USB, seats, big=bool(big), lamps=seats[:1]))

    def usb_is_new(self, *seats):
        self._table.send(AskForKeys(seats))

    def usb_key(self, code, button=None, after=0.5):
        """With a button, the key is known to speak for it."""
        table = self._table
        table.wait(after)
        table.send(UsbKey(("pad", code), button, table.now))
        if button is not None:
            self.race(button)

    def speaker(self):
        self._table.send(SpeakerStatus(playing=True, speaks=True))

    def name(self, seat, name):
        self._table.send(Named(seat, name))

    def pause(self):
        self._table.send(PauseKey())

    def race(self, *seats, ms=1):
        """They press in this order, so many milliseconds apart."""
        table = self._table
        for seat in seats:
            table.send(Edge(seat, True, table.now, "race"))
            table.wait(ms / 1000)
        table.wait(0.05)
        for seat in seats:
            table.send(Edge(seat, False, table.now, "race"))
        table.wait(0.05)

    def play_round(self, *claims, slap=0):
        """Of Tap & Boom: each seat's claim, from seat 1, and when someone slaps."""
        table = self._table
        table.start_round()
        table.wait(slap)
        table.slap()
        table.wait_for("walk")
        self.claim_as(*claims)

    def count_round(self, *scores):
        """Of Num Win with real cards: seat 1 calls, and each seat dials its score."""
        table = self._table
        table.ok()
        table.press(1)
        table.ok()
        table.dial(dict(enumerate(scores, 1)))
        self.pick("confirm")

    def claim_as(self, *claims):
        self._table.claim(dict(enumerate(claims, 1)))
