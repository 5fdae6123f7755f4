"""From a press to its lamp, to new pixels, and to the BOOM."""

import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from itertools import pairwise
from random import Random
from statistics import median

from benchmarks.common import BIG, BUZZER, SEAT_LAMPS, SEATS, Row, bare, box, finish_round, ok, p99
from tests.board.rig.board import Board

PRESSES, SLAPS, GRABS, BOOM_BOARDS, BOOMS_EACH = 1000, 11, 15, 6, 17
OLED_ONLY = "tap_boom: {seconds: {easy: 180}}"
TELEVISION = {"tv_plugged": True, "env": {"SDL_VIDEODRIVER": "dummy"}}


@cache
def frame_ms() -> float:
    with bare("frame") as board:
        return 1000 * float(board.output[0][1])


def lamp_rows() -> Iterator[Row]:
    for title, config, wiring, goal in (
        ("while the OLED draws", OLED_ONLY, {}, 0.6),
        ("with a 1080p round too", OLED_ONLY + "\ntv: {size: 1920x1080}", TELEVISION, 1),
    ):
        with (
            box("--players", "2", config=config, **wiring) as board,
            bare("echo") as echo,
            bare("gpiod") as least,
        ):
            ok(board, "round")
            ours, theirs, floor = _echo_times(board, echo, least)
            assert board.output[-1][1] == "scene=round", board.output[-3:]
        for name, figure in (("median", median), ("p99", p99)):
            measure = f"Press to lamp, {title}, {name}"
            yield Row(measure, figure(ours), figure(theirs), "ms", "a bare gpiozero echo", goal)
            if not wiring:
                yield Row(measure, figure(ours), figure(floor), "ms", "a bare gpiod echo", None)


def moving_lamp_rows() -> Iterator[Row]:
    """One person plays five bots, whose buttons are pressed while their cards are moving."""
    config = "num_win: {pace: fast, rounds: 30}\ntv: {size: 1920x1080}"
    flags = ("--game", "num-win-screen", "--players", "1")
    with box(*flags, config=config, **TELEVISION) as board, bare("echo") as echo:
        for _ in range(4):
            time.sleep(0.2)
            board.press(SEATS[0])
        ours, theirs = _echo_times(
            board, echo, presses=PRESSES // 2, first_seat=1, wait=lambda: _until_cards_move(board)
        )
    for name, figure in (("median", median), ("p99", p99)):
        measure = f"Press to lamp, while cards move at 1080p, {name}"
        yield Row(measure, figure(ours), figure(theirs), "ms", "a bare gpiozero echo", 1)


def _until_cards_move(board: Board) -> None:
    """The person takes the first entry of each menu, with a rest that rules out drumming."""
    acted = time.monotonic()
    while (scene := _scene(board)) != "scene=result":
        time.sleep(0.01)
        if scene == "scene=window":
            acted = time.monotonic()
        elif time.monotonic() > acted + 1.1:
            acted = board.press(BIG)


def _scene(board: Board) -> str:
    return next(line for _, line in reversed(board.output) if line.startswith("scene="))


def slap_rows() -> Iterator[Row]:
    for panels, title in ((1, "one panel"), (2, "two panels")):
        times = [_slap_to_pixels(0.6 + 0.137 * turn, panels) for turn in range(SLAPS)]
        measure = f"Slap to the last new pixel, {title}, median"
        yield Row(measure, median(times), frame_ms(), "ms", "a frame", 1)


def grab_rows() -> Iterator[Row]:
    times = []
    with box("--game", "num-win", "--players", "6") as board:
        for _ in range(GRABS):
            first = board.set_button(SEATS[0], True)
            board.press(SEATS[1])
            board.set_button(SEATS[0], False)
            others_off = [board.changes(pin, first)[0][0] for pin in SEAT_LAMPS[1:]]
            times.append(1000 * (max(*others_off, board.changes(BUZZER, first)[0][0]) - first))
            time.sleep(2.1)
    yield Row("Grab to a lone lamp and the buzzer, worst", max(times), None, "ms", "", 50)


def boom_rows() -> Iterator[Row]:
    with ThreadPoolExecutor(BOOM_BOARDS) as pool:
        late = [ms for some in pool.map(_booms, range(BOOM_BOARDS)) for ms in some]
    yield Row("BOOM after its time, disk stalled, p99", p99(late), frame_ms(), "ms", "a frame", 0.5)


def _echo_times(
    *boards: Board,
    presses: int = PRESSES,
    first_seat: int = 0,
    wait: Callable[[], None] = lambda: None,
) -> list[list[float]]:
    """The boards take turns, at uneven times so as not to fall in step with any polling."""
    chance, stamps = Random(1), [[] for _ in boards]
    seats = [first_seat + number % (len(SEATS) - first_seat) for number in range(presses)]
    for seat in seats:
        wait()
        for board, pressed in zip(boards, stamps, strict=True):
            pressed.append(board.set_button(SEATS[seat], True))
            time.sleep(0.012)
            board.set_button(SEATS[seat], False)
            time.sleep(chance.uniform(0.005, 0.02))
    times = []
    for board, pressed in zip(boards, stamps, strict=True):
        lit = [[at for at, on in board.changes(pin, pressed[0]) if on] for pin in SEAT_LAMPS]
        each = zip(seats, pressed, strict=True)
        times.append([1000 * (min(t for t in lit[seat] if t > at) - at) for seat, at in each])
    return times


def _slap_to_pixels(after: float, panels: int) -> float:
    with box("--players", "2", second_oled=panels == 2) as board:
        ok(board, "round")
        time.sleep(after)
        slapped = board.press(BIG)
        # Before 3 ms the box cannot know of the slap, and the fuse is merely burning.
        writes = [at for at, _ in board.oled_writes(slapped + 0.003, panels - 1)]
        last = next((at for at, then in pairwise(writes) if then - at > 0.02), writes[-1])
        return 1000 * (last - slapped)


def _booms(number: int) -> list[float]:
    time.sleep(2.1 * number)
    dues = []
    with box("--players", "2", config="buzzer: active\ntap_boom: {rounds: 30}") as board:
        board.stall_disk(7)
        for _ in range(BOOMS_EACH):
            ok(board, "round")
            dues.append(board.press(BIG) + 5)
            finish_round(board)
        sounds = [at for at, on in board.changes(BUZZER) if on]
    return [1000 * (min(at for at in sounds if at > due - 0.1) - due) for due in dues]
