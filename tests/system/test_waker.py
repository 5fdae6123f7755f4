import select
from contextlib import closing

from device.system.waker import Waker


def test_wakes_are_kept_for_the_next_wait_and_count_once():
    with closing(Waker()) as waker:
        assert not waker.wait(0)
        waker.wake()
        waker.wake()
        assert select.select([waker], [], [], 30)[0] == [waker]
        assert [waker.wait(0), waker.wait(0)] == [True, False]


def test_waking_never_blocks_or_raises():
    with closing(Waker()) as waker:
        waker.clear()
        for _ in range(2000):  # more than the socket holds
            waker.wake()
        assert waker.wait(30)
    waker.wake()
