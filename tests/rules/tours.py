"""What the games' tours share."""

from rules.errors import Refusal


def cited(sitting, lines):
    """Plays the lines, and returns the id of each rule that the sitting's events or a refusal named."""
    rules = set()
    for line in lines:
        try:
            sitting.send(line)
        except Refusal as refusal:
            rules.add(refusal.rule)
    return rules | {event.rule for event in sitting.log}
