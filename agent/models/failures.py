"""One sentence for each way that a model server can fail."""

import re

import httpx2
import openai

from agent.models.types import ModelError

_BILLING = re.compile(r"insufficient_quota|credit_balance|spend_limit|billing")
_OVERFLOW = re.compile(r"context.(size|length|window)|maximum context|too many tokens", re.IGNORECASE)


def overflowed(error: openai.APIError) -> bool:
    return bool(_OVERFLOW.search(str(error.body)))


def passing(error: Exception) -> bool:
    """Whether the same request may well work a moment later."""
    if not isinstance(error, openai.APIStatusError) or _unpaid(error) or overflowed(error):
        return False
    return error.status_code in (408, 409, 429) or error.status_code >= 500


def explain(error: Exception, *, server: str, name: str, key: str | None) -> ModelError:
    """`server` begins the sentence, as in "The server at localhost:11434"."""
    return ModelError(f"{server} {_what_happened(error, name, key)}.")


def _what_happened(error: Exception, name: str, key: str | None) -> str:
    if isinstance(error, openai.APITimeoutError | httpx2.TimeoutException):
        return "took too long to answer"
    if isinstance(error.__cause__, httpx2.ConnectError):
        return "could not be reached; check the address and that it is running"
    if isinstance(error, openai.APIConnectionError | httpx2.TransportError | httpx2.StreamError):
        return "dropped the connection before the reply was finished"
    if not isinstance(error, openai.APIError):
        return "did not answer as a model server does; check the address, which usually ends in /v1"
    if overflowed(error):
        return f"found the prompt too long for {name}; set the window to what the server allows"
    if not isinstance(error, openai.APIStatusError):
        return f"failed in the middle of its reply{_reason(error, key)}"
    if _unpaid(error):
        return "says that the account is out of credit or over its spending limit"
    match error.status_code:
        case 401:
            return "did not accept the API key" if key else "needs an API key"
        case 403:
            return f"does not allow this key to use {name}"
        case 404:
            return f"has no model called {name}; check the name, and the address, which usually ends in /v1"
        case 429:
            return "is getting too many requests; wait a moment and try again"
        case status if status >= 500:
            return f"had a fault of its own (HTTP {status}); try again in a moment"
    return f"rejected the request{_reason(error, key)}"


def _unpaid(error: openai.APIStatusError) -> bool:
    return error.status_code == 402 or bool(_BILLING.search(f"{error.type} {error.code}"))


def _reason(error: openai.APIError, key: str | None) -> str:
    """The first sentence of the server's own words, which may echo the key."""
    said = str((error.body.get("message") if isinstance(error.body, dict) else error.body) or "")
    said = " ".join((said.replace(key, "[key]") if key else said).split())
    said = said.split(". ")[0][:160].rstrip(".")
    return f" ({said})" if said else ""
