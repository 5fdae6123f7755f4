from collections.abc import Iterator

import pytest

from tests.vm.appliance import Appliance
from tests.vm.installation import Installation, install


@pytest.fixture(scope="session")
def installation(tmp_path_factory: pytest.TempPathFactory) -> Installation:
    return install(tmp_path_factory.mktemp("installed") / "disk")


@pytest.fixture(scope="module")
def pi(installation: Installation) -> Iterator[Appliance]:
    """Just installed, and switched off. The source is in ~/tapboom, and its wheels are at hand."""
    assert installation.with_root.status == 0, installation.with_root.output
    with Appliance() as pi:
        pi.load_disk(installation.disk)
        yield pi


@pytest.fixture(scope="module")
def failed_before(request: pytest.FixtureRequest) -> int:
    """Each module is a story of its own."""
    return request.session.testsfailed


@pytest.fixture(autouse=True)
def story_so_far(request: pytest.FixtureRequest, failed_before: int) -> None:
    if request.session.testsfailed > failed_before:
        pytest.skip("it starts where an earlier test should have left the Pi")
