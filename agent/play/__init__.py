"""A turn of play: the graph, the narrator and its guard, memory, and what the player is shown."""
