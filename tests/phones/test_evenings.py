"""Whatever people do with seats, phones, names and cards, nobody holds what is another's.

The model follows the manual. It knows people by who they are, and is told only what each did.
"""

import json
from collections import Counter
from contextlib import contextmanager, suppress
from random import Random
from statistics import mean

import pytest

from device.phones.seats import AWAY_SECONDS
from tests.phones.family import HOST_CODE
from tests.phones.test_takeovers import held_card, held_card_in

PEOPLE = ("Ann", "Bo", "Cy", "Dan", "Eve")
ROUNDS, SEATS = 4, range(1, 7)
MENUS = ((), ("players",), ("rules",), ("end",), ("more",), ("more", "sound"))
"""The ways from the pause to a menu that may be open when a phone does something."""


class Impossible(Exception):
    """That person cannot do that just now."""


class Model:
    def __init__(self, playing):
        self.playing, self.rounds, self.wins = set(playing), [], Counter()
        self.totals, self.owed, self.teams = dict.fromkeys(playing, 0), Counter(), {}
        self.dealt_to, self.waiting = {}, set()
        """The seat of each person in the round under way, and who has sat down too late for it."""

    def joins(self, who, seat):
        if self.teams and who not in self.teams:
            sizes = Counter(self.teams[other] for other in self.playing | self.waiting)
            self.teams[who] = min("AB", key=sizes.__getitem__)
        if self.dealt_to and self.dealt_to.get(who) != seat:
            self.waiting.add(who)
        else:
            self._plays(who)

    def _plays(self, who):
        if any(who in points for points in self.rounds):
            self.totals[who] += self.owed.pop(who, 0)
        else:
            self.totals[who] = self._worst_total()
        self.playing.add(who)

    def _worst_total(self):
        return min(self.totals[other] for other in self.rounds[-1])

    def leaves(self, who):
        self.playing.discard(who)
        self.waiting.discard(who)
        if not any(who in points for points in self.rounds):
            self.totals.pop(who, None)

    def scores(self, points):
        points = dict.fromkeys(self.dealt_to, 0) | points  # leaving never escapes a round
        for who in points.keys() - self.totals.keys():
            self.totals[who] = self._worst_total()
        self.rounds.append(points)
        for who in self.totals:
            if who in points:
                self.totals[who] += points[who]
            else:
                self.owed[who] += min(points.values())
        if len(self.rounds) == ROUNDS:
            best = max(map(self._score, self.playing))
            self.wins.update(who for who in self.playing if self._score(who) == best)
            return
        for who in self.waiting:
            self._plays(who)
        self.dealt_to, self.waiting = {}, set()

    def _score(self, who):
        side = [o for o in self.playing if self.teams.get(o, o) == self.teams.get(who, who)]
        return int(mean(self.totals[member] for member in side) + 0.5)


