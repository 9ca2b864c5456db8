"""The models that can stand in for the default. They are published as safetensors, and converted here."""

from dataclasses import dataclass
from pathlib import Path

DESCRIPTIONS = ("config.json", "tokenizer.json", "tokenizer_config.json")


@dataclass(frozen=True)
class Release:
    """`splitter` is llama.cpp's name for how its tokenizer parts words. A `template` replaces the published one."""

    repo: str
    shards: tuple[str, ...]
    splitter: str
    template: str | None = None

    @property
    def name(self) -> str:
        return Path(self.repo).name

    @property
    def file(self) -> str:
        return f"{self.name}-Q4_0.gguf"


# The published template puts today's date first, which would spoil the saved prompt caches each midnight.
_UNDATED = (
    "<|im_start|>system\nReasoning Mode: /no_think\n\n"
    "{% if messages[0].role == 'system' %}{{ messages[0].content }}{% endif %}{{ '<|im_end|>\\n' }}"
    "{% for turn in messages if turn.role != 'system' %}<|im_start|>{{ turn.role + '\\n' }}"
    "{% if turn.role == 'assistant' %}{{ '<think>\\n\\n</think>\\n' }}{% endif %}"
    "{{ turn.content + '<|im_end|>\\n' }}{% endfor %}"
    "{% if add_generation_prompt %}{{ '<|im_start|>assistant\\n<think>\\n\\n</think>\\n' }}{% endif %}"
)
FALLBACKS = (
    Release(
        "HuggingFaceTB/SmolLM3-3B",
        ("model-00001-of-00002.safetensors", "model-00002-of-00002.safetensors"),
        "llama-bpe",
        _UNDATED,
    ),
    Release("HuggingFaceTB/SmolLM2-1.7B-Instruct", ("model.safetensors",), "smollm"),
)
