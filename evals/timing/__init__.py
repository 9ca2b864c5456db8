"""How long every command and page takes, cold and warm, on usual inputs and on ten times those."""
