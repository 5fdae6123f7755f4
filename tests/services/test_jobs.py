"""Slow work: what it waits for, what it is given, and how it fails."""

import logging
import queue
import subprocess
import threading
from pathlib import Path
from unittest.mock import Mock, call

import pytest

from device.model.effects import Job, LoadGame, PowerOff
from device.model.news import JobDone, Part
from device.model.text import as_it_is
from device.model.view import View
from device.scenes.base import GameLoaded
from device.services import jobs


@pytest.fixture
def do(state, monkeypatch, caplog):
    """Handles an event. `do.box` records, in order, all that the service calls."""

    def handle(event, **how):
        host = jobs.Host(box.power_off, Path("saves"), spawn=lambda work: work(), **how)
        jobs.JobService(host, box.writer, box.put, box.report).handle(event, state())
        return box.method_calls

    handle.box = box = Mock()
    box.writer.failing = False
    monkeypatch.setattr(jobs, "run_module", box.run)
    caplog.set_level(logging.INFO, jobs.__name__)
    return handle


@pytest.mark.parametrize(
    ("host", "where", "config"),
    [({}, "box", ""), ({"simulated": True, "config": Path("my.yaml")}, "simulator", "my.yaml")],
)
def test_a_job_runs_once_the_saves_are_written_and_gives_its_pages(do, caplog, host, where, config):
    do.box.run.return_value = '["done", [["Backup", "3 games"]]]'
    arguments = "backup", "en", where, "saves", config
    assert do(Job.BACKUP, **host) == [
        call.writer.flush(jobs.FLUSH_SECONDS),
        call.run("device.cli.job", arguments, timeout=jobs.LONGEST_SECONDS),
        call.put(JobDone(Job.BACKUP, (View(as_it_is("Backup"), lines=(as_it_is("3 games"),)),))),
    ]
    assert caplog.messages[-1] == "backup=done"


@pytest.mark.parametrize(("in_time", "failing"), [(True, True), (False, False)])
def test_a_job_is_told_when_the_saves_are_not_written(do, in_time, failing):
    do.box.run.return_value = '["failed", []]'
    do.box.writer.flush.return_value, do.box.writer.failing = in_time, failing
    do(Job.BACKUP)
    assert do.box.run.call_args.args[1][-1] == "unsaved"


@pytest.mark.parametrize(
    ("error", "why"),
    [
        (
            subprocess.CalledProcessError(1, "", stderr="Traceback\n  here\nDisk full\n"),
            "Disk full",
        ),
        (OSError("no memory"), "no memory"),
        (ValueError("not JSON"), "not JSON"),
    ],
)
def test_a_job_that_fails_has_no_pages_and_logs_why(do, caplog, error, why):
    do.box.run.side_effect = error
    assert do(Job.DOCTOR)[-1] == call.put(JobDone(Job.DOCTOR, ()))
    assert caplog.messages[-1] == f"doctor=failed: {why}"


def test_the_saves_are_written_before_the_power_goes_and_a_refusal_is_shown(do):
    do.box.power_off.return_value = "not allowed"
    assert do(PowerOff()) == [
        call.report(Part.POWER, None),
        call.writer.flush(jobs.FLUSH_SECONDS),
        call.power_off(),
        call.report(Part.POWER, "not allowed"),
    ]


def test_a_game_that_cannot_be_loaded_is_reported_and_still_answered(do, monkeypatch):
    monkeypatch.setattr(jobs, "GAMES", {"worn": Mock(load=Mock(side_effect=EOFError("cut")))})
    assert do(LoadGame("worn")) == [
        call.report(Part.GAMES, None),
        call.report(Part.GAMES, "worn cannot be loaded: cut"),
        call.put(GameLoaded("worn", None)),
    ]


def test_a_job_holds_up_neither_the_loop_nor_the_exit():
    threads = queue.SimpleQueue()
    jobs.Host(Mock(), Path()).spawn(lambda: threads.put(threading.current_thread()))
    thread = threads.get(timeout=20)
    assert thread is not threading.current_thread() and thread.daemon
