import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=40)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Each test has an empty data folder, no language model and no key."""
    monkeypatch.setenv("GAMERUNNER_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("GAMERUNNER_MODEL", "none")
    for name in ("OPENAI_API_KEY", "OPENAI_BASE_URL"):
        monkeypatch.delenv(name, raising=False)
    return tmp_path / "home"
