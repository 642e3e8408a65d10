import pytest
from hypothesis import settings

from webapp import create_app

pytest.register_assert_rewrite("tests.browser.driver", "tests.support")

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def client():
    return create_app({"TESTING": True}).test_client()
