"""Turns the name of a model into its endpoint, its limits and its prices."""

import os
from dataclasses import dataclass
from typing import Annotated, NamedTuple, Self
from urllib.parse import urlsplit

from pydantic import BaseModel, ConfigDict, Field, model_validator

from skillprobe.model.errors import SkillProbeError
from skillprobe.support.settings import config_path, load_section
from skillprobe.support.userfiles import shown_path

_MILLION = 1_000_000
_OUTPUT_TOKENS = 8192
_NO_KEY = "none"
NO_MODEL = "none"


class _Variables(NamedTuple):
    """The environment variables that a provider's SDK reads."""

    base_url: str
    keys: tuple[str, ...]
    headers: str


_PROVIDERS = {
    "anthropic": _Variables(
        "ANTHROPIC_BASE_URL", ("ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN"), "ANTHROPIC_CUSTOM_HEADERS"
    ),
    "openai": _Variables("OPENAI_BASE_URL", ("OPENAI_API_KEY",), "OPENAI_CUSTOM_HEADERS"),
}

Price = Annotated[float, Field(ge=0, allow_inf_nan=False)]
Seconds = Annotated[float, Field(gt=0, le=86_400)]
Concurrency = Annotated[int, Field(ge=1, le=256)]
Retries = Annotated[int, Field(ge=0, le=20)]


class _Table(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, str_strip_whitespace=True, defer_build=True)


class _JudgeTable(_Table):
    """[judge]: the default model, and how every model is called."""

    model: Annotated[str, Field(min_length=1)] | None = None
    concurrency: Concurrency = 8
    timeout: Seconds = 300
    retries: Retries = 3


class _ModelTable(_Table):
    """[models.NAME]."""

    model: str | None = None
    base_url: str | None = None
    key_variable: Annotated[str, Field(pattern=r"^[A-Za-z_][A-Za-z0-9_]*$")] | None = None
    context_tokens: Annotated[int, Field(ge=4096)] = 128_000
    output_tokens: Annotated[int, Field(ge=16)] | None = None
    input_price: Price | None = None
    output_price: Price | None = None
    cache_read_price: Price | None = None
    cache_write_price: Price | None = None
    concurrency: Concurrency | None = None
    timeout: Seconds | None = None
    retries: Retries | None = None

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        if (self.input_price is None) != (self.output_price is None):
            raise ValueError("give both input_price and output_price")
        if self.output_tokens is not None and 2 * self.output_tokens > self.context_tokens:
            raise ValueError("output_tokens may be at most half of context_tokens")
        return self

    def prices(self) -> "Prices | None":
        if self.input_price is None or self.output_price is None:
            return None
        cached = (self.cache_read_price, self.cache_write_price)
        return Prices(
            self.input_price, self.output_price, *(self.input_price if p is None else p for p in cached)
        )


class Tokens(NamedTuple):
    input: int
    """All of the prompt, including what the provider read from its cache or wrote to it."""
    output: int
    cache_read: int = 0
    cache_write: int = 0


class Prices(NamedTuple):
    """For a million tokens."""

    input: float
    output: float
    cache_read: float
    cache_write: float

    def of(self, tokens: Tokens) -> float:
        fresh = max(0, tokens.input - tokens.cache_read - tokens.cache_write)
        counts = tokens._replace(input=fresh)
        return sum(count * price for count, price in zip(counts, self, strict=True)) / _MILLION


@dataclass(frozen=True, slots=True)
class Model:
    label: str
    """What the user calls it."""
    provider: str
    name: str
    base_url: str | None
    key_variables: tuple[str, ...]
    """The first that is set holds the key. Empty for a server that takes none."""
    withheld_headers: tuple[str, ...]
    """What the SDK would add from the environment, though it is meant for another endpoint."""
    context_tokens: int
    output_tokens: int
    prices: Prices | None
    concurrency: int
    timeout: float
    retries: int

    def cost(self, tokens: Tokens) -> float | None:
        return self.prices.of(tokens) if self.prices else None

    def read_key(self) -> str:
        for variable in self.key_variables:
            if key := os.environ.get(variable, "").strip():
                if not (key.isascii() and key.isprintable()):
                    raise SkillProbeError(f"{variable} holds characters that no key has")
                return key
        if not self.key_variables:
            return _NO_KEY
        hint = " (to anything, if the server takes no key)" if self.base_url else ""
        raise SkillProbeError(f"{self.label} needs a key: set {self.key_variables[0]}{hint}")


def configured_models() -> list[str]:
    """The names under [models] in config.toml."""
    return list(load_section("models", dict[str, _ModelTable]))


def chosen_model(named: str | None) -> str | None:
    """The model that the user named, or else the default in config.toml. `none` stands for no model."""
    label = load_section("judge", _JudgeTable).model if named is None else named
    return None if label == NO_MODEL else label


def resolve_model(label: str) -> Model:
    tables = load_section("models", dict[str, _ModelTable])
    table, common = tables.get(label, _ModelTable()), load_section("judge", _JudgeTable)
    where = f"{shown_path(config_path())}: models.{label}"
    provider, _, name = (table.model or label).partition(":")
    if provider not in _PROVIDERS or not name.strip():
        forms = "anthropic:NAME or openai:NAME"
        if label in tables:
            raise SkillProbeError(f"{where}.model: expected {forms}")
        named = f"one of {', '.join(tables)}" if tables else "a name under [models] in config.toml"
        raise SkillProbeError(
            f"unknown model {label!r}: use {forms} (any OpenAI-compatible server), or {named}"
        )
    usual = _PROVIDERS[provider]
    base_url = table.base_url or os.environ.get(usual.base_url, "").strip() or None
    if base_url and not _is_web_address(base_url):
        origin = f"{where}.base_url" if table.base_url else usual.base_url
        raise SkillProbeError(f"{origin}: expected a URL that starts with http:// or https://")
    # The provider's own key goes to another endpoint only if the user says so.
    usual_keys = () if table.base_url else usual.keys
    return Model(
        label=label,
        provider=provider,
        name=name.strip(),
        base_url=base_url,
        key_variables=(table.key_variable,) if table.key_variable else usual_keys,
        withheld_headers=_headers_from_environment(usual) if table.base_url else (),
        context_tokens=table.context_tokens,
        output_tokens=table.output_tokens or min(_OUTPUT_TOKENS, table.context_tokens // 8),
        prices=table.prices(),
        concurrency=table.concurrency or common.concurrency,
        timeout=table.timeout or common.timeout,
        retries=common.retries if table.retries is None else table.retries,
    )


def _headers_from_environment(usual: _Variables) -> tuple[str, ...]:
    lines = os.environ.get(usual.headers, "").split("\n")
    return (
        "OpenAI-Organization",
        "OpenAI-Project",
        *(line.partition(":")[0].strip() for line in lines if ":" in line),
    )


def _is_web_address(text: str) -> bool:
    try:
        url = urlsplit(text)
        return url.scheme in ("http", "https") and bool(url.hostname) and url.port != 0 and text.isprintable()
    except ValueError:
        return False
