"""What is slow to build is built by one of pytest's workers, and read by the others."""

import os
import pickle
from functools import cache, wraps
from pathlib import Path

FOLDER = "TAPBOOM_TEST_RUN"
"""The variable that names a folder which lasts as long as the run."""


def once_a_run(build):
    @cache
    @wraps(build)
    def built():
        if "PYTEST_XDIST_WORKER" not in os.environ:
            return build()
        import fcntl

        with Path(os.environ[FOLDER], build.__name__).open("a+b") as file:
            fcntl.flock(file, fcntl.LOCK_EX)
            file.seek(0)
            if not (stored := file.read()):
                file.write(stored := pickle.dumps(build()))
        return pickle.loads(stored)

    return built
