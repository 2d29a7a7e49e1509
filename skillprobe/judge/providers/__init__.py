"""The SDKs and programs behind one interface. None retries: the transport does, for all threads together."""

from collections.abc import Mapping
from enum import IntEnum
from typing import Any, Protocol
from urllib.parse import urlsplit

from skillprobe.judge.calls import ModelReply, Request
from skillprobe.judge.settings import Model

CONNECT_SECONDS = 10.0


class Dialect(IntEnum):
    """How much of the API a server accepts. A client steps down until a call goes through."""

    BOTH_LIMITS = 3
    """Also OpenAI's older field for the longest reply, the only one that Ollama reads."""
    FULL = 2
    SCHEMA = 1
    """Structured output, without the fields for caching and retention."""
    PLAIN = 0


class StatusError(Exception):
    def __init__(self, status: int, body: object, headers: Mapping[str, str]) -> None:
        super().__init__(status, body)
        self.status = status
        self.body = body
        self.headers = headers


class ExitError(Exception):
    """A program failed. `account` is its own reason, fit for a report."""

    def __init__(self, status: int, account: str) -> None:
        ending = f"ended with status {status}" if status else "failed"
        super().__init__(f"{ending} ({account})" if account else ending)
        self.account = account


class SetupError(Exception):
    """The sign-in or installation is at fault, so no call can succeed. The message follows a model's name."""


class Provider(Protocol):
    def send(self, request: Request[Any], output_tokens: int, dialect: Dialect) -> ModelReply:
        """Raises StatusError, ExitError, SetupError, NoAnswerError, TimeoutError or ConnectionError."""


def first_dialect(model: Model) -> Dialect:
    # OpenAI itself rejects a request with both limits.
    elsewhere = model.base_url and urlsplit(model.base_url).hostname != "api.openai.com"
    return Dialect.BOTH_LIMITS if model.service == "openai" and elsewhere else Dialect.FULL


def connect(model: Model, key: str) -> Provider:
    """Loads the model's SDK. Raises SetupError."""
    if model.provider == "anthropic":
        from skillprobe.judge.providers.anthropic import AnthropicProvider

        return AnthropicProvider(model, key)
    from skillprobe.judge.providers.openai import OpenAIProvider

    return OpenAIProvider(model, key)
