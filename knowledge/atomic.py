"""Writing a file so that a reader, a crash or a full disk never leaves half of it."""

import os
import tempfile
from pathlib import Path


def write(file: Path, data: bytes) -> None:
    with tempfile.TemporaryDirectory(dir=file.parent, prefix=".") as folder:
        draft = Path(folder) / "draft"
        with draft.open("wb") as output:
            output.write(data)
            output.flush()
            os.fsync(output.fileno())
        draft.replace(file)
