import random

import pytest
from huggingface_hub import constants, try_to_load_from_cache

from knowledge import hub
from tests.agent.models.mock_hub import MockHub

BODY = random.Random(1).randbytes(50_000)
FILE = ("owner/repo", "onnx/model.bin")


@pytest.fixture(autouse=True)
def served(mock_hub):
    mock_hub.files["/".join(FILE)] = BODY


def test_a_file_is_downloaded_once_into_the_shared_cache(mock_hub):
    assert hub.cached(*FILE) is None
    assert not mock_hub.asked
    seen = []
    path = hub.fetch(*FILE, progress=lambda *step: seen.append(step))
    assert path.read_bytes() == BODY
    assert seen[-1] == (50_000, 50_000)
    assert {headers["user-agent"] for *_, headers in mock_hub.asked} == {"gamerunner"}

    mock_hub.asked.clear()
    assert hub.fetch(*FILE) == hub.cached(*FILE) == path
    assert try_to_load_from_cache(*FILE) == str(path)
    assert not mock_hub.asked


def test_a_later_run_resumes_an_interrupted_download(mock_hub):
    mock_hub.cuts = [10_000] * hub.ATTEMPTS
    with pytest.raises(hub.HubError, match="check the network"):
        hub.fetch(*FILE)
    assert hub.cached(*FILE) is None
    assert hub.fetch(*FILE).read_bytes() == BODY
    ranges = [headers.get("range") for _, path, headers in mock_hub.asked if "store" in path]
    assert ranges == [None, "bytes=10000-", "bytes=20000-", "bytes=30000-"]


def test_a_server_that_cannot_resume_starts_again(mock_hub):
    mock_hub.cuts, mock_hub.ranges = [10_000], False
    assert hub.fetch(*FILE).read_bytes() == BODY


def test_a_damaged_download_is_thrown_away():
    with pytest.raises(hub.HubError, match="damaged"):
        hub.fetch(*FILE, sha256="0" * 64)
    assert hub.cached(*FILE) is None
    assert hub.fetch(*FILE).read_bytes() == BODY


@pytest.mark.parametrize(("status", "refused"), [(401, True), (403, True), (404, True), (503, False)])
def test_a_refusal_is_told_from_an_outage(mock_hub, status, refused):
    mock_hub.missing = status
    with pytest.raises(hub.HubError, match=f"HTTP {status}") as caught:
        hub.fetch("owner/other", "model.bin")
    assert caught.value.refused is refused


def test_a_silent_or_absent_hub_is_given_up_on(mock_hub, monkeypatch):
    mock_hub.silent = True
    monkeypatch.setattr(hub, "WAIT_SECONDS", 0.1)
    with MockHub() as gone:
        pass
    for address in (mock_hub.address, gone.address):
        monkeypatch.setattr(constants, "ENDPOINT", address)
        with pytest.raises(hub.HubError, match="could not be reached") as caught:
            hub.fetch(*FILE)
        assert not caught.value.refused


@pytest.mark.parametrize("name", ["../model.bin", "/model.bin", "a/../../b", ""])
def test_a_name_cannot_leave_the_cache(name):
    with pytest.raises(hub.HubError, match="not a name"):
        hub.fetch("owner/repo", name)
