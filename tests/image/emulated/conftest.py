from tests.vm.conftest import failed_before, story_so_far  # noqa: F401
