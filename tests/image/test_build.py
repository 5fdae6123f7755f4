"""The steps of `make image` that need no emulator, on a base of a few megabytes."""

import lzma
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from device.doctor.network import WITHOUT_WPA3
from tests.image.rig.card import BOOT, ROOT, SAVES, Card, tool
from tests.needs import ROOT as PROJECT
from tests.needs import need_program

IMAGE = PROJECT / "image"
AARCH64, ARM = 183, 40
OURS = f"{WITHOUT_WPA3} ro quiet fsck.mode=skip cgroup_enable=memory init=/usr/lib/tapboom/init"
AS_ROOT = "id() { echo 0; }; readonly -f id"

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="images are made on Linux")


@pytest.fixture(autouse=True)
def tools(monkeypatch):
    monkeypatch.setenv("PATH", f"{os.environ['PATH']}:/usr/sbin")
    for name in ("sfdisk", "mformat", "mke2fs", "xz"):
        need_program(name)


def lite(folder, *, version=13, machine=AARCH64, files=(), without=()):
    contents = {
        "etc/rpi-issue": b"Raspberry Pi reference",
        "usr/lib/os-release": f'ID=debian\nVERSION_ID="{version}"\n'.encode(),
        "usr/bin/dash": bytes(18) + machine.to_bytes(2, "little") + bytes(1 << 17),
        **dict.fromkeys(files, b"text"),
    }
    for name in contents.keys() - without:
        (folder / "system" / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / "system" / name).write_bytes(contents[name])
    base = folder / "my base.img"
    tool("truncate", "--size=8M", base)
    tool("sfdisk", "-q", base, stdin=b"label: dos\nlabel-id: 0x1234abcd\n1MiB,2MiB,c\n3MiB,,83\n")
    tool("mformat", "-i", f"{base}@@1M", "-T", 4096, "::")
    tool(
        "mke2fs",
        "-qF",
        "-t",
        "ext4",
        "-E",
        f"offset={3 << 20}",
        "-d",
        folder / "system",
        base,
        "5M",
    )
    for name in {"config.txt", "cmdline.txt"} - set(without):
        Card(base).write(name, b"text\n")
    return base


def packed(base):
    (file := base.with_suffix(".img.xz")).write_bytes(lzma.compress(base.read_bytes(), preset=0))
    return file


def changed(file, change):
    file.write_bytes(change(file.read_bytes()))
    return file


def repartitioned(base, table):
    tool("sfdisk", "-q", "--wipe=always", base, stdin=table)
    return base


def with_a_feature_to_come(base):
    """What orphan_file is to e2fsprogs 1.46."""
    tool("debugfs", "-w", "-R", "feature FEATURE_C30", f"{base}?offset={3 << 20}")
    return base


def start_build(base, folder, first=AS_ROOT):
    (folder / "first.sh").write_text(first)
    return subprocess.Popen(
        ["bash", IMAGE / "build", base, folder / "out/tapboom.img.xz"],
        env={"PATH": os.environ["PATH"], "BASH_ENV": str(folder / "first.sh")},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    )


def bash(script, *arguments):
    command = ["bash", "-euo", "pipefail", "-c", script, "bash", *map(str, arguments)]
    return subprocess.run(command, cwd=PROJECT, capture_output=True, text=True, check=True)


WRONG = {
    "is not a disk image": lambda at: changed(lite(at), lambda was: b"PK\3\4" + was[999:]),
    "not a disk image, as": lambda at: changed(lite(at), lambda was: b""),
    "is cut off: download": lambda at: changed(lite(at), lambda was: was[:-512]),
    "is cut off or damaged": lambda at: changed(packed(lite(at)), lambda was: was[:-100]),
    "xz is damaged": lambda at: changed(
        packed(lite(at)), lambda was: was[:-80] + bytes(8) + was[-72:]
    ),
    "the system in": lambda at: changed(lite(at), lambda was: was[: 3 << 20] + bytes(5 << 20)),
    "e2fsprogs is too old": lambda at: with_a_feature_to_come(lite(at)),
    "lacks the two partitions": lambda at: repartitioned(lite(at), b"label: gpt\n,,L\n"),
    "has a third partition": lambda at: repartitioned(lite(at), b",1MiB,c\n,1MiB,83\n,,83\n"),
    "is not Raspberry Pi OS": lambda at: lite(at, without=["etc/rpi-issue"]),
    "is based on Debian 11": lambda at: lite(at, version=11),
    "is not the 64-bit": lambda at: packed(lite(at, machine=ARM)),
    "has a desktop": lambda at: lite(at, files=["etc/lightdm/lightdm.conf"]),
    "lacks config.txt": lambda at: lite(at, without=["config.txt"]),
}


@pytest.mark.parametrize("cause", WRONG)
def test_a_wrong_base_is_refused_in_one_line_and_left_as_it_was(tmp_path, cause):
    base = WRONG[cause](tmp_path)
    before = base.read_bytes()
    build = start_build(base, tmp_path)
    (line,) = build.communicate()[1].splitlines()
    assert build.returncode == 1 and cause in line and base.name in line
    assert base.read_bytes() == before
    assert not list(tmp_path.glob("out/*"))


@pytest.mark.parametrize(
    ("base", "cause"), [("", "BASE=FILE"), ("absent.img", "no file"), ("/tmp", "not a file")]
)
def test_so_is_no_base(tmp_path, base, cause):
    (line,) = start_build(base, tmp_path).communicate()[1].splitlines()
    assert cause in line


