"""Errors whose message is one sentence that a player can be shown."""


class GameRunnerError(Exception):
    """Something the user can understand and act on. Anything else that is raised is our bug."""


class Refusal(GameRunnerError):
    """The rules do not allow this. `rule` is the id of the reference section that says why."""

    def __init__(self, rule: str, why: str) -> None:
        super().__init__(why)
        self.rule = rule
