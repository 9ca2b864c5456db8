"""Prompt templates, worked examples and the renderer that holds the token budget."""
