"""The life of one box, from a fresh card to the uninstall. Each test goes on from the last."""

import re
import time

from device.model.settings import Settings
from tests.vm.appliance import (
    BIG,
    BOOT_CONFIG,
    SAVES,
    SEAT_1,
    SEAT_2,
    SETTINGS,
    Appliance,
    eventually,
    keep,
    lit_share,
)
from tests.vm.installation import Installation

BACKUP = "/boot/firmware/tapboom-backup.zip"
RELEASE = "readlink /opt/tapboom/current"
BUZZER = Settings().buzzer_pin


def test_without_root_the_install_says_what_to_type(installation: Installation):
    status, output = installation.without_root
    assert status != 0
    assert "sudo make install" in output


def test_the_install_leaves_the_source_as_it_was(installation: Installation):
    status, output = installation.with_root
    assert status == 0, output
    assert "sudo reboot" in output
    assert installation.source_after == installation.source_before


def test_after_a_plug_pulled_on_the_install_it_boots_into_round_1(pi: Appliance):
    pi.boot()
    pi.logs("scene=hand")
    assert pi.sh("loginctl list-sessions --no-legend") == ""
    assert pi.sh(f"ps -o user= -p {pi.service('MainPID')}") == "tapboom"
    assert (pi.service("ActiveState"), pi.service("NRestarts")) == ("active", "0")
    assert pi.sh("cat /sys/module/virtual_pi/parameters/baudrate") == "400000"


def test_no_carriage_return_has_reached_a_unit(pi: Appliance):
    assert pi.run(r"grep -l $'\r' /etc/systemd/system/tapboom*") == (1, "")


def test_the_cards_are_on_both_screens(pi: Appliance):
    assert "kmsdrm" in pi.logs(r"tv: \d+x\d+").lower()
    pi.press(SEAT_1)  # until someone joins, the cards take turns with pages on how to play
    # A login prompt leaves the TV almost wholly black.
    assert eventually(lambda: lit_share(pi.hdmi()) > 0.5 and lit_share(pi.oled()) > 0.05)
    time.sleep(5)
    oled, hdmi = pi.oled(), pi.hdmi()
    pi.press(SEAT_2)
    assert eventually(lambda: pi.oled() != oled and pi.hdmi() != hdmi)
    time.sleep(5)
    keep(pi.oled(), "hand-oled")
    keep(pi.hdmi(), "hand-hdmi")
    assert all(pi.level(pin) for pin in Settings().seat_lamp_pins[:2])


def test_a_round_is_played_on_the_kernels_lines(pi: Appliance):
    pi.ok()
    pi.logs("scene=round")
    pi.press(BIG, bounces=2)
    pi.logs("scene=boom")
    pi.logs("scene=walk")
    for seat in (SEAT_1, SEAT_2):
        pi.press(seat)
    pi.logs("scene=claims")
    pi.ok()
    pi.logs("scene=scores")
    (game,) = pi.history()
    assert game["rounds"] == 1
    assert game["totals"]["1"] >= game["totals"]["2"] > 0


def test_a_pulled_plug_loses_no_score(pi: Appliance):
    before = pi.history()
    pi.pull_plug()
    pi.boot()
    pi.logs("scene=pause")
    assert pi.history() == before
    pi.ok()
    pi.logs("scene=(scores|hand)")


def test_the_service_is_sandboxed(pi: Appliance):
    verdict = pi.sh("systemd-analyze security tapboom | tail -1")
    print(verdict)
    assert float(re.findall(r"tapboom.service: (\d+\.\d)", verdict)[0]) <= 2.0


def test_the_sandbox_lets_one_thread_run_in_real_time(pi: Appliance):
    classes = pi.sh(f"ps -L -o class= -p {pi.service('MainPID')}").split()
    assert classes.count("FF") == 1, classes


def test_no_start_has_to_compile_anything(pi: Appliance):
    found = "find /opt/tapboom/current/lib -name '*.{}' -path '*/device/*' | wc -l"
    assert int(pi.sh(found.format("pyc"))) == int(pi.sh(found.format("py"))) > 0


def test_the_doctor_finds_no_fault_and_disturbs_nothing(pi: Appliance):
    daemon = pi.service("MainPID")
    pi.forget_log()
    status, output = pi.run("tapboom doctor")
    print(output)
    assert status == 0, output
    assert SETTINGS in output
    assert "held by the tapboom service" in output
    assert pi.service("MainPID") == daemon
    pi.press(BIG, hold=4)
    pi.logs("scene=pause")


def test_a_second_box_is_refused_by_the_kernel(pi: Appliance):
    status, output = pi.run("tapboom run")
    assert status == 1
    assert re.search(r"cannot use GPIO\d+ .*busy", output), output
    assert pi.service("NRestarts") == "0"


def test_the_watchdog_restarts_a_frozen_daemon(pi: Appliance):
    frozen = pi.service("MainPID")
    pi.sh(f"sudo kill -STOP {frozen}")
    pi.logs("Watchdog timeout")
    pi.logs("scene=pause")
    assert eventually(lambda: pi.service("ActiveState") == "active")
    assert pi.service("MainPID") != frozen


def test_the_buzzer_is_silenced_after_a_kill(pi: Appliance):
    with pi.overridden("Restart=no"):
        pi.sh(f"sudo kill -KILL {pi.service('MainPID')}")
        assert eventually(lambda: pi.service("ActiveState") == "failed")
        assert "code=exited ; status=0" in pi.service("ExecStopPost")
    assert pi.level(BUZZER) == 0


