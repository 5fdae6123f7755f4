from docs import wiring


def test_the_manuals_pin_table_is_that_of_the_default_settings():
    assert wiring.pin_table() in wiring.MANUAL.read_text(), "run 'make pictures'"


def test_the_header_has_each_pin_once():
    assert len(wiring.HEADER) == 40
    assert sorted(pin for pin in wiring.HEADER if isinstance(pin, int)) == list(range(28))
