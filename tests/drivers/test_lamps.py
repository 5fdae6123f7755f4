"""A lamp lights on the thread that hears its button, and the loop has the last word."""

from gpiozero.pins.mock import MockFactory

from device.drivers.lamps import Lamps
from device.model.inputs import Edge


def touch(box, button):
    """The loop does not run."""
    box.pins.pin(box.settings.button_pins[button]).drive_low()


def test_a_lamp_lights_before_the_loop_hears_of_its_press_and_goes_out_after_it(table):
    box = table(players=2)
    box.start_round()
    assert 5 not in box.lit
    touch(box, 5)
    assert 5 in box.lit
    box.wait(0.05)
    box.up(5)
    box.wait(0.05)
    assert 5 not in box.lit


def test_no_other_lamp_so_much_as_flashes_beside_the_winner_of_a_grab(table):
    box = table(game="num-win", players=3)
    box.press(1)
    touch(box, 2)
    assert box.lit == {1}


def test_a_stuck_button_does_not_flash_its_lamp(table):
    box = table(players=2, held=[5])
    box.start_round()
    box.up(5)
    touch(box, 5)
    assert 5 not in box.lit


def test_a_lamp_stays_lit_until_its_edge_is_heard_and_no_longer_than_is_wanted():
    pins, edges = MockFactory(), []
    lamps = Lamps({1: 13}, pins, print)
    lamps.show((), answering={1, 2})
    for button in (1, 2):  # the second has no lamp
        lamps.ahead_of(edges.append)(Edge(button, True, 0))
    lamps.show(())
    assert pins.pin(13).state and len(edges) == 2
    lamps.heard(edges[0])
    lamps.show(())
    assert not pins.pin(13).state
    lamps.close()
