import pytest

from agent import referee


@pytest.fixture(autouse=True, scope="session")
def trained():
    assert referee.prepare(wait=True), "These tests need the encoders from the model hub."
