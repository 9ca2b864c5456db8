import numpy as np
import pytest

from knowledge import embedder, hub
from knowledge.library import rerank
from tests.books import need_models


def test_a_vector_has_unit_length_and_does_not_depend_on_its_neighbours():
    need_models()
    flee, run, tea = embedder.embed(["flee", "run away", "a long afternoon of tea and biscuits"])
    assert np.array_equal(flee, embedder.embed(["flee"])[0])
    assert flee @ flee == pytest.approx(1)
    assert flee @ run > flee @ tea


def test_converted_weights_give_the_scores_on_the_models_card():
    need_models()
    texts = [
        "Berlin had a population of 3,520,031 registered inhabitants in an area of 891.82 square kilometers.",
        "Berlin is well known for its museums.",
    ]
    assert rerank.relevance("How many people live in Berlin?", texts) == pytest.approx([8.6, -4.3], abs=0.5)


def test_with_no_network_preparing_says_no_and_does_not_keep_trying(monkeypatch):
    tries = []

    def fetch(repo, name):
        tries.append(name)
        raise hub.HubError("Unreachable.")

    monkeypatch.setattr(hub, "fetch", fetch)
    model = embedder.Encoder("nobody/nothing", "model.onnx")
    assert not model.prepare(wait=True)
    assert not model.prepare(wait=True)
    assert len(tries) == 1
