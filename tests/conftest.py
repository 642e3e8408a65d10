import gc
import os
import shutil
import sys
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import settings

from webapp import create_app

pytest.register_assert_rewrite("tests.browser.driver", "tests.support")

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")
# As in a terminal in which the tests' environment is active, `show` then finds this Python.
os.environ["PATH"] = os.pathsep.join([str(Path(sys.executable).parent), *os.get_exec_path()])


def pytest_configure():
    """A browser's threads often wake each other. In this mode, that causes fewer switches."""
    with suppress(AttributeError, OSError):  # Only Linux has it. Child processes inherit it.
        os.sched_setscheduler(0, os.SCHED_BATCH, os.sched_param(0))


def pytest_collection_finish():
    """What is loaded by now stays to the end, so no collection of garbage needs to look at it."""
    gc.freeze()


@pytest.fixture(scope="session", autouse=True)
def no_real_data_folder(tmp_path_factory):
    """Where the system lets it be moved, a server with no --data keeps out of the user's folder."""
    os.environ["XDG_DATA_HOME"] = str(tmp_path_factory.mktemp("home"))


@pytest.fixture(scope="session")
def client(tmp_path_factory):
    return create_app({"TESTING": True, "DATA_DIR": tmp_path_factory.mktemp("data")}).test_client()


@pytest.fixture(scope="session")
def shared_folder(tmp_path_factory):
    """All of pytest's workers have this same folder, which is new in each run."""
    own = tmp_path_factory.getbasetemp()
    return own.parent if "PYTEST_XDIST_WORKER" in os.environ else own


@pytest.fixture(scope="session")
def built_site(tmp_path_factory, shared_folder):
    """The folder of a static site, which all of pytest's workers share and none may change."""
    from tests.support import command

    own, host = tmp_path_factory.getbasetemp(), shared_folder / "host"
    if not host.exists():
        command(own, "site", "built/course/mazes", check=True)
        with suppress(OSError):  # Another worker was quicker.
            (own / "built").rename(host)
    return host / "course" / "mazes"


@pytest.fixture
def java():
    from tests.support import require

    require(shutil.which("javac"), "a Java compiler (javac)")
