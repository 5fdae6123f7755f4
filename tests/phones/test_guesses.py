"""How long a wrong code makes a phone wait."""

from device.phones.admission import GuessLimiter


def test_three_tries_are_free_and_then_the_wait_doubles_up_to_a_minute():
    limiter, now, waits = GuessLimiter(), 0, []
    for _ in range(10):
        limiter.was_wrong("one", now)
        waits.append(limiter.wait("one", now))
        assert limiter.wait("other", now) == 0
        now += waits[-1]
    assert waits == [0, 0, 1, 2, 4, 8, 16, 32, 60, 60]
    limiter.was_wrong("one", now + 540)
    assert limiter.wait("one", now + 540) == 0
