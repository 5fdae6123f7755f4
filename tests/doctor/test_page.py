"""The check-up in the menu, and the doctor on the SD image."""

import re

import pygame
import pytest

from device.backup.errors import say
from device.doctor import power, saves, service, system
from device.doctor.finding import NEEDS_A_SHELL, fault, note, run
from device.locales import LANGUAGES, Words, phrases
from device.model.effects import Job
from device.model.news import JobDone
from device.model.text import MAY_BREAK, Text, as_it_is, figure, in_lines
from device.model.view import Notice, Picture, View
from device.screens import small
from device.screens.large.frame import compose
from device.screens.large.stage import Stage
from device.screens.small.pages import paged
from device.services import jobs
from tests.needs import ROOT

DOCTOR, BACKUP = (str(ROOT / "device" / book / "en.yaml") for book in ("doctor", "backup"))
OVERLAY = "overlay / overlay rw,upperdir=/run/overlay/upper 0 0\ntmpfs /run tmpfs rw 0 0\n"


@pytest.fixture
def image(tmp_path, monkeypatch):
    monkeypatch.setattr(system, "IMAGE_MARK", tmp_path)
    monkeypatch.setattr(saves, "MOUNTS", tmp_path / "mounts")
    return lambda kind: saves.MOUNTS.write_text(f"{OVERLAY}/dev/p3 {tmp_path} {kind} rw 0 0")


def open_job(table, job):
    table.hold()
    table.point(1, "settings", "care", job)
    table.wait(0)


def pages(table):
    shown = []
    for _ in range(int(table.words(table.view.corner).partition("/")[2])):
        shown.append((table.words(table.view.title), table.words(table.view.lines)))
        table.press(1)
    return shown


def clipped(view, language, notices=()):
    picture = Picture(view._replace(big_hint=say("hint.back")), language, notices=notices)
    pygame.font.init()
    compose(stage := Stage(picture, 0, (800, 480)))
    return [*small.drawn(picture, 0).clipped, *stage.clipped]


def test_faults_come_first_each_with_its_cure_in_the_boxs_language(table, tmp_path, real_jobs):
    box = table("language: fr", players=2)
    (tmp_path / "tapboom-backup.zip").touch()
    open_job(box, "doctor")
    titles, texts = zip(*pages(box), strict=True)
    assert [*dict.fromkeys(title.split()[0] for title in titles)] == [
        *("Diagnostic", "Panne", "Pour", "Note", "OK")
    ]
    assert texts[0].startswith("1 panne") and "tapboom-backup.zip est abîmé" in texts[1]
    box.ok()
    assert box.scene == "care"


def test_the_simulators_backup_says_where_it_is(table, tmp_path, real_jobs):
    box = table("names: [Zoé]", players=2)
    open_job(box, "backup")
    (title, _), *rest = pages(box)
    assert title == "Backup done" and "backup.zip" in rest[-1][1]
    assert (tmp_path / "tapboom-backup.zip").exists()


def test_the_wait_ignores_an_ok_and_a_late_outcome_disturbs_nothing(table):
    box = table(players=2)
    box.spawn = lambda work: None
    open_job(box, "backup")
    box.ok()
    box.send(JobDone(Job.DOCTOR, ()))
    assert box.scene == "busy"
    box.hold()
    box.send(JobDone(Job.BACKUP, ()))
    assert box.scene == "care"


def test_a_job_that_dies_is_said_and_logged(table, real_jobs, monkeypatch, caplog):
    monkeypatch.setattr(jobs, "MODULE", "device.absent")
    caplog.set_level("INFO")
    open_job(box := table(players=2), "backup")
    assert box.shows("did not work") and "backup=failed: " in caplog.text
    assert "No module named device.absent" in caplog.text


@pytest.mark.parametrize("language", LANGUAGES)
def test_titles_and_notices_fit_both_screens(language):
    topics = [Text(key, book=DOCTOR) for key in phrases("en", DOCTOR) if ".topic." in key]
    titles = [Text("doctor.fault", (("topic", topic),), DOCTOR) for topic in topics]
    titles += [Text("doctor.cure", book=DOCTOR), *map(say, ("backup.done", "backup.failed"))]
    for title in titles:
        assert clipped(View(title, lines=(say("job.failed"),)), language) == []
    for text in map(say, ("backup.restored", "backup.not-restored")):
        assert clipped(View(figure("")), language, (Notice(text),)) == []


@pytest.mark.slow
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_text_is_cut_into_pages_that_fit_and_lose_no_letter(language):
    path = "/var/lib/tapboom/" + "W" * 30
    for template in (*phrases(language, DOCTOR).values(), *phrases(language, BACKUP).values()):
        cut = [*paged(text := re.sub(r"\{\w+\}", path, template))]
        assert re.sub(f"[ …{MAY_BREAK}]", "", "".join(cut)) == text.replace(" ", "")
        for page in cut:
            assert clipped(View(figure(""), lines=(as_it_is(page),)), language) == []


def test_a_path_that_the_oled_cuts_stays_whole_on_a_wider_screen():
    (page,) = paged(text := "put it in /boot/firmware/tapboom-backup.zip")
    assert in_lines(page, lambda line: True) == [text]
    assert in_lines(page, lambda line: len(line) < 20)[-2:] == [
        "/boot/firmware/",
        "tapboom-backup.zip",
    ]


def test_every_cure_that_needs_a_shell_is_marked():
    commands = re.compile(r"sudo|\bapt\b|\bpip\b|journalctl|systemctl|fstab|--")
    needy = [key for key, text in phrases("en", DOCTOR).items() if commands.search(text)]
    assert needy and [key for key in needy if not key.startswith(NEEDS_A_SHELL)] == []


def test_the_image_has_no_shell(image):
    topic = text = figure("x")
    assert "flash the card again" in Words("en")(fault(topic, text, run("sudo x")).cure)
    assert note(topic, text, run("sudo x")).cure is None


def test_the_images_overlay_is_no_fault_but_a_ruined_partition_is(image, tmp_path):
    image("ext4")
    assert [each.verdict for each in saves.check_saves(tmp_path, None)] == ["ok"]
    image("tmpfs")
    (ruined,) = saves.check_saves(tmp_path, None)
    assert re.match(r"FAULT .*nothing is saved\n.*flash the card again", str(ruined))


def test_in_the_sandbox_the_next_boots_overlay_is_still_seen(tmp_path, monkeypatch):
    for name, text in (
        ("MOUNTS", f"/dev/p2 / ext4 ro 0 0\n/dev/p2 {tmp_path} ext4 rw 0 0"),
        ("NEXT_BOOT", "overlayroot=tmpfs"),
    ):
        monkeypatch.setattr(saves, name, tmp_path / name)
        (tmp_path / name).write_text(text)
    assert [each.verdict for each in saves.check_mount(tmp_path, installed=True)] == ["FAULT"]


def test_in_the_sandbox_a_dip_in_the_supply_is_still_remembered(tmp_path, monkeypatch):
    (folder := tmp_path / "soc/soc:firmware").mkdir(parents=True)
    (folder / "get_throttled").write_text("50000\n")
    monkeypatch.setattr(power, "PLATFORM", tmp_path)
    monkeypatch.setenv("PATH", "")
    assert "too low since the Pi started" in str(*power.check_power())


def test_a_box_that_cannot_ask_systemd_knows_that_it_is_the_service(monkeypatch):
    assert service.parent_service() is None
    monkeypatch.setenv("TAPBOOM_CARD", "anywhere")
    assert service.parent_service().running
