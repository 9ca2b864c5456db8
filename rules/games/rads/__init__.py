"""RADS, by Alex Keen: scenic time, Energy, Powers and combat time."""

from rules.games.rads.game import Rads

GAME = Rads()
