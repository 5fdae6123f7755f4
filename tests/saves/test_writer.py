"""The writer and the records, on a game of the test's own, in which a round is only its points."""

import threading
from typing import NamedTuple

import pytest

from device.config.menu_choices import MenuChoice
from device.model.people import Person, Roster
from device.model.records import Records
from device.saves.file import NAME, reading, writing
from device.saves.history import past_games, records
from device.saves.people import read_roster, write_roster
from device.saves.stored import Stored, read_saves
from device.saves.writer import Writer
from rules.match import Fixed, Heading, LinedUp, Rules, Scored, new_match
from rules.seating import Sitter

ADA = {1: Sitter("ada", "Ada")}
SLAP = ("tap-boom", "fastest_slap")


class Round(NamedTuple):
    seats: tuple[int, ...] = ()
    under_way: bool = False


class Slap(NamedTuple):
    seconds: float


RULES = Rules(
    plan=Round,
    events={},
    verdict=Slap,
    open=lambda opening: Round(opening.people),
    play=lambda state, event: state,
    feats=lambda slap: {"fastest_slap": slap.seconds},
)


def played(key, points, *, length=1, lowest_wins=False, slap=9.0, **line_up):
    """A match after its first round. `points` is by seat."""
    people = tuple(seat for seat in points if seat not in line_up.get("bots", ()))
    rules = RULES._replace(lowest_wins=lowest_wins)
    match = new_match(Heading(key, "tap-boom", "easy", 1, length), rules, Round())
    return match.lined_up(LinedUp(people, **line_up)).after(Scored(points, Slap(slap)))


class Saves:
    """A writer with no thread, and the records that it last published."""

    def __init__(self, folder, stored):
        self.folder, self.faults, self.published = folder, {}, []
        self.writer = Writer(folder, stored, self.faults.__setitem__, self.published.append)

    def write(self, *matches):
        for match in matches:
            self.writer.save(match)
        self.writer.flush()
        assert self.faults["saves"] is None

    @property
    def records(self):
        last = next(each for each in reversed(self.published) if isinstance(each, Records))
        with reading(self.folder) as db:
            assert last == records(db)
        return last

    @property
    def wins(self):
        return dict(self.records.all_wins)

    @property
    def bests(self):
        return {best.holder: best.total for best in self.records.bests}

    @property
    def states(self):
        with reading(self.folder) as db:
            return [game.state for game in past_games(db)]


@pytest.fixture
def saves(tmp_path):
    saves = Saves(tmp_path, Stored())
    yield saves
    saves.writer.close()


def test_a_solo_game_sets_a_best_but_is_no_win(saves):
    saves.write(played("two", {1: 3, 2: 5}), played("solo", {1: 7}))
    assert (saves.wins, saves.bests) == ({2: 1}, {1: 7, 2: 5})


def test_beating_a_bot_is_a_win_but_a_bot_holds_no_record(saves):
    bots = {6: "easy"}
    saves.write(played("a", {1: 5, 6: 3}, bots=bots), played("b", {1: 4, 6: 9}, bots=bots))
    assert (saves.wins, saves.bests) == ({1: 1}, {1: 5})


def test_a_tie_is_a_win_for_each_and_a_persons_wins_follow_them_between_seats(saves):
    saves.write(played("a", {1: 5, 2: 5}, sitters=ADA))
    saves.write(played("b", {1: 0, 3: 2}, sitters={3: ADA[1]}))
    assert saves.wins == {"ada": 2, 2: 1}


@pytest.mark.parametrize(("lowest_wins", "bests"), [(False, [8, 6]), (True, [2, 4])])
def test_the_best_total_is_first_whichever_way_the_game_counts(saves, lowest_wins, bests):
    for number, points in enumerate([{1: 5, 2: 4}, {1: 8, 2: 6}, {1: 2, 2: 5}]):
        saves.write(played(str(number), points, lowest_wins=lowest_wins))
    assert [best.total for best in saves.records.bests] == bests


def test_an_equalled_record_stays_with_whoever_set_it(saves):
    saves.write(played("a", {1: 0, 2: 5}), played("b", {1: 5, 2: 5}))
    assert [(best.holder, best.number) for best in saves.records.bests] == [(2, 1), (1, 2)]


