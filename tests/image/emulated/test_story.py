"""The life of one card, on an emulated Pi 3. Each test goes on from the last."""

import json
import re
import time
from contextlib import suppress

import pytest

from tests.image.rig.arm_pi import NO_WATCHDOG, ArmPi
from tests.image.rig.card import IMAGE, ROOT, SAVES, Card, tool
from tests.vm.appliance import PAST_THE_GUARD, eventually
from tests.vm.rig.usb import plug

BACKUP = "tapboom-backup.zip"
NAMES = b"names: [Rouge, Bleu]\r\n"
BIG, SEAT_1, SEAT_2, PAUSE, DOWN = 57, 2, 3, 25, 108
TALKATIVE = f"{NO_WATCHDOG} loglevel=7"
FROM_IMAGER = (
    " systemd.run=/boot/firstrun.sh systemd.run_success_action=reboot"
    " systemd.unit=kernel-command-line.target\n"
)
NEEDED = {
    "kmod-static-nodes",
    "modprobe",
    "systemd-journald",
    "systemd-tmpfiles-setup",
    "systemd-tmpfiles-setup-dev",
    "systemd-tmpfiles-setup-dev-early",
    "systemd-udev-load-credentials",
    "systemd-udev-trigger",
    "systemd-udevd",
    "tapboom",
    "debug-shell",  # the test's own way in
}


@pytest.fixture(scope="module")
def pi(tmp_path_factory):
    with ArmPi(Card.flashed(IMAGE, tmp_path_factory.mktemp("pi") / "card")) as pi:
        yield pi
    pi.card.file.unlink()


@pytest.fixture(scope="module")
def seen(pi):
    """What earlier boots have shown."""
    return {"root": pi.card.checksum(ROOT)}


def press(keyboard, *keys):
    for key in keys:
        time.sleep(PAST_THE_GUARD)
        keyboard.press(key)


def keyboard_of(pi):
    keyboard = plug(pi, "keyboard", 1)
    pi.logs("keyboard .* has the big button")
    return keyboard


def join_and_play_a_round(pi):
    keyboard = keyboard_of(pi)
    press(keyboard, SEAT_1, SEAT_2)
    press(keyboard, BIG)
    pi.logs("scene=round")
    press(keyboard, BIG)
    pi.logs("scene=walk")
    press(keyboard, SEAT_1, SEAT_2)
    pi.logs("scene=claims")
    press(keyboard, BIG)
    pi.logs("scene=scores")


def cursor(pi):
    return re.findall(r"cursor=(\S+)", "\n".join(pi.journal()))[-1]


def choose(pi, keyboard, *path):
    """Each entry but the last opens another menu."""
    for entry in path:
        first = cursor(pi)
        while cursor(pi) != entry:
            keyboard.press(DOWN)
            pi.logs("cursor=")
            assert cursor(pi) != first, f"the menu has no {entry}"
        press(keyboard, BIG)
        if entry != path[-1]:
            pi.logs("cursor=")


def history(pi):
    lines = pi.sh("tapboom history --json --state-dir /var/lib/tapboom").splitlines()
    return [json.loads(line) for line in lines]


def settle(pi):
    pi.sh("systemctl start after-the-game multi-user.target tapboom-ssh")


def identity(pi):
    return pi.sh("cat /etc/machine-id /media/saves/box/*.pub").splitlines()


def test_the_plug_is_pulled_during_the_first_boot(pi, seen):
    untouched = pi.card.checksum(SAVES)
    pi.switch_on(TALKATIVE)
    pi.prints(r"mmcblk\dp3\): mounted")
    time.sleep(1)
    pi.pull_plug()
    assert pi.card.checksum(SAVES) != untouched and "systemd[1]" not in pi.console()


def test_it_boots_into_round_1_with_no_wizard_login_port_or_password(pi):
    pi.switch_on()
    print(f"round 1 at {pi.logs('scene=hand'):.0f} s")
    settle(pi)
    assert pi.sh("loginctl list-sessions --no-legend") == ""
    assert pi.sh("systemctl --failed --no-legend") == ""
    assert pi.run("systemctl is-active userconfig").status and pi.run("ls /run/resized").status
    assert pi.sh("cat /proc/net/{tcp,tcp6,udp,udp6} | sed /local_address/d") == ""
    assert {*pi.sh("cut -d: -f2 /etc/shadow").split("\n")} <= {"*", "!", "!*"}


