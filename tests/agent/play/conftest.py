import pytest

from agent import api, referee
from tests.missions import ADA, BO, cellar
from tests.scripted import Scripted


@pytest.fixture(scope="session", autouse=True)
def search_models():
    assert referee.prepare(wait=True)


@pytest.fixture
def campaign():
    return api.new_campaign("test", "rads", mission=cellar(), party=[ADA, BO], seed=1)


@pytest.fixture
def server(monkeypatch):
    with Scripted() as scripted:
        yield scripted.use(monkeypatch)