def test_a_head_start_wins_a_game_but_is_no_part_of_a_record(saves):
    saves.write(played("a", {1: 3, 2: 5}, starts={1: 10}))
    assert (saves.wins, saves.bests) == ({1: 1}, {1: 3, 2: 5})


def test_the_fastest_slap_is_the_least_that_could_be_honest(saves):
    saves.write(*(played(str(slap), {1: 1}, slap=slap) for slap in (5.0, 2.0, 1.9, 3.0)))
    assert saves.records.feats == {SLAP: 2.0}


def test_only_finished_games_count_and_only_the_last_is_still_playing(saves):
    cut_off, ended, last = (played(key, {1: 9, 2: 0}, length=2) for key in "abc")
    saves.write(cut_off, ended._replace(ended=True), last)
    assert saves.states == ["cut-off", "ended", "playing"]
    assert [game.number for game in saves.records.recent] == [3, 2, 1]
    assert saves.records._replace(recent=()) == Records()


def test_a_corrected_last_round_moves_the_win(saves):
    saves.write(match := played("a", {1: 5, 2: 3}))
    saves.write(match.after(Fixed({1: 1, 2: 3}, Slap(4.0))))
    assert (saves.wins, saves.bests, saves.records.feats) == ({2: 1}, {1: 1, 2: 3}, {SLAP: 4.0})


@pytest.mark.parametrize("written", [True, False])
def test_a_reset_strikes_out_a_finished_game_even_before_it_is_written(saves, written):
    saves.writer.save(played("a", {1: 5, 2: 3}))
    if written:
        saves.write()
    saves.writer.reset_records()
    saves.write()
    assert saves.records._replace(recent=()) == Records() and saves.states == ["finished"]


def test_a_reset_strikes_out_older_games_but_not_one_that_finishes_after_it(saves):
    under_way = played("b", {1: 0, 2: 3}, length=2)
    saves.write(played("a", {1: 5, 2: 3}), under_way)
    saves.writer.reset_records()
    saves.write(under_way.after(Scored({1: 0, 2: 1}, Slap(9.0))))
    saves.write(played("c", {1: 0, 2: 3}))
    assert saves.wins == {2: 2}


def test_a_game_that_was_struck_out_stays_so_in_a_file_that_is_made_anew(saves):
    saves.write(played("a", {1: 5, 2: 3}))
    saves.writer.reset_records()
    saves.write()
    (saves.folder / NAME).unlink()
    saves.write()
    assert (saves.wins, saves.states) == ({}, ["finished"])


def test_the_latest_choice_is_kept_and_only_outdated_ones_are_deleted(saves):
    kept, outdated = MenuChoice("sound", "off", "on"), MenuChoice("language", "fr", "en")
    for choice in (kept._replace(value="low"), outdated, kept):
        saves.writer.remember(choice)
        saves.write()
    Saves(saves.folder, Stored(outdated=("language",))).writer.close()
    assert read_saves(saves.folder).choices == (kept,)


def test_the_box_hears_of_a_rename_and_does_not_undo_it(saves):
    ada = Person("ada", "Ada")
    saves.writer.keep_roster(roster := Roster({"ada": ada}, {1: "ada"}))
    saves.write()
    with writing(saves.folder) as db:
        write_roster(db, roster.with_person(ada._replace(name="Eve")), roster)
    saves.writer.keep_roster(roster.seated(2, ada._replace(head_start=5)))
    saves.write()
    expected = Roster({"ada": Person("ada", "Eve", 5, name_version=1, aids_version=1)}, {2: "ada"})
    with reading(saves.folder) as db:
        assert read_roster(db) == expected and expected in saves.published


def test_a_command_that_fails_halfway_writes_nothing(tmp_path):
    with pytest.raises(KeyboardInterrupt), writing(tmp_path) as db:
        write_roster(db, Roster({"ada": Person("ada", "Ada")}), Roster())
        raise KeyboardInterrupt
    assert read_saves(tmp_path).roster == Roster()


def test_the_thread_writes_all_that_was_asked_before_it_closes(tmp_path):
    threads = set()
    writer = Writer(tmp_path, Stored(), lambda *_: threads.add(threading.get_ident()), id)
    writer.start()
    for number in range(3):
        writer.save(played(str(number), {1: 5, 2: 3}))
    writer.close()
    with reading(tmp_path) as db:
        assert records(db).all_wins == [(1, 3)]
    assert threads and threading.get_ident() not in threads
