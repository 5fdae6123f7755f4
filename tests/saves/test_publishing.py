"""When the writer writes, and what it then tells the box."""

import threading
from unittest.mock import Mock

import pytest

from device.config.menu_choices import MenuChoice
from device.model.digests import Digest, Digested
from device.model.news import Part
from device.model.people import Person, Roster
from device.model.records import Records
from device.saves import writer as module
from device.saves.bookmark import Bookmark, read_bookmark
from device.saves.file import NAME, reading, writing
from device.saves.people import write_roster
from device.saves.stored import Stored, read_saves
from device.saves.writer import Writer
from tests.saves.knock import Knock, match_of, points
from tests.saves.rows import column

CHOICE, ROSTER = MenuChoice("phones", "True", "False"), Roster({"ada": Person("ada", "Ada")})


@pytest.fixture
def writer(tmp_path):
    """Its `news()` writes, and returns the kinds of what it published."""

    def news():
        told.clear()
        assert writer.flush() is True
        return [*map(type, told)]

    writer = Writer(tmp_path, Stored(), report := Mock(), (told := []).append)
    writer.news, writer.told, writer.report = news, told, report
    assert writer.failing is False and news() == [Roster, Records]
    yield writer
    writer.close()


def test_records_are_read_again_only_for_a_new_a_finished_or_an_ended_match(writer):
    steps = [
        (match_of(), True),
        (match_of(Knock(1)), False),
        (match_of(Knock(1))._replace(ended=True), True),
        (match_of(points(1), key="b"), True),
        (match_of(points(1), points(1), key="b"), True),
    ]
    for match, again in steps:
        writer.save(match)
        assert writer.news() == [Records] * again
        assert writer.news() == []
    writer.reset_records()
    assert writer.news() == [Records]


def test_a_digest_is_published_once_it_is_asked_for_and_then_with_the_records(writer):
    writer.keep_roster(ROSTER)
    writer.keep_digesting("training", Digest({}, 1))
    assert writer.news() == [Records, Digested]
    assert writer.told[-1] == Digested("training", {"ada": {}})
    writer.keep_digesting("training", Digest({}, 1))
    assert writer.news() == []


def test_another_programs_change_is_published_once(writer, tmp_path):
    with writing(tmp_path) as db:
        write_roster(db, ROSTER, Roster())
    assert writer.news() == [Roster, Records] and writer.told[0] == ROSTER
    assert writer.news() == []


def test_a_file_that_is_made_anew_gets_all_but_the_earlier_matches(writer, tmp_path):
    for key in "abc":
        writer.save(match_of(key=key))
    writer.remember(CHOICE)
    writer.keep_roster(ROSTER)
    writer.keep_bookmark(mark := Bookmark("num-win", "hard"))
    writer.news()
    (tmp_path / NAME).unlink()
    assert writer.news() == [Roster, Records]
    with reading(tmp_path) as db:
        assert (column(db, "key"), read_bookmark(db)) == (["c"], mark)
    assert read_saves(tmp_path)[:2] == ((CHOICE,), ROSTER)


@pytest.mark.parametrize("lost", [False, True])
def test_what_was_read_at_the_start_is_written_only_to_a_new_file(tmp_path, lost):
    with writing(tmp_path):
        writer = Writer(tmp_path, Stored((CHOICE,), ROSTER, match=match_of()), Mock(), id)
    if lost:
        (tmp_path / NAME).unlink()
    writer.close()
    with reading(tmp_path) as db:
        keys = [column(db, "key", table) for table in ("games", "choices", "people")]
    assert keys == ([["a"], ["phones"], ["ada"]] if lost else [[], [], []])


def test_each_change_of_a_choice_has_the_next_version(writer, tmp_path):
    for value in ("1", "1", "2", "3"):
        writer.remember(CHOICE._replace(value=value))
        writer.keep_bookmark(Bookmark(value))
        writer.news()
    with reading(tmp_path) as db:
        assert (column(db, "version", "choices"), read_bookmark(db).game) == ([3], "3")


def test_the_last_good_settings_are_written_only_when_they_differ(writer, tmp_path, monkeypatch):
    (file := tmp_path / "last-good.yaml").write_bytes(b"old")
    monkeypatch.setattr(module, "write_whole", write := Mock())
    for raw in (b"old", b"new", b"new"):
        writer.keep_config(raw)
        writer.remember(CHOICE._replace(value=raw.decode()))
        writer.news()
    write.assert_called_once_with(file, b"new", mode=0o600)
    write.side_effect = OSError(5, "Worn")
    writer.keep_config(b"newer")
    writer.news()
    why = f"the game is not being saved: cannot use {file}: Worn"
    writer.report.assert_called_with(Part.SAVES, why)
    assert writer.failing is True


def test_a_file_that_goes_during_a_write_is_a_failure_and_is_tried_again(
    writer, tmp_path, monkeypatch
):
    with monkeypatch.context() as patch:
        patch.setattr(module, "write_roster", lambda *_: (tmp_path / NAME).unlink())
        writer.remember(CHOICE)
        writer.news()
    why = f"cannot use {tmp_path / NAME}: it was removed while it was being written"
    writer.report.assert_called_with(Part.SAVES, f"the game is not being saved: {why}")
    writer.news()
    assert read_saves(tmp_path).choices == (CHOICE,) and writer.failing is False


@pytest.mark.parametrize("pace", ["POLL_SECONDS", "RETRY_SECONDS"])
def test_the_thread_looks_again_unasked_and_ends_with_the_writer(tmp_path, monkeypatch, pace):
    def report(_, problem):
        threads.append(threading.current_thread())
        tries.release()

    monkeypatch.setattr(module, "POLL_SECONDS", 999)
    monkeypatch.setattr(module, "RETRY_SECONDS", 999)
    monkeypatch.setattr(module, pace, 0.001)
    if pace == "RETRY_SECONDS":
        (tmp_path / NAME).mkdir()
    tries, threads = threading.Semaphore(0), []
    (writer := Writer(tmp_path, Stored(), report, id)).start()
    assert all(tries.acquire(timeout=20) for _ in range(3))
    assert writer.flush() is True
    writer.close()
    threads[0].join(20)
    assert (threads[0].name, threads[0].daemon, threads[0].is_alive()) == ("saves", True, False)