def test_without_root_it_says_what_to_type(tmp_path):
    build = start_build(lite(tmp_path), tmp_path, "id() { echo 1000; }; sudo() { :; }")
    assert "sudo make image BASE=" in build.communicate()[1]


@pytest.mark.parametrize("pack", [packed, lambda base: base])
def test_the_card_comes_out_with_a_larger_root_and_a_partition_for_the_saves(tmp_path, pack):
    steps = """source systemd/common.sh; source image/base.sh; source image/card.sh
        room_to_install=$((9 * mebibyte)) saves_size=$((16 * mebibyte)); export XZ_OPT=-0
        check_file "$1"; make_scratch "${2%/*}" "$1"; take_apart "$1"; check_system "$1"; grow_root
        echo edited >"$firmware/config.txt"; project=$PWD; add_playing_cards
        put_together; add_saves; compress "$2" """
    bash(steps, pack(lite(tmp_path, version=12)), image := tmp_path / "out dir/box.img.xz")
    assert sorted(os.listdir(image.parent)) == ["box.img.xz", "box.img.xz.sha256"]
    assert "OK" in bash('cd "$1"; sha256sum --check *.sha256', image.parent).stdout
    card = Card.flashed(image, tmp_path / "card")
    places = card.partitions()
    assert [(at.start >> 20, len(at) >> 20) for at in places] == [(1, 2), (3, 14), (24, 16)]
    assert tool("sfdisk", "--disk-id", card.file) == b"0x1234abcd\n"
    assert (card.read("config.txt"), card.read("cmdline.txt")) == (b"edited\n", b"text\n")
    for name in ("cards-en-a4.pdf", "cards-fr-a4.pdf", "cards-en-letter.pdf"):
        assert card.read(name) == (PROJECT / "kit" / name).read_bytes()
    for partition in (ROOT, SAVES):
        tool("e2fsck", "-fn", f"{card.file}?offset={places[partition].start}")
    assert places[BOOT].stop == places[ROOT].start


def loop_devices_in(folder):
    files = Path("/sys/block").glob("loop*/loop/backing_file")
    return [file for file in files if str(folder) in file.read_text()]


@pytest.mark.slow
@pytest.mark.skipif(os.getuid() != 0 or not Path("/dev/loop-control").exists(), reason="it mounts")
@pytest.mark.parametrize("ending", [None, signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_a_build_that_fails_or_is_stopped_leaves_nothing_mounted(tmp_path, ending):
    then = "exec sleep 600" if ending else "false"
    stall = f'mount() {{ command mount "$@"; echo mounted; {then}; }}'
    build = start_build(lite(tmp_path), tmp_path, stall)
    assert "mounted\n" in iter(build.stdout.readline, "")
    if ending:
        assert loop_devices_in(tmp_path)
        build.send_signal(ending)
    errors = build.communicate(timeout=120)[1]
    assert build.returncode != 0
    bash('for _ in {1..600}; do losetup | grep -qF "$1" || exit 0; sleep .1; done; false', tmp_path)
    assert str(tmp_path) not in Path("/proc/mounts").read_text()
    if ending != signal.SIGKILL:
        assert "nothing was made" in errors and not list(tmp_path.glob("out/*"))


@pytest.mark.parametrize(
    "first_boot",
    [
        "resize\n",
        "quiet init=/usr/lib/raspberrypi-sys-mods/firstboot",
        "resize systemd.run=/boot/firstrun.sh systemd.unit=kernel-command-line.target\r\n",
        OURS,
    ],
)
def test_the_command_line_loses_its_first_boot_and_keeps_its_root(tmp_path, first_boot):
    kept = "console=serial0,115200 console=tty1 root=PARTUUID=1234abcd-02 rootfstype=ext4"
    (file := tmp_path / "cmdline.txt").write_bytes(f"{kept} fsck.repair=yes {first_boot}".encode())
    assert bash('source image/cmdline.sh; with_our_init "$1"', file).stdout == f"{kept} {OURS}\n"


@pytest.mark.parametrize(
    ("name", "saved"),
    [
        ("id_ed25519.pub", lambda key, _: key.encode()),
        ("KEY.PUB", lambda key, _: f"{key}\r\n".encode("utf-16")),
        ("authorized_keys.txt", lambda key, _: f"# mine\r\n{key}".encode("utf-8-sig")),
        ("putty.pub", lambda _, file: tool("ssh-keygen", "-ef", file).replace(b"\n", b"\r\n")),
    ],
)
def test_an_ssh_key_is_read_as_people_save_it(tmp_path, name, saved):
    need_program("ssh-keygen")
    tool("ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-C", "", "-f", private := tmp_path / "key")
    key = private.with_suffix(".pub").read_text().strip()
    (boot := tmp_path / "boot").mkdir()
    (boot / name).write_bytes(saved(key, private))
    (boot / "wrong.pub").write_bytes(private.read_bytes())
    done = bash('source image/root/usr/lib/tapboom/ssh; public_keys "$1"', boot)
    assert (done.stdout, done.stderr) == (f"{key}\n", "wrong.pub holds no public key\n")


def test_the_scripts_pass_shellcheck():
    need_program("shellcheck")
    files = [*IMAGE.rglob("*"), *Path(__file__).with_name("rig").iterdir()]
    starts = (b"#!", b"# shellcheck")
    scripts = [file for file in files if file.is_file() and file.read_bytes().startswith(starts)]
    done = subprocess.run(["shellcheck", *scripts], capture_output=True, text=True)
    assert scripts and done.returncode == 0, done.stdout
