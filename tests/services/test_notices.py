"""How long a fault stays on the screen."""

from device.model.news import Part, Status
from device.runtime.notices import FAULTS, Notices


def test_a_fault_passes_after_half_a_minute_unless_the_game_is_not_being_saved():
    notices = Notices(0)
    notices.report(Status(Part.SAVES, "full"), 0)
    notices.report(Status(Part.WIFI, "no router"), 10)
    notices.advance(39.9)
    assert notices.shown == (FAULTS[Part.WIFI], FAULTS[Part.SAVES]) and notices.wake_at == 40
    notices.advance(3600)
    assert notices.shown == (FAULTS[Part.SAVES],) and notices.wake_at is None
    notices.report(Status(Part.SAVES, None), 3601)
    assert notices.shown == ()
