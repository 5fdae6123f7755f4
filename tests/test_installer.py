"""The installer's decisions, one function at a time. `make test-vm` runs it whole."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.needs import ROOT, need_program

SYSTEMD = Path(__file__).parents[1] / "systemd"
OURS = "[all]\ndtparam=i2c_arm=on\ndtparam=i2c_arm_baudrate=400000\n"

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the installer is for Linux")


def bash(script: str, *arguments: object) -> subprocess.CompletedProcess[str]:
    parts = "".join(f"source {name}.sh; " for name in ("common", "boot-config", "system"))
    command = ["bash", "-euo", "pipefail", "-c", parts + script, "bash", *map(str, arguments)]
    return subprocess.run(command, cwd=SYSTEMD, capture_output=True, text=True)


def rewritten(file: Path, how: str) -> str:
    done = bash('rewrite "$1" "$2"', file, how)
    assert done.returncode == 0, done.stderr
    return file.read_bytes().decode()


@pytest.mark.parametrize(
    "before",
    [
        "",
        "dtparam=audio=on\n\n[all]\n\n",
        "[cm5]\ndtoverlay=dwc2\n",
        "dtparam=i2c_arm=off\ndtparam=i2c_arm_baudrate=50000\n",
        "# caf\u00e9\r\n[pi4]\r\narm_boost=1\r\n",
    ],
)
def test_i2c_goes_last_and_once_and_comes_out_again(tmp_path, before):
    (file := tmp_path / "config.txt").write_bytes(before.encode())
    after = rewritten(file, "with_our_i2c")
    assert after.startswith(before)
    assert after.endswith(OURS)
    assert rewritten(file, "with_our_i2c") == after
    assert rewritten(file, "without_our_i2c") == before
    assert os.listdir(tmp_path) == ["config.txt"]


def test_a_last_line_with_no_end_is_not_run_into(tmp_path):
    (file := tmp_path / "config.txt").write_text("arm_boost=1")
    assert rewritten(file, "with_our_i2c").startswith("arm_boost=1\n#")


@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_lines_added_after_ours_still_apply_to_every_pi(tmp_path, ending):
    (file := tmp_path / "config.txt").write_text("[cm5]\n")
    text = rewritten(file, "with_our_i2c") + "dtparam=i2c_arm_baudrate=100000\n"
    file.write_text(text, newline=ending)
    left = rewritten(file, "without_our_i2c").split()
    assert left == ["[cm5]", "[all]", "dtparam=i2c_arm_baudrate=100000"]


def test_a_failed_rewrite_leaves_the_file(tmp_path):
    (file := tmp_path / "config.txt").write_text("arm_boost=1\n")
    assert bash('half() { echo arm; false; }; rewrite "$1" half', file).returncode == 1
    assert file.read_text() == "arm_boost=1\n"


@pytest.mark.parametrize(
    ("machine", "expected"),
    [
        ("dpkg() { echo armhf; }", "32-bit (armhf): use the 64-bit"),
        ("dpkg() { return 127; }", "not Raspberry Pi OS"),
        ("python3() { false; }", "no Python 3.11"),
        ("boot_config=/absent/config.txt", "there is no /absent/config.txt"),
        ("findmnt() { echo overlay; }", "overlay file system"),
    ],
)
def test_an_unfit_system_is_refused_in_one_line(tmp_path, machine, expected):
    (file := tmp_path / "config.txt").touch()
    fit = 'dpkg() { echo arm64; }; python3() { :; }; boot_config="$1"'
    done = bash(f"{fit}; {machine}; check_machine", file)
    assert done.returncode == 1
    (line,) = done.stderr.splitlines()
    assert expected in line


@pytest.mark.parametrize(
    ("machine", "expected"), [("sudo() { :; }", "sudo make install"), ("PATH=", "su -c")]
)
def test_without_root_it_says_what_to_type(machine, expected):
    done = bash(f"id() {{ echo 1000; }}; {machine}; need_root install")
    assert done.returncode == 1
    assert expected in done.stderr


@pytest.mark.parametrize(("absent", "status"), [("espeak-ng", 0), ("python3-lgpio", 1)])
def test_offline_only_a_needed_package_stops_it(absent, status):
    machine = f'is_installed() {{ [ "$1" != {absent} ]; }}; apt_install() {{ false; }}'
    done = bash(f"{machine}; install_packages")
    assert done.returncode == status
    assert absent in done.stdout + done.stderr


def test_the_scripts_pass_shellcheck():
    need_program("shellcheck")
    scripts = [SYSTEMD / "install", SYSTEMD / "uninstall", *SYSTEMD.glob("*.sh")]
    done = subprocess.run(["shellcheck", *scripts], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout


def test_the_unit_is_sandboxed():
    need_program("systemd-analyze")
    command = ["systemd-analyze", "security", "--offline=true", SYSTEMD / "tapboom.service"]
    report = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    assert float(re.findall(r"tapboom.service: (\d+\.\d)", report)[0]) <= 2.0


@pytest.fixture
def from_a_stick(tmp_path):
    """The folder as Windows and a FAT stick leave it."""
    folder = tmp_path / "USB DISK"
    for file in [ROOT / "Makefile", ROOT / "config.yaml", *filter(Path.is_file, SYSTEMD.iterdir())]:
        copy = folder / file.relative_to(ROOT)
        copy.parent.mkdir(parents=True, exist_ok=True)
        copy.write_text(file.read_text(), newline="\r\n")
    return folder


@pytest.mark.parametrize("target", ["install", "uninstall"])
def test_the_scripts_run_with_windows_line_ends_and_no_execute_bits(from_a_stick, tmp_path, target):
    need_program("make")
    (not_root := tmp_path / "not-root").write_text("id() { echo 1000; }")
    command, env = ["make", "--silent", target], {"PATH": os.defpath, "BASH_ENV": str(not_root)}
    done = subprocess.run(command, cwd=from_a_stick, env=env, capture_output=True, text=True)
    assert re.match(f"tapboom: this needs root: run .*make {target}", done.stderr)


def test_what_is_installed_from_a_stick_has_unix_line_ends(from_a_stick, tmp_path):
    for name in ("pyproject.toml", "README.md", "LICENSE", "rules", "device/._en.yaml"):
        (from_a_stick / name).parent.mkdir(exist_ok=True)
        (from_a_stick / name).touch()
    (release := tmp_path / "release/bin").mkdir(parents=True)
    (release / "python").write_text('#!/bin/sh\nls -A $PIP_FIND_LINKS/ "$TMPDIR/source/device"')
    (release / "python").chmod(0o755)
    script = 'source release.sh; python3() { :; }; WHEELS=$1/systemd; build_release "$1" "$2"'
    done = bash(script, from_a_stick, release.parent)
    assert done.returncode == 0 and "common.sh" in done.stdout and "._en" not in done.stdout
    for file in (ROOT / "config.yaml", SYSTEMD / "tapboom.service", SYSTEMD / "50-tapboom.rules"):
        assert (release.parent / file.name).read_bytes() == file.read_bytes()


def record_voice(tmp_path, voice, *, pip="true", status=0):
    """With a recorder that says how it was called."""
    (recorder := tmp_path / "recorder").write_text(f'#!/bin/sh\necho "called: $*"; exit {status}')
    recorder.chmod(0o755)
    build = f'build_release() {{ install -D recorder "$2/bin/tapboom"; {pip}; }}'
    steps = 'cd "$1"; VOICE=$2; check_voice; record_voice source voice scratch --config F'
    done = bash(f"source voice.sh; {build}; {steps}", tmp_path, voice)
    assert not (tmp_path / "scratch").exists()
    return done.returncode, done.stdout + done.stderr


def test_the_voice_is_recorded_from_the_network_or_a_folder_of_models(tmp_path):
    assert record_voice(tmp_path, "")[1].endswith("called: voice --to voice --config F\n")
    (tmp_path / "my models").mkdir()
    assert f"--models {tmp_path}/my models --config" in record_voice(tmp_path, "my models")[1]


def test_clips_are_copied_with_no_recorder_and_without_their_models(tmp_path):
    for name in ("en/0.wav", "fr/0.wav", "models/en.onnx"):
        (tmp_path / "stick" / name).parent.mkdir(parents=True)
        (tmp_path / "stick" / name).touch(0o600)
    assert record_voice(tmp_path, "stick") == (0, "tapboom: copied the natural voice.\n")
    assert [file.stat().st_mode & 0o777 for file in tmp_path.glob("voice/*/*")] == [0o644] * 2


@pytest.mark.parametrize(
    ("voice", "trouble", "status", "expected"),
    [
        ("", {"pip": "false"}, 0, "Piper cannot be installed. Where the natural voice is missing"),
        ("", {"status": 1}, 0, "not every language was recorded. Where"),
        ("no", {}, 0, "left out"),
        ("absent", {}, 1, "there is no folder absent"),
    ],
)
def test_with_no_voice_it_says_so_and_only_a_wrong_folder_stops_it(
    tmp_path, voice, trouble, status, expected
):
    done = record_voice(tmp_path, voice, **trouble)
    assert done[0] == status and expected in done[1]