class Evening:
    """People who act at random. Each remembers their name, their seat, and their own phone."""

    def __init__(self, home, seed, menus=MENUS):
        self.home, self.chance, self.done, self.menus = home, Random(seed), [], menus
        self.names = {who: who for who in PEOPLE}
        self.seats, self.phones, self.away = {"Ann": 1, "Bo": 2}, {}, set()
        self.long_gone = set()
        """Those whose phone has been away so long that their seat is its button's again."""
        self.browsers = []
        """Every browser that has been opened, and whose it is. A stranger's is nobody's."""
        self.model = Model(self.seats)
        for who in PEOPLE[2:]:
            home.people("add", who)

    def act(self, *deeds):
        while True:
            deed, who = self.chance.choice(deeds), self.chance.choice(PEOPLE)
            self.done.append((deed.__name__, who))
            with suppress(Impossible):
                deed(self, who)
                print(*self.done[-1])  # the story of a failure
                return
            self.done.pop()

    @property
    def playing(self):
        return self.model.playing | self.model.waiting

    def form_teams(self):
        box = self.home.box
        box.hold(1)
        self.home.pick("teams")
        box.press(1, 2, 2)
        box.ok()
        self.model.teams = {"Ann": "A", "Bo": "B"}

    @contextmanager
    def under_a_menu(self):
        home, way = self.home, self.chance.choice(self.menus)
        home.pause()
        home.pick(*way)
        yield
        for _ in way:
            home.box.wait(0.6)
            home.box.hold()
        assert home.box.scene == "pause"

    def must_leave_two(self, who):
        if len(self.model.playing - {who}) < 2:
            raise Impossible

    def spare_seat(self):
        taken = {self.seats[who] for who in (*self.playing, *self.phones)}
        return self.chance.choice([seat for seat in SEATS if seat not in taken])

    def sits_at_a_button(self, who):
        if who in self.playing or who in self.phones:
            raise Impossible
        self.seats[who] = self.spare_seat()
        self.home.change_players(sitting={self.seats[who]: self.names[who]})
        self.model.joins(who, self.seats[who])

    def takes_anothers_button(self, who):
        at_buttons = sorted(self.playing - self.phones.keys())
        if who in self.playing or who in self.phones or not at_buttons:
            raise Impossible
        other = self.chance.choice(at_buttons)
        if self.model.dealt_to:
            self.must_leave_two(other)
        self.seats[who] = self.seats[other]
        self.home.change_players(sitting={self.seats[who]: self.names[who]})
        self.model.leaves(other)
        self.model.joins(who, self.seats[who])

    def leaves(self, who):
        if who not in self.playing:
            raise Impossible
        self.must_leave_two(who)
        self.home.change_players(leaving=[self.seats[who]])
        self.model.leaves(who)

    def opens_a_browser(self, who):
        with self.under_a_menu():
            phone = self.home.ask(self.names[who])
            if phone.you["asking"]:
                self.home.answer("yes")
        self._plays_on(who, phone)

    def moves(self, who):
        if who not in self.phones.keys() - self.playing - self.away:
            raise Impossible
        self._plays_on(who, self.phones[who].say("move", seat=self.spare_seat()))

    def _plays_on(self, who, phone):
        assert phone.you["name"] == self.names[who]
        self.phones[who], self.seats[who] = phone, phone.you["seat"]
        self.browsers.append((who, phone))
        self.away.discard(who)
        self.home.open_players()
        if "join" in phone.offered:
            phone.tap("join")
        self.home.box.ok()
        if who not in self.playing:
            self.model.joins(who, self.seats[who])

    def gives_up_the_phone(self, who):
        if who not in self.phones:
            raise Impossible
        self.must_leave_two(who)
        phone = self.phones.pop(who)
        with self.under_a_menu():
            if who in self.away or self.chance.random() < 0.5:
                host = self.home.box.scan(code=HOST_CODE)
                host.say("remove", phone=phone.you["number"]).say("went")
            else:
                phone.say("stand")
        if who not in self.away & self.long_gone:
            self.model.leaves(who)
        self.away.discard(who)

    def drops(self, who):
        if who not in self.phones.keys() - self.away or who not in self.playing:
            raise Impossible
        with self.under_a_menu():
            self.phones[who].say("went")
        self.away.add(who)
        self.long_gone.discard(who)
        if self.chance.random() < 0.5:
            self.home.box.wait(AWAY_SECONDS + 1)
            self.home.box.press(1)  # to wake the screen
            self.long_gone = set(self.away)

    def comes_back(self, who):
        if who not in self.away:
            raise Impossible
        self.phones[who] = self.home.box.scan(token=self.phones[who].you["token"], code="")
        self.browsers.append((who, self.phones[who]))
        self.away.remove(who)
        assert self.phones[who].you["seat"] == self.seats[who]

    def is_impersonated(self, who):
        if who not in self.model.totals and who not in self.phones:
            raise Impossible
        with self.under_a_menu():
            stranger = self.home.ask(self.names[who])
            self.home.answer("no")
        self.browsers.append((None, stranger))

    def is_renamed(self, who):
        """The new name may be one that someone else has given up."""
        unused = sorted({*PEOPLE, "Gus", "Hal"} - {*self.names.values()})
        old, self.names[who] = self.names[who], self.chance.choice(unused)
        with self.under_a_menu():
            if self.chance.random() < 0.5:
                self.home.rename(old, self.names[who])
            else:
                self.home.people("rename", old, self.names[who])

    def cuts_the_power(self, who):
        self.home.restart(self.chance.choice([None, self._some_names()]))
        self.away, self.long_gone = set(self.phones), set()
        for watcher in sorted(self.away - self.playing):
            self.comes_back(watcher)

    def restores_onto_a_new_card(self, who):
        if self.chance.random() < 0.6:
            raise Impossible
        folder = self.home.folder.with_name(f"card-{len(self.done)}")
        self.home.move_to_a_new_card(folder, self._some_names())
        self.phones, self.away = {}, set()

    def _some_names(self):
        return self.chance.sample(sorted(self.names.values()), self.chance.randint(0, 4))

    def check_the_phones(self):
        for owner, phone in self.browsers:
            if owner is None:
                assert not phone.seen
            elif phone is self.phones.get(owner) and owner not in self.away:
                assert (phone.you["name"], phone.you["seat"]) == (
                    self.names[owner],
                    self.seats[owner],
                )

    def check_the_saves(self):
        def named(by_person):
            return {self.names[who]: value for who, value in by_person.items()}

        assert self.home.sheet() == named(self.model.totals)
        assert self.home.playing() == {self.names[who] for who in self.model.playing}
        assert self.home.wins() == named(self.model.wins)

    def meddle(self, times, deeds):
        for _ in range(times):
            self.act(*deeds)
            self.check_the_phones()
            self.check_the_saves()

    def play_a_round(self, deeds_each_time=0):
        """People meddle before it, while its fuse burns, and while its solutions are on show."""
        self.meddle(deeds_each_time, DEEDS)
        self.home.light_the_fuse()
        self.model.dealt_to = {who: self.seats[who] for who in self.playing}
        # A power cut would put the fuse out.
        self.meddle(deeds_each_time, (*SEAT_DEEDS, *PHONE_DEEDS, E.is_renamed))
        self.home.slap()
        self.meddle(deeds_each_time, DEEDS)
        places = {who: self.chance.randint(1, 5) for who in sorted(self.model.playing)}
        paid = self.home.claim({self.seats[who]: place for who, place in places.items()})
        self.model.scores({who: paid[self.seats[who]] for who in places})


