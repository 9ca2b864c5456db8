"""The story side of the rules, common to every game: missions, places, people, clues, clocks and facts."""
