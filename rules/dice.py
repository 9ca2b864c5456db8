"""Where every die comes from: faces that the player entered, or else the seed and a draw count."""

from collections.abc import Sequence
from hashlib import blake2b

from rules.errors import Refusal


class BadFace(Refusal):
    """An entered face that the die being rolled does not have."""


class Dice:
    """The dice for one command. The state keeps `draws` and `entered` between commands."""

    def __init__(self, seed: int, draws: int = 0, entered: tuple[int, ...] = ()) -> None:
        self.seed = seed
        self.draws = draws
        self.entered = entered

    def face(self, low: int, high: int) -> int:
        """One die numbered `low` to `high`: (1, 6), (0, 99), or (-1, 1) for a Fate die."""
        if not self.entered:
            return self.unentered(low, high)
        face = self.entered[0]
        if not low <= face <= high:
            raise BadFace("table.dice", f"You entered {face}, but the next die reads {low} to {high}.")
        self.entered = self.entered[1:]
        return face

    def roll(self, count: int, sides: int) -> tuple[int, ...]:
        return tuple(self.face(1, sides) for _ in range(count))

    def unentered(self, low: int, high: int) -> int:
        """A die that is none of the game's own, so faces entered for those are kept for them."""
        return low + self._draw(high - low + 1)

    def pick[T](self, options: Sequence[T]) -> T:
        """A row of a table that nobody rolls for in the open, so it never takes an entered face."""
        return options[self._draw(len(options))]

    def _draw(self, sides: int) -> int:
        # A hash, unlike `random`, gives the same dice in every Python version and needs no stored stream.
        digest = blake2b(b"%d:%d" % (self.seed, self.draws), digest_size=8).digest()
        self.draws += 1
        return int.from_bytes(digest) % sides
