"""The providers' SDKs behind one interface. Neither retries: the client does, for all threads together."""

from collections.abc import Mapping
from enum import IntEnum
from typing import Any, Protocol

from skillprobe.judge.calls import ModelReply, Request
from skillprobe.judge.settings import Model

CONNECT_SECONDS = 10.0


class Dialect(IntEnum):
    """How much of the API a server accepts. A client steps down until a call goes through."""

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


class Provider(Protocol):
    def send(self, request: Request[Any], output_tokens: int, dialect: Dialect) -> ModelReply:
        """Raises StatusError, TimeoutError or ConnectionError."""


def connect(model: Model, key: str) -> Provider:
    if model.provider == "anthropic":
        from skillprobe.judge.providers.anthropic import AnthropicProvider

        return AnthropicProvider(model, key)
    from skillprobe.judge.providers.openai import OpenAIProvider

    return OpenAIProvider(model, key)
