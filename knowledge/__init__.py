"""What the GR knows: references, missions, books, the index and saved campaigns."""

import os

# ONNX Runtime reports to Microsoft as soon as it is imported, by us or by Chroma, before its own switch can be used.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
