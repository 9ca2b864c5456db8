"""What the GR knows: references, missions, books, the index and saved campaigns."""
