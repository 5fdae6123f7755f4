"""A box that was installed from the last release, and played on, is upgraded to this one."""

import subprocess

from tests.vm.appliance import BIG, SEAT_1, SEAT_2, SETTINGS, SOURCE, Appliance

RELEASED = "26986d0"


def test_the_last_release_is_upgraded_in_the_middle_of_a_game(tmp_path):
    archive = subprocess.run(["git", "archive", RELEASED], cwd=SOURCE, capture_output=True)
    assert archive.returncode == 0, archive.stderr
    subprocess.run(["tar", "-x"], cwd=tmp_path, input=archive.stdout, check=True)
    with Appliance() as pi:
        pi.boot()
        pi.copy_in(tmp_path, "tapboom")
        pi.copy_wheels(SOURCE)
        status, output = pi.make("install")
        assert status == 0, output
        pi.sh(rf"sudo sed -i 's/^names:.*/names: [Red, Blue]/' {SETTINGS}")
        pi.reboot()
        pi.logs("scene=hand")
        pi.press(SEAT_1)
        pi.press(SEAT_2)
        play_a_round(pi)
        (before,), settings = pi.history(), pi.sh(f"cat {SETTINGS}")
        assert before["names"] == {"1": "Red", "2": "Blue"} and "varied" in settings

        pi.sh("rm -r tapboom")
        pi.copy_in(SOURCE, "tapboom")
        pi.forget_log()
        status, output = pi.make("install")
        assert status == 0, output
        pi.logs("scene=pause")
        (after,) = pi.history()
        assert after == before | {"players": after["players"]}
        assert pi.sh(f"cat {SETTINGS}") == settings
        assert pi.run("sudo tapboom doctor").status == 0

        pi.choose("resume")
        if pi.logs("scene=(scores|hand)").endswith("scores"):
            pi.ok()
        play_a_round(pi)
        (game,) = pi.history()
        assert game["rounds"] == 2
        # Round 2 may have a bonus card, so its points are not known.
        assert game["totals"]["1"] == game["totals"]["2"] > max(before["totals"].values())


def play_a_round(pi):
    """Both players claim the best solution."""
    pi.ok()
    pi.logs("scene=round")
    pi.press(BIG)
    pi.logs("scene=walk")
    for seat in (SEAT_1, SEAT_2):
        pi.press(seat)
    pi.logs("scene=claims")
    pi.ok()
    pi.logs("scene=scores")
