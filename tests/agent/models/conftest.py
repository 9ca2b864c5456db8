import pytest
from huggingface_hub import constants

from agent import models
from agent.models import connection
from tests.agent.models.mock_hub import MockHub


@pytest.fixture(autouse=True)
def mock_hub(tmp_path, monkeypatch):
    """Empty caches, and a hub that refuses whatever it has not been given."""
    with MockHub() as served:
        monkeypatch.setattr(constants, "ENDPOINT", served.address)
        monkeypatch.setattr(constants, "HF_HUB_CACHE", str(tmp_path / "hub"))
        monkeypatch.setattr(constants, "HF_HUB_OFFLINE", False)
        monkeypatch.setenv("GAMERUNNER_CACHE", str(tmp_path / "cache"))
        monkeypatch.setattr(connection, "RETRY_PAUSES", (0, 0))
        yield served
        models.stop()
