import socket
import subprocess

import pytest

from device.system import activation
from device.system.child import ROOT, run_module


def test_a_child_runs_our_code_from_any_folder_and_cannot_speak_for_the_box(tmp_path, monkeypatch):
    (tmp_path / "device.py").write_text("raise SystemExit('the wrong package')")
    (tmp_path / "extra").mkdir()
    (tmp_path / "extra/probe.py").write_text(
        "import device, os, sys; print(device.__file__, os.getenv('NOTIFY_SOCKET'), sys.argv[1:])"
    )
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "extra"))
    monkeypatch.setenv("NOTIFY_SOCKET", str(tmp_path / "notify"))
    printed = run_module("probe", ["a b", ""], timeout=30)
    assert printed == f"{ROOT / 'device/__init__.py'} None ['a b', '']\n"


def test_a_child_that_fails_raises_with_its_words():
    with pytest.raises(subprocess.CalledProcessError) as failure:
        run_module("device.absent", [], timeout=30)
    assert "device.absent" in failure.value.stderr


def test_a_root_unit_answers_one_connection(tmp_path_factory, monkeypatch):
    address = str(tmp_path_factory.mktemp("s") / "socket")
    listener = socket.create_server(address, family=socket.AF_UNIX)
    monkeypatch.setattr(activation, "FIRST_DESCRIPTOR", listener.detach())
    monkeypatch.setenv("LISTEN_FDS", "1")
    with activation.connect_to_unit(address, 30) as box:
        assert activation.serve_once("x.socket", lambda peer: peer.sendall(b"done")) == 0
        assert box.recv(9) == b"done"


def test_a_root_unit_that_is_started_by_hand_says_so(monkeypatch, capsys):
    monkeypatch.delenv("LISTEN_FDS", raising=False)
    assert activation.serve_once("x.socket", pytest.fail) == 2
    assert "only x.socket starts this" in capsys.readouterr().err
