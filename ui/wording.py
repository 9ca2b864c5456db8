"""Figures as both interfaces put them."""


def percent(odds: float) -> str:
    """Whole per cent, but never 0% or 100% for what is not certain."""
    return "<1%" if 0 < odds < 0.01 else ">99%" if 0.99 < odds < 1 else f"{odds:.0%}"
