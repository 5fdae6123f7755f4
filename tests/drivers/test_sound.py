"""Which card is chosen, and how the speaker follows cards that come, go and fail."""

import queue

import pytest

from device.drivers import sound_cards, speaker
from device.drivers.sound_cards import Outlet

CARDS = {
    "Headphones": ("bcm2835_headpho - bcm2835 Headphones", "p"),
    "vc4hdmi0": ("vc4-hdmi - vc4-hdmi-0", "p"),
    "vc4hdmi1": ("vc4-hdmi - vc4-hdmi-1", "p"),
    "Device": ("USB-Audio - USB Audio Device", "pc"),
    "C920": ("USB-Audio - HD Pro Webcam C920", "c"),
    "Keys": ("USB-Audio - MIDI Keys", ""),
    "Controller": ("USB-Audio - DualSense Wireless Controller", "pc"),
}


@pytest.mark.parametrize(
    ("setting", "usb", "screens", "chosen"),
    [
        ("auto", [], [], []),
        ("auto", [], ["HDMI-A-2"], ["vc4hdmi1"]),
        ("auto", [], ["DSI-1"], []),
        ("auto", ["C920", "Device"], ["HDMI-A-1"], ["Device", "vc4hdmi0"]),
        ("auto", ["C920", "Keys", "Controller"], ["HDMI-A-1"], ["vc4hdmi0"]),
        ("headphones", [], [], ["Headphones"]),
        ("dualsense", ["Controller"], [], ["Controller"]),
        ("usb", ["C920", "Device"], [], ["Device"]),
        ("none", ["Device"], [], []),
    ],
)
def test_sound_goes_only_where_it_can_be_heard(
    setting, usb, screens, chosen, tmp_path, monkeypatch
):
    monkeypatch.setattr(sound_cards, "ALSA", tmp_path)
    with (tmp_path / "cards").open("w") as listing:
        for number, name in enumerate(["Headphones", "vc4hdmi0", "vc4hdmi1", *usb]):
            about, streams = CARDS[name]
            listing.write(f"{number:2} [{name:15}]: {about}\n{'':22}{about}\n")
            for stream in streams:
                (tmp_path / f"card{number}/pcm0{stream}").mkdir(parents=True)
    assert sound_cards.choose_cards(setting, sound_cards.sound_cards(), screens) == chosen


def test_a_kernel_that_lists_no_streams_still_has_speakers(tmp_path, monkeypatch):
    monkeypatch.setattr(sound_cards, "ALSA", tmp_path)
    (tmp_path / "cards").write_text(" 0 [Device         ]: USB-Audio - USB Audio Device\n")
    assert sound_cards.choose_cards("auto", sound_cards.sound_cards(), []) == ["Device"]


class Bench:
    """The real speaker on a virtual clock, with a mixer that fails on demand."""

    def __init__(self, monkeypatch):
        self.now, self.outlets, self.refusing, self.stopped = 1000.0, [], set(), False
        self.tried, self.problems, self._looks = [], [], queue.SimpleQueue()
        monkeypatch.setattr(speaker, "time", self)
        monkeypatch.setattr(speaker, "can_speak", lambda: False)
        monkeypatch.setattr(speaker, "open_mixer", self._open)
        monkeypatch.setattr(speaker, "close_mixer", lambda: None)
        monkeypatch.setattr(speaker, "mixer_has_stopped", lambda: self.stopped)
        monkeypatch.setattr(speaker.Speaker, "take", lambda device, timeout: self._take(device))
        self.speaker = speaker.Speaker(lambda: self.outlets, self._report)
        self._go = None
        self.wait(0)

    def monotonic(self):
        return self.now

    def wait(self, seconds):
        for _ in range(int(seconds / speaker.RESCAN_SECONDS)):
            self.now += speaker.RESCAN_SECONDS
            self._go.put(None)
            self._go = self._looks.get(timeout=60)
        self._go = self._go or self._looks.get(timeout=60)

    def close(self):
        self.speaker.closing = True
        self._go.put(None)
        self.speaker.close()

    def _take(self, device):
        self._looks.put(go := queue.SimpleQueue())
        go.get()

    def _open(self, card):
        self.tried.append(card)
        self.stopped = card == "flaky"
        if card in self.refusing:
            raise RuntimeError(f"{card} is busy")

    def _report(self, device, problem):
        if self.problems[-1:] != [problem]:
            self.problems.append(problem)


@pytest.fixture
def bench(monkeypatch):
    yield (bench := Bench(monkeypatch))
    bench.close()


@pytest.mark.parametrize("card", ["mute", "flaky"])
def test_a_card_that_keeps_failing_is_tried_ever_less_often_and_a_new_one_at_once(bench, card):
    bench.outlets, bench.refusing = [Outlet(card)], {"mute"}
    bench.wait(200)
    assert 4 <= len(bench.tried) <= 6 and bench.problems[-1]
    bench.outlets = [Outlet("usb")]
    bench.wait(2)
    assert bench.tried[-1] == "usb" and bench.problems[-1] is None


def test_the_next_card_plays_when_the_best_will_not_open_and_is_soon_left_in_peace(bench):
    bench.outlets, bench.refusing = [Outlet("usb"), Outlet("tv")], {"usb"}
    bench.wait(2000)
    assert bench.tried == ["usb", "tv"] * 3 and bench.problems[-1] is None


def test_a_card_that_was_busy_for_a_moment_is_taken_after_all(bench):
    bench.outlets, bench.refusing = [Outlet("usb"), Outlet("tv")], {"usb"}
    bench.wait(2)
    bench.refusing = set()
    bench.wait(100)
    assert bench.tried == ["usb", "tv", "usb"]


def test_a_card_that_stops_now_and_then_is_always_opened_again_at_once(bench):
    bench.outlets = [Outlet("usb")]
    for times in range(2, 10):
        bench.wait(100)
        bench.stopped = True
        bench.wait(2)
        assert bench.tried == ["usb"] * times
        assert bench.problems[-2:] == ["the sound card has stopped playing", None]


def test_hdmi_sound_is_opened_again_after_each_change_of_mode(bench):
    for mode in (1, 1, 2):
        bench.outlets = [Outlet("vc4hdmi0", mode)]
        bench.wait(2)
    assert bench.tried == ["vc4hdmi0"] * 2
