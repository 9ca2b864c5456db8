"""Modes: characters built from three modes, played with Fate dice."""

from rules.games.modes.game import Modes

GAME = Modes()
