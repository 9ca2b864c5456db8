"""Operators with round numbers: every score is 40, but for a Body of 45."""

from tests.play import Sitting


def operator(name="Vex", background="street", **fields):
    return {
        "name": name,
        "background": background,
        "stats": {"strength": 40, "speed": 40, "intellect": 40, "combat": 40},
        "saves": {"sanity": 40, "fear": 40, "body": 45, "reflex": 40},
    } | fields


def alone(**fields):
    return Sitting("chrome", operator(**fields))


def pair(**fields):
    return Sitting("chrome", operator(**fields), operator("Jax", "corp", **fields))


def convictions(sitting):
    return [sheet.conviction for sheet in sitting.state.sheets.values()]


def panics(sitting):
    return [roll.actor for roll in sitting.rolls if roll.using == "panic"]
