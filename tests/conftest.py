import os
import shutil

import pytest
from hypothesis import settings

from webapp import create_app

pytest.register_assert_rewrite("tests.browser.driver", "tests.support")

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def no_real_data_folder(tmp_path_factory):
    """Where the system lets it be moved, a server with no --data keeps out of the user's folder."""
    os.environ["XDG_DATA_HOME"] = str(tmp_path_factory.mktemp("home"))


@pytest.fixture(scope="session")
def client(tmp_path_factory):
    return create_app({"TESTING": True, "DATA_DIR": tmp_path_factory.mktemp("data")}).test_client()


@pytest.fixture
def java():
    from tests.support import require

    require(shutil.which("javac"), "a Java compiler (javac)")
