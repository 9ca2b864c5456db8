"""The special benefit that Control may grant on a critical success."""

from pydantic import Field

from rules.base import Text
from rules.command import Command
from rules.errors import Refusal
from rules.games.chrome import damage
from rules.games.chrome.sheet import CONDITIONS, Benefit, ChromeTable, afflict
from rules.story import outcomes

RULE = "chrome.benefit"
MENDS = 2
_CONDITION = {"opening": "primed", "poise": "poised", "surge": "surging"}
TEXT = {benefit: CONDITIONS[condition].text for benefit, condition in _CONDITION.items()} | {
    "time": "time gained, which turns the clock back by 1",
    "mend": f"{MENDS} Health back",
    "story": "a lucky break in the story",
}
_FICTION = {
    "opening": "It goes so well that {} is already a move ahead.",
    "poise": "{} comes out of it steadier than before.",
    "surge": "Something floods {}'s muscles, and for now nothing seems heavy.",
    "time": "{} does it so fast that there is time to spare.",
    "mend": "{} finds a second wind.",
    "story": "Luck breaks {}'s way.",
}
# What Control grants unless it names something else.
USUAL: dict[str, Benefit] = {
    "strength": "surge",
    "speed": "time",
    "intellect": "opening",
    "combat": "opening",
    "sanity": "poise",
    "fear": "poise",
    "body": "surge",
    "reflex": "opening",
}


def grant(t: ChromeTable, name: str, benefit: Benefit, told: str = "") -> None:
    story = t.state.story
    running = next((key for key, ticks in story.clocks.items() if ticks and key not in story.marks), None)
    if benefit == "time" and running is None:
        benefit = "opening"
    t.set(critical=None)
    fiction = told or _FICTION[benefit].format(name)
    t.emit(RULE, f"Control grants {name} {TEXT[benefit]}.", "sheet", fiction=fiction)
    if benefit in _CONDITION:
        afflict(t, name, _CONDITION[benefit])
    elif benefit == "mend":
        damage.heal(t, name, MENDS, RULE)
    elif benefit == "time" and running:
        outcomes.tick(t, running, -1)


class Grant(Command):
    """Grants the special benefit of a critical success that was just rolled and has not had one."""

    verb = "grant"
    rule = RULE
    by = "gr"

    benefit: Benefit = "opening"
    text: Text = Field("", description="What happens in the story, in one sentence with no secret.")

    def apply(self, t: ChromeTable) -> None:
        if t.state.critical is None:
            raise Refusal(RULE, "A benefit follows a critical success, once, before the next roll.")
        grant(t, t.alive(t.state.critical), self.benefit, self.text)
