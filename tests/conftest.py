import pytest
from hypothesis import settings

from webapp import create_app

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def client():
    return create_app({"TESTING": True}).test_client()
