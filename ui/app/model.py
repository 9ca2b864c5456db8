"""The Model page: which language model runs the game, if any."""

from typing import Any

import streamlit as st

from agent import models
from agent.models import settings
from agent.models.settings import LOCAL, NONE, Settings
from agent.models.types import ModelError
from ui.app import markup, seats, shell, text
from ui.app.text import tag

NAMED = "named"
KINDS = {
    LOCAL: (
        "On this machine",
        "A small open model. No key, and nothing leaves the machine. Downloaded once.",
    ),
    NAMED: ("At a server", "OpenAI, or anything that speaks its API: Ollama, LM Studio, vLLM, OpenRouter."),
    NONE: (
        "No model",
        "Instant. Calls come from worked examples, and the story from the mission's own text.",
    ),
}
SIZES = {
    "window": ("Context window", "The most that the model can hold at once."),
    "prompt_budget": ("Prompt budget", "The most that one prompt may take."),
    "reply_tokens": ("Reply length", "The most that one narration may take."),
}


def page() -> None:
    text.heading("Model", 1)
    shell.watching(_in_use)()
    try:
        current = settings.load()
        offered = settings.offer()
    except ModelError:
        current, offered = Settings(), None
    with st.container():
        if offered:
            _offer(offered)
    # The form starts afresh whenever the choice changes.
    key = str(hash(current))
    kind = st.radio(
        "Who tells the story",
        KINDS,
        list(KINDS).index(current.model if current.model in KINDS else NAMED),
        format_func=lambda kind: KINDS[kind][0],
        captions=[about for _, about in KINDS.values()],
        key=f"kind-{key}",
    )
    with st.form(f"model-{key}", border=False):
        fields, secret = _fields(kind, current)
        with st.container(horizontal=True):
            using = st.form_submit_button("Use this", type="primary")
            testing = st.form_submit_button("Test the connection", icon=":material/network_check:")
    with text.errors():
        if testing:
            with st.spinner("Asking the model", show_time=True):
                works, why = models.test_connection(Settings(**fields), secret)
            text.notice(why, "success" if works else "error")
        if using:
            _use(Settings(**fields), secret)


def _in_use() -> None:
    status, used = models.status(), seats.usage()
    counts = {
        "Calls": used.calls + used.retries,
        "Tokens read": used.prompt_tokens,
        "Of those, cached": used.cached_tokens,
        "Tokens written": used.completion_tokens,
    }
    text.show(
        tag(
            "section.panel",
            tag("h4.kicker", "In use"),
            tag("h3", status.label),
            text.alert(status.sentence, "error") if status.state == "failed" else tag("p", status.sentence),
            markup.bar(status.done / status.total) if status.total else None,
            tag("div.scores.wide", *(markup.score(name, f"{count:,}") for name, count in counts.items())),
            tag("p.subtitle", "Counted since the app started."),
        )
    )


def _offer(offered: Settings) -> None:
    text.notice("OPENAI_API_KEY is set but not in use. Using it sends what you play to OpenAI, at your cost.")
    if st.button(text.label(f"Use {offered.model} with that key")):
        _use(offered, None)


def _fields(kind: str, current: Settings) -> tuple[dict[str, Any], str | None]:
    fields: dict[str, Any] = {"model": kind, "gguf": current.gguf, "base_url": current.base_url}
    secret = None
    if kind == LOCAL:
        hint = "A path, or owner/repo/file.gguf; leave empty for the default"
        fields["gguf"] = st.text_input("Another GGUF model", current.gguf or "", placeholder=hint)
    if kind == NAMED:
        name = "" if current.model in KINDS else current.model
        fields["model"] = st.text_input("Model name", name, placeholder=f"Such as {settings.SUGGESTED_MODEL}")
        fields["base_url"] = st.text_input(
            "Server address", current.base_url or "", placeholder=_default_url()
        )
        about = "Kept in memory until the app stops, and sent only to this server."
        secret = st.text_input("API key", type="password", autocomplete="off", placeholder=about)
    if kind != NONE:
        with st.expander("Sizes, in tokens"):
            for (name, (title, about)), column in zip(SIZES.items(), st.columns(len(SIZES)), strict=True):
                low, high = settings.LIMITS[name]
                value = getattr(current, name)
                fields[name] = column.number_input(
                    title, low, high, value, help=about, placeholder="Automatic"
                )
    return fields, secret


def _default_url() -> str:
    try:
        return Settings().url
    except ModelError:
        return settings.OPENAI_URL


def _use(chosen: Settings, secret: str | None) -> None:
    models.choose(chosen, secret)
    st.rerun()
