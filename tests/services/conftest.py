import pytest


@pytest.fixture
def state(table):
    """`state(volume=2)` is a new box's state, with those settings."""
    first = table().loop.logic.state()

    def with_settings(**settings):
        box = first.box._replace(settings=first.box.settings._replace(**settings))
        return first._replace(box=box)

    return with_settings