def test_only_what_the_game_needs_starts_before_it(pi):
    facts = "Id,InactiveExitTimestampMonotonic"
    units = pi.sh(f"systemctl show --all --property={facts} '*.service'").split("\n\n")
    starts = {
        re.findall(r"Id=(.*)\.service", unit)[0]: int(re.findall(r"c=(\d+)", unit)[0])
        for unit in units
    }
    ready = int(pi.sh("systemctl show --value -p ActiveEnterTimestampMonotonic tapboom"))
    early = {name.partition("@")[0] for name, start in starts.items() if 0 < start < ready}
    assert "tapboom" in early and early <= NEEDED, early - NEEDED
    assert starts["NetworkManager"] > ready


def test_the_root_is_an_overlay_and_only_the_saves_can_be_written(pi, seen):
    assert pi.sh("findmnt -no FSTYPE /") == "overlay"
    writable = pi.sh("findmnt --list --noheadings --options rw --output SOURCE --types ext4,vfat")
    assert set(re.findall(r"mmcblk\d(p\d)", writable)) == {"p3"}
    pi.sh("touch /etc/forgotten && sync")
    seen["identity"] = machine, _ = identity(pi)
    assert re.fullmatch("[0-9a-f]{32}", machine)


def test_a_round_is_played(pi, seen):
    join_and_play_a_round(pi)
    seen["history"] = (game,) = history(pi)
    assert game["rounds"] == 1 and game["totals"]["1"] >= game["totals"]["2"] > 0


def test_a_second_pull_loses_no_score_and_the_boot_partitions_files_are_obeyed(pi, seen, tmp_path):
    pi.pull_plug()
    tool("ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", key := tmp_path / "key")
    pi.card.write("id_ed25519.pub", key.with_suffix(".pub").read_text().encode("utf-16"))
    wifi = "wifi: {network: Maison, password: open sesame, hotspot: yes}\nphones: yes\n"
    pi.card.write("tapboom.yaml", wifi.encode())
    pi.switch_on()
    pi.logs("scene=pause")
    settle(pi)
    assert history(pi) == seen["history"] and identity(pi) == seen["identity"]
    assert pi.run("ls /etc/forgotten").status

    pi.run("umask 77; cat >/run/key", stdin=key.read_bytes())
    assert eventually(lambda: pi.run("systemctl is-active ssh").status == 0, 600)
    ssh = "ssh -o StrictHostKeyChecking=accept-new -o BatchMode=yes -o LogLevel=error"
    assert pi.sh(f"{ssh} -i /run/key root@127.0.0.1 hostname") == "tapboom"
    assert "Permission denied (publickey)" in pi.run(f"{ssh} root@127.0.0.1 true").output

    assert eventually(lambda: pi.run("test -s /var/lib/tapboom-wifi/hotspot").status == 0, 600)
    assert "tapboom-home" in pi.sh("nmcli -g NAME connection")
    seen["hotspot"] = pi.sh("cat /var/lib/tapboom-wifi/hotspot")


def test_a_third_pull_comes_in_a_round_and_a_fourth_as_the_game_starts(pi, seen):
    """The boot between them also has the words that Raspberry Pi Imager may add."""
    keyboard = keyboard_of(pi)
    press(keyboard, BIG)
    pi.logs("scene=hand")
    press(keyboard, BIG)
    pi.logs("scene=round")
    pi.pull_plug()
    pi.card.write("tapboom.yaml", NAMES)
    cmdline = pi.card.read("cmdline.txt")
    pi.card.write("cmdline.txt", cmdline.strip() + FROM_IMAGER.encode())
    pi.switch_on(
        f"{NO_WATCHDOG} systemd.journald.forward_to_console=1"
    )  # Imager costs us the shell
    pi.prints("scene=pause")
    pi.pull_plug()
    pi.card.write("cmdline.txt", cmdline)
    pi.switch_on()
    pi.logs("scene=pause")
    settle(pi)
    assert [game["totals"] for game in history(pi)] == [seen["history"][0]["totals"]]
    assert identity(pi) == seen["identity"]
    assert pi.sh("cat /var/lib/tapboom-wifi/hotspot") == seen["hotspot"]