def test_the_history_can_be_read_after_a_kill(pi: Appliance):
    assert [game["rounds"] for game in pi.history()] == [1]


def test_the_doctor_names_whoever_else_holds_a_pin(pi: Appliance):
    hold = (
        "import lgpio, signal; lgpio.gpio_claim_input(lgpio.gpiochip_open(0), 5); open('held', 'w')"
    )
    holder = pi.sh(f'python3 -c "{hold}; signal.pause()" >/dev/null 2>&1 & echo $!')
    assert eventually(lambda: pi.run("test -e held").status == 0)
    status, output = pi.run("tapboom doctor")
    pi.sh(f"kill {holder}")
    assert status == 1
    assert re.search(rf"GPIO5 .*python3 \(process {holder}\)", output), output


def test_broken_settings_run_on_the_last_good_copy(pi: Appliance):
    pi.sh(f"printf 'language: fr\\nbuzer: none\\n' | sudo tee {SETTINGS}")
    pi.restart()
    pi.logs("line 2: unknown key 'buzer'.*last good settings")
    pi.logs("scene=pause")
    assert pi.service("ActiveState") == "active"


def test_with_no_good_copy_the_service_gives_up(pi: Appliance):
    pi.sh("sudo systemctl stop tapboom")
    pi.sh(f"sudo rm {SAVES}/last-good.yaml")
    assert pi.run("sudo systemctl start tapboom").status != 0
    assert eventually(lambda: pi.service("ActiveState") == "failed")
    assert pi.service("ExecMainStatus") == "2"
    assert [game["rounds"] for game in pi.history()] == [1]


def test_rpi_gpio_works_in_the_sandbox(pi: Appliance):
    # Raspberry Pi OS has this package from apt.
    target = "/usr/lib/python3/dist-packages"
    pi.sh(f"sudo /opt/tapboom/current/bin/pip install --no-deps --target={target} rpi-lgpio")
    pi.sh(f"printf 'names: [Ada]\\npins: {{library: rpi-gpio}}\\n' | sudo tee {SETTINGS}")
    pi.restart()
    pi.logs("pins: rpi-gpio")
    pi.logs(r"tv: \d+x\d+")
    time.sleep(5)  # presses are stamped on arrival here, so let the first picture be drawn
    pi.ok()
    pi.logs("scene=(scores|hand)")
    pi.sh(f"sudo sed -i /pins/d {SETTINGS}")


def test_a_failed_upgrade_leaves_the_old_version_running(pi: Appliance):
    before = pi.sh(RELEASE)
    pi.sh("cp tapboom/device/cli/run.py run.before")
    pi.sh("echo 'def run(args): return 1' >>tapboom/device/cli/run.py")
    status, output = pi.make("install")
    pi.sh("mv run.before tapboom/device/cli/run.py")
    assert status != 0
    assert "the old one is running again" in output, output
    assert pi.sh("ls -d /opt/tapboom/release-*") == pi.sh(RELEASE) == before
    assert pi.service("ActiveState") == "active"


def test_an_upgrade_keeps_the_saves_and_the_settings(pi: Appliance):
    def kept() -> tuple[object, ...]:
        return pi.history(), pi.sh(f"cat {SETTINGS}"), pi.sh(f"cat {BOOT_CONFIG}")

    before = kept()
    pi.sh("""sed -i 's/^version = .*/version = "99.0"/' tapboom/pyproject.toml""")
    pi.sh("sudo mv /var/cache/wheelhouse wheels")
    pi.forget_log()
    status, output = pi.make("install WHEELS=../wheels")
    assert status == 0, output
    pi.logs("scene=pause")
    assert pi.sh("tapboom --version") == "tapboom 99.0"
    assert pi.sh(RELEASE) == pi.sh("ls -d /opt/tapboom/release-*")
    assert kept() == before


def test_the_menu_makes_a_backup_and_a_check_up_in_the_sandbox(pi: Appliance):
    pi.logs(r"tv: \d+x\d+")
    pi.choose("end", "yes", "settings", "care", "backup")
    assert "backup=done: 1 game" in pi.logs("backup=", timeout=300)
    assert "saves.sqlite" in pi.sh(f"python3 -m zipfile --list {BACKUP}")
    pi.logs("scene=outcome")
    pi.ok()
    pi.logs("cursor=")
    pi.choose("doctor")
    assert pi.logs("doctor=", timeout=300) == "doctor=done: faults=0"
    pi.logs("scene=outcome")
    pi.ok()
    pi.logs("cursor=")


def test_the_menu_powers_the_pi_off(pi: Appliance):
    pi.choose("back", "back", "power-off", "yes")
    assert eventually(lambda: "reboot: Power down" in pi.console()), pi.console()[-2000:]


def test_the_uninstall_undoes_it_and_keeps_the_saves(pi: Appliance):
    pi.pull_plug()
    pi.boot()
    pi.logs("scene=hand")
    status, output = pi.make("uninstall")
    assert status == 0, output
    pi.reboot()
    left = pi.sh("find /etc /opt /usr/local /var/lib /boot -name '*tapboom*'", "root")
    assert set(left.split()) == {SAVES, SETTINGS, BACKUP}
    assert pi.run("getent passwd tapboom || getent group tapboom").status != 0
    assert pi.run(f"cmp {BOOT_CONFIG} config.before").status == 0
    rounds = f"""import sqlite3
db = sqlite3.connect("{SAVES}/saves.sqlite")
print(db.execute("SELECT rounds FROM games").fetchall())"""
    assert pi.sh(f"python3 -c '{rounds}'", "root") == "[(1,)]"
    assert pi.make("uninstall").status == 0
