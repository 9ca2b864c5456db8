"""Dice expressions such as `4d6kh3 + 1`: reading them, rolling them, and their exact odds."""

from rules.expression.odds import chance
from rules.expression.rolling import Result, roll
from rules.expression.terms import BadExpression, Expression, parse

__all__ = ["BadExpression", "Expression", "Result", "chance", "parse", "roll"]
