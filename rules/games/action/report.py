"""Putting rolls into words."""

from rules.events import Roll
from rules.games.action.rolling import Throw, signed
from rules.games.action.state import Play


def announce(
    t: Play,
    rule: str,
    throw: Throw,
    skill: str,
    target: int | None,
    *,
    doing: str = "",
    success: bool | None = None,
) -> None:
    """Emits a roll. With no `target`, the difficulty is a secret and `success` says how it went."""
    manner = "" if throw.manner == "standard" else f" ({throw.manner.title()})"
    text = f"{throw.name} rolls {skill.title()}{f' {doing}' if doing else ''}{manner}: {throw.arithmetic()}"
    if target is not None:
        success = throw.total >= target
        text += f" against {target}. Outcome {signed(throw.total - target)}"
    verdict = "" if success is None else " Success." if success else " Failure."
    roll = Roll(
        dice=throw.dice, total=throw.total, target=target, success=success, actor=throw.name, using=skill
    )
    t.emit(rule, f"{text}.{verdict}", roll=roll)