E = Evening
SEAT_DEEDS = (E.sits_at_a_button, E.takes_anothers_button, E.leaves, E.opens_a_browser, E.moves)
PHONE_DEEDS = (E.gives_up_the_phone, E.drops, E.comes_back, E.is_impersonated, E.moves)
BOX_DEEDS = (E.is_renamed, E.cuts_the_power, E.restores_onto_a_new_card)
DEEDS = (*SEAT_DEEDS, *SEAT_DEEDS, *PHONE_DEEDS, *PHONE_DEEDS, *BOX_DEEDS)
SEEDS = [*range(2), *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(2, 8))]


@pytest.mark.parametrize("seed", SEEDS)
def test_points_and_wins_stay_with_whoever_won_them(family, seed):
    evening = Evening(family(["Ann", "Bo"], rounds=ROUNDS), seed)
    if seed % 2:
        evening.form_teams()
    evening.play_a_round()
    for _ in range(ROUNDS - 1):
        evening.play_a_round(deeds_each_time=4)
        evening.check_the_saves()
    assert evening.model.wins


@pytest.mark.parametrize("seed", SEEDS)
def test_a_card_in_hand_is_sent_only_to_whoever_drew_it(family, seed):
    home = family(["Ann", "Bo"], game="num-win-screen")
    evening, holder, draws = Evening(home, seed, menus=[(), ("rules",)]), None, 0
    evening.model.rounds.append(dict(evening.model.totals))  # it is asked only who is in
    for who in ("Ann", "Bo"):
        evening.phones[who] = home.take_phone(who)
        evening.browsers.append((who, evening.phones[who]))
    home.pick("bots-0")
    for _ in range(20):
        for who, phone in evening.phones.items():
            if who not in evening.away and "draw" in phone.offered:
                phone.tap("draw")
                holder, draws = who, draws + 1
                assert held_card(phone)
        read = [len(phone.heard) for _, phone in evening.browsers]
        if holder:
            evening.act(*DEEDS)
            home.resume()
        home.box.wait(2)
        evening.check_the_phones()
        if holder and holder not in evening.phones and home.playing() == {evening.names[holder]}:
            continue  # a lone player on a button has their card on the table's screen
        for index, (owner, phone) in enumerate(evening.browsers):
            since = read[index] if index < len(read) else 0
            told = map(json.loads, phone.heard[since:])
            assert owner == holder or not any(map(held_card_in, told))
    assert draws
