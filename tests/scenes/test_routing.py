"""What an input sets off besides the scene's own step: a sound, a log line, or nothing."""

import logging

import pytest

from device.model import tunes
from device.model.effects import Job
from device.model.news import HostRequest, HostRequestEnded, JobDone
from device.model.text import as_it_is

REQUEST = HostRequest(1, as_it_is("Ada"))


def heard(box, act):
    box.sounds.clear()
    act()
    return [tune for _, tune in box.sounds]


def test_a_hold_and_an_arrow_each_have_their_sound_and_their_line_in_the_log(table, caplog):
    box = table(players=2)
    caplog.set_level(logging.INFO, "device.services.journal")
    caplog.clear()
    assert heard(box, box.hold) == [tunes.OK]
    first = box.cursor
    assert heard(box, lambda: box.arrow(1)) == [tunes.TICK]
    assert caplog.messages == [f"scene={box.scene}", f"cursor={first}", f"cursor={box.cursor}"]


def test_an_arrow_that_wakes_a_dark_screen_moves_nothing(table):
    box = table(players=2)
    box.hold()
    first = box.cursor
    box.wait(box.settings.blank_after + 1)
    box.arrow(1)
    assert (box.picture.wakefulness, box.cursor) == ("awake", first)


def test_a_phones_question_comes_and_goes_with_a_sound(table):
    box = table(players=2)
    before = box.scene
    assert heard(box, lambda: box.send(REQUEST)) == [tunes.COUNT] and box.shows("Ada")
    assert heard(box, lambda: box.send(HostRequestEnded())) == [tunes.COUNT]
    assert box.scene == before


def test_news_that_can_wait_leaves_a_burning_fuse_alone(table):
    box = table(players=2)
    box.start_round()
    for news in (REQUEST, HostRequestEnded(), JobDone(Job.BACKUP, ())):
        box.send(news)
        assert box.scene == "round"


@pytest.mark.parametrize(
    "path",
    [
        ["tap-boom"],
        ["settings"],
        *(["settings", page] for page in ("sound", "people", "house-rules", "care")),
        *(["settings", "care", page] for page in ("doctor", "backup")),
    ],
    ids="/".join,
)
def test_each_page_of_the_menu_leads_back_to_where_it_was_opened(table, path):
    def take(id):
        for _ in box.view.menu:
            if box.cursor != id:
                box.arrow(1)
        assert box.cursor == id
        box.ok()

    box = table(players=2)
    box.hold()
    for id in path:
        opened_from = box.scene
        take(id)
    assert box.scene != opened_from
    if box.view.menu:
        take("back")
    else:
        box.hold()
    assert box.scene == opened_from
