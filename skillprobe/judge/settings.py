"""Turns the name of a model into its endpoint or program, its limits and its prices."""

import os
from dataclasses import dataclass
from typing import NamedTuple
from urllib.parse import urlsplit

from skillprobe.judge.services import AGENT_PROGRAMS, SERVICES
from skillprobe.judge.tables import CallSettings, ModelTable, judge_table, model_tables
from skillprobe.model.errors import SkillProbeError
from skillprobe.support.settings import file_with

NO_MODEL = "none"
_NO_KEY = "none"
_MILLION = 1_000_000
_OUTPUT_TOKENS = 8192
_LONG_REASONING = ("high", "xhigh", "max")
_FORMS = (
    "anthropic:NAME, openai:NAME (any OpenAI-compatible server), bedrock:NAME, vertex:NAME, azure:NAME, "
    f"foundry:NAME, {', '.join(AGENT_PROGRAMS)}"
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
    service: str
    """A key of SERVICES or AGENT_PROGRAMS, or `command`."""
    name: str
    """Empty where a program uses its own default."""
    command: tuple[str, ...]
    base_url: str | None
    key_variables: tuple[str, ...]
    """The first that is set holds the key. Empty for a server that takes none."""
    needs_key: bool
    withheld_headers: tuple[str, ...]
    """What the SDK would add from the environment, though it is meant for another endpoint."""
    context_tokens: int
    output_tokens: int
    effort: str | None
    temperature: float | None
    fallback: str | None
    """The model to ask when this one refuses."""
    prices: Prices | None
    concurrency: int
    timeout: float
    retries: int

    @property
    def provider(self) -> str:
        """The API that it speaks, `anthropic` or `openai`, or else `program`."""
        return SERVICES[self.service].api if self.service in SERVICES else "program"

    @property
    def cloud(self) -> str | None:
        """The cloud that hosts the provider's API, if one does."""
        return self.service if self.provider not in (self.service, "program") else None

    @property
    def identity(self) -> tuple[object, ...]:
        """All that decides its answer to a prompt."""
        return (self.service, self.base_url, self.name, self.command, self.effort, self.temperature)

    def cost(self, tokens: Tokens) -> float | None:
        return self.prices.of(tokens) if self.prices else None

    def read_key(self) -> str:
        """Empty if there is none and a cloud's SDK may sign in by itself."""
        for variable in self.key_variables:
            if key := os.environ.get(variable, "").strip():
                if not (key.isascii() and key.isprintable()):
                    raise SkillProbeError(f"{variable} holds characters that no key has")
                return key
        if not self.needs_key:
            return "" if self.cloud else _NO_KEY
        hint = " (to anything, if the server takes no key)" if self.base_url and not self.cloud else ""
        raise SkillProbeError(f"{self.label} needs a key: set {self.key_variables[0]}{hint}")


def configured_models() -> list[str]:
    """The names under [models] in config.toml."""
    return list(model_tables())


def chosen_model(named: str | None) -> str | None:
    """The model that the user named, or else the default in config.toml. `none` stands for no model."""
    label = judge_table().model if named is None else named
    return None if label == NO_MODEL else label


def resolve_model(label: str) -> Model:
    own = model_tables().get(label, ModelTable())
    common = judge_table().model_dump(include=set(CallSettings.model_fields) - own.model_fields_set)
    table = own.model_copy(update=common)
    service, name = _service_and_name(label, table)
    is_program = service not in SERVICES
    if is_program:
        _reject_api_settings(label, service, own)
    key_variables = _key_variables(service, table)
    return Model(
        label=label,
        service=service,
        name=name,
        command=table.command or (),
        base_url=None if is_program else _base_url(label, service, table),
        key_variables=key_variables,
        needs_key=bool(key_variables) and (bool(table.key_variable) or SERVICES[service].needs_key),
        withheld_headers=_headers_from_environment(SERVICES[service].api) if table.base_url else (),
        context_tokens=table.context_tokens,
        output_tokens=table.output_tokens or _usual_output_tokens(table),
        effort=table.effort,
        temperature=table.temperature,
        fallback=None if table.fallback in (label, NO_MODEL) else table.fallback,
        prices=_prices(table),
        # An agent program takes hundreds of megabytes, and retries by itself.
        concurrency=table.concurrency or (3 if is_program else 8),
        timeout=table.timeout,
        retries=(0 if is_program else 3) if table.retries is None else table.retries,
    )


def _service_and_name(label: str, table: ModelTable) -> tuple[str, str]:
    if label == NO_MODEL:
        raise SkillProbeError(f"{NO_MODEL} stands for no model, and one is needed here")
    if table.command:
        return "command", ""
    service, _, name = (part.strip() for part in (table.model or label).partition(":"))
    if (service in SERVICES and name) or (service in AGENT_PROGRAMS and not name.startswith("-")):
        return service, name
    if label in (names := configured_models()):
        raise _wrong(label, "model", f"expected {_FORMS}, or a command in its place")
    named = f"one of {', '.join(names)}" if names else "a name under [models] in config.toml"
    problem = f"unknown model {label!r}: use {_FORMS}, or {named}"
    if label == judge_table().model:
        raise file_with("judge", "model").error(("judge", "model"), problem)
    raise SkillProbeError(problem)


def _reject_api_settings(label: str, service: str, table: ModelTable) -> None:
    has_effort = service in ("claude-code", "codex")
    for setting in ("base_url", "key_variable", "temperature", *(() if has_effort else ("effort",))):
        if setting in table.model_fields_set:
            raise _wrong(label, setting, f"a {service} model has no such setting")


def _wrong(label: str, setting: str, problem: str) -> SkillProbeError:
    return file_with("models", label).error(("models", label, setting), problem)


def _base_url(label: str, service: str, table: ModelTable) -> str | None:
    variable = SERVICES[service].url_variable
    url = table.base_url or os.environ.get(variable, "").strip() or None
    if url and not _is_web_address(url):
        problem = "expected a URL that starts with http:// or https://"
        raise (
            _wrong(label, "base_url", problem)
            if table.base_url
            else SkillProbeError(f"{variable}: {problem}")
        )
    return url


def _key_variables(service: str, table: ModelTable) -> tuple[str, ...]:
    if table.key_variable:
        return (table.key_variable,)
    # A provider's key goes to another endpoint only if the user says so. A cloud has many endpoints.
    if service not in SERVICES or (table.base_url and service == SERVICES[service].api):
        return ()
    return SERVICES[service].key_variables


def _usual_output_tokens(table: ModelTable) -> int:
    return min(_OUTPUT_TOKENS, table.context_tokens // 8) * (3 if table.effort in _LONG_REASONING else 1)


def _prices(table: ModelTable) -> Prices | None:
    if table.input_price is None or table.output_price is None:
        return None
    cached = (
        table.input_price if p is None else p for p in (table.cache_read_price, table.cache_write_price)
    )
    return Prices(table.input_price, table.output_price, *cached)


def _headers_from_environment(api: str) -> tuple[str, ...]:
    lines = os.environ.get(f"{api.upper()}_CUSTOM_HEADERS", "").split("\n")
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
