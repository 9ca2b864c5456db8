"""Action (Heroic Action Role-Play), by Starfox: its core mechanics and all eight Recon stunts."""

from rules.games.action.game import Action

GAME = Action()
