import subprocess
import sys

import numpy as np
import pytest

from knowledge.index import Index

AXES = np.eye(4, dtype=np.float32)


def nearest(index, axis, **options):
    return [hit.id for hit in index.query(AXES[axis], 1, **options)]


def test_rows_are_found_filtered_deleted_and_dropped():
    index = Index("../a campaign")
    index.upsert(["a", "b"], texts=["one", "two"], vectors=AXES[:2], metadata=[{"turn": 1}, {"turn": 2}])
    (hit,) = index.query(AXES[1], 1)
    assert (hit.id, hit.text, hit.metadata, round(hit.similarity)) == ("b", "two", {"turn": 2}, 1)
    assert nearest(index, 1, where={"turn": {"$lt": 2}}) == ["a"]
    index.delete(["a"])
    assert index.ids() == {"b"}
    index.drop()
    assert index.count() == 0


def test_more_rows_than_chroma_takes_at_once_are_all_indexed():
    ids = [str(n) for n in range(5500)]
    index = Index("many")
    index.upsert(ids, vectors=np.random.default_rng(1).random((len(ids), 4), dtype=np.float32))
    assert index.ids() == set(ids)


def test_what_another_process_wrote_is_found():
    index = Index("shared")
    index.upsert(["mine"], vectors=AXES[:1])
    assert nearest(index, 1) == ["mine"]
    other = "import numpy, knowledge.index as k; k.Index('shared').upsert(['new'], vectors=numpy.eye(4)[1:2])"
    subprocess.run([sys.executable, "-c", other], check=True)
    assert nearest(index, 1) == ["new"]


@pytest.mark.parametrize("files", ["*.sqlite3", "*.bin", "*.pickle"])
def test_a_damaged_index_can_be_filled_again(home, files):
    index = Index("hurt")
    ids = [str(n) for n in range(1200)]
    index.upsert(ids, vectors=np.random.default_rng(1).random((len(ids), 4), dtype=np.float32))
    index._close()
    for file in home.rglob(files):
        file.write_bytes(b"junk" * 100)
    assert nearest(index, 0) == []
    index.upsert(["a"], vectors=AXES[:1])
    assert nearest(index, 0) == ["a"]
