"""OpenAI-compatible servers differ in the parameters they take. This learns each one's from its refusals."""

import re
from typing import Any

# A model that cannot stop thinking spends its reply's allowance on thought.
THINKING_TOKENS = 2000
_OPTIONAL = (
    "chat_template_kwargs",
    "reasoning_effort",
    "stream_options",
    "temperature",
    "stop",
    "tool_choice",
    "strict",
    "response_format",
    "tools",
)
_ALSO_CALLED = {
    "reasoning_effort": "reasoning",
    "tool_choice": "tool choice",
    "strict": "invalid schema",
    "response_format": "json_schema",
    "tools": "tool use|tool.call.parser",
}


class Dialect:
    def __init__(self, *, openai: bool) -> None:
        self.dropped: set[str] = {"chat_template_kwargs", "stop"} if openai else set()
        self._limits = ["max_completion_tokens", "max_tokens"][:: 1 if openai else -1]
        self._effort = "none"

    def phrase(self, request: dict[str, Any]) -> dict[str, Any]:
        """`request` as this server takes it, with thinking as near to off as it allows."""
        body = {
            **request,
            "reasoning_effort": self._effort,
            "chat_template_kwargs": {"enable_thinking": False},
        }
        thinks = self._effort != "none" and "reasoning_effort" not in self.dropped
        body[self._limits[0]] = body.pop("max_tokens") + THINKING_TOKENS * thinks
        if "strict" in self.dropped and (wanted := body.get("response_format")):
            body["response_format"] = {**wanted, "json_schema": {**wanted["json_schema"], "strict": False}}
        return {name: value for name, value in body.items() if name not in self.dropped}

    def learn(self, sent: dict[str, Any], complaint: str) -> bool:
        """Give up the parameter that `complaint` names. False if there is nothing to give up."""
        if len(self._limits) > 1 and _names(complaint, self._limits[0]) and _unknown(complaint):
            del self._limits[0]
            return True
        strict = sent.get("response_format", {}).get("json_schema", {}).get("strict")
        for name in _OPTIONAL:
            if (name in sent or (name == "strict" and strict)) and _names(complaint, name):
                if name == "reasoning_effort" and self._effort == "none":
                    self._effort = "low"
                else:
                    self.dropped.add(name)
                return True
        return False


def _names(complaint: str, parameter: str) -> bool:
    pattern = rf"\b({parameter}|{_ALSO_CALLED.get(parameter, parameter)})\b"
    return bool(re.search(pattern, complaint, re.IGNORECASE))


def _unknown(complaint: str) -> bool:
    """Tells a parameter that is not understood from one whose value is too large."""
    return bool(re.search(r"support|unknown|unrecogni|extra|not permitted", complaint, re.IGNORECASE))