def test_the_menu_has_the_doctor_and_makes_a_backup(pi, seen):
    keyboard = keyboard_of(pi)
    choose(pi, keyboard, "end", "yes", "settings", "care", "doctor")
    pi.logs("doctor=done")
    print(*(line for line in pi.journal() if "doctor=" in line))
    pi.logs("scene=outcome")
    press(keyboard, BIG)
    pi.logs("cursor=")
    choose(pi, keyboard, "backup")
    pi.logs("backup=done")
    assert "ro" in pi.sh("findmnt -no FS-OPTIONS /boot/firmware").split(",")
    seen["history"] = history(pi)


def test_after_a_fifth_pull_the_scores_are_kept_and_the_box_powers_off(pi, seen):
    pi.pull_plug()
    seen["backup"] = pi.card.read(BACKUP)
    pi.switch_on()
    pi.logs("scene=hand")
    settle(pi)
    assert history(pi) == seen["history"]
    keyboard = keyboard_of(pi)
    press(keyboard, PAUSE)
    pi.logs("cursor=")
    with suppress(ConnectionError):
        choose(pi, keyboard, "power-off", "yes")
    pi.prints("reboot: (Power down|System halted|Power off)")
    pi.pull_plug()
    saves = f"{pi.card.file}?offset={pi.card.partitions()[SAVES].start}"
    assert b"needs_recovery" not in tool("dumpe2fs", "-h", saves)


def test_the_root_partition_is_as_it_was_flashed(pi, seen):
    assert pi.card.checksum(ROOT) == seen["root"]


def test_with_its_saves_and_its_settings_ruined_it_plays_and_says_that_it_is_not_saving(pi):
    pi.card.ruin(SAVES)
    ruined = pi.card.checksum(SAVES)
    pi.card.write("tapboom.yaml", b"names [Rouge]\nlanguage: fr\n")
    pi.switch_on()
    pi.logs("running on the last good settings")
    pi.logs("scene=hand")
    join_and_play_a_round(pi)
    assert any("the game is not being saved" in line for line in pi.journal())
    pi.pull_plug()
    assert pi.card.checksum(SAVES) == ruined


def test_a_damaged_backup_is_left_alone_and_a_good_one_spares_what_was_played_since(pi, seen):
    damaged = seen["backup"][:-100]
    Card.flashed(IMAGE, pi.card.file).write(BACKUP, damaged)
    pi.switch_on()
    pi.logs(f"restore=refused: {BACKUP} is damaged")
    pi.logs("scene=hand")
    join_and_play_a_round(pi)
    (newer,) = history(pi)
    pi.pull_plug()
    assert pi.card.read(BACKUP) == damaged

    pi.card.write(BACKUP, seen["backup"])
    pi.switch_on()
    pi.logs("restore=done")
    pi.logs("scene=pause")
    settle(pi)
    (older,) = seen["history"]
    # The restored settings' names take no seat in a game that is under way.
    assert history(pi) == [older, {**newer, "number": 2}]
    pi.pull_plug()
    assert pi.card.read("tapboom.yaml") == NAMES


def test_a_fresh_card_restores_the_backup_and_is_another_box(pi, seen):
    Card.flashed(IMAGE, pi.card.file).write(BACKUP, seen["backup"])
    pi.switch_on()
    pi.logs("restore=done")
    settle(pi)
    assert history(pi) == seen["history"]
    assert not set(identity(pi)) & set(seen["identity"])
    assert pi.card.read("tapboom.yaml") == NAMES and pi.card.read(BACKUP) == seen["backup"]


def test_phones_bring_the_boxs_name_with_no_ssh_key(pi):
    assert pi.run("systemctl is-active avahi-daemon").status
    pi.sh("systemctl start tapboom-phones.service")
    named = "journalctl -u avahi-daemon | grep -F 'Host name is tapboom.local'"
    assert eventually(lambda: pi.run(named).status == 0, 300)


def test_a_game_that_fails_says_why_on_the_tv_and_starts_again(pi):
    last_words = pi.journal()[-1][:40]
    assert last_words not in pi.sh("cat /dev/vcs1")
    pi.sh("systemctl kill --signal=KILL tapboom")
    assert eventually(lambda: last_words in pi.sh("cat /dev/vcs1"), 300)
    assert eventually(lambda: sum("pins: " in line for line in pi.journal()) == 2, 600)


def test_the_hardware_watchdog_is_armed(pi):
    """The emulated one has no timer, and so resets the Pi at once."""
    pi.pull_plug()
    pi.switch_on("loglevel=7")
    pi.prints(r"systemd\[1\]: systemd \d+")
    assert eventually(lambda: not pi.is_on(), 300)
    assert "Kernel panic" not in pi.console()
