"""Saved campaigns: one SQLite file each, holding plain JSON."""
