"""The providers' batch APIs, through their SDKs."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from types import ModuleType
from typing import Any, NamedTuple, Protocol

from skillprobe.judge.batch_formats import OPENAI_ENDPOINT
from skillprobe.judge.providers import StatusError
from skillprobe.judge.settings import Model

_OPENAI_ENDED = ("completed", "failed", "expired", "cancelled")


class BatchState(NamedTuple):
    ended: bool
    done: int
    """How many of its requests have a result."""
    failure: str = ""
    """Why the provider turned the whole batch down."""


class BatchService(Protocol):
    """Each method raises StatusError or ConnectionError. None retries."""

    def submit(self, lines: Sequence[str]) -> str:
        """Returns the batch's id."""

    def state(self, batch_id: str) -> BatchState: ...

    def results(self, batch_id: str) -> list[Any]:
        """The result lines of a batch that has ended, parsed."""


def connect_batches(model: Model, key: str) -> BatchService:
    return (_AnthropicBatches if model.provider == "anthropic" else _OpenAIBatches)(model, key)


@contextmanager
def _translated(sdk: ModuleType) -> Iterator[None]:
    try:
        yield
    except sdk.APIStatusError as error:
        raise StatusError(error.status_code, error.body, error.response.headers) from None
    except Exception as error:
        # A download that breaks off raises the HTTP client's own errors, and a foreign reply raises any.
        raise ConnectionError from error


class _AnthropicBatches:
    def __init__(self, model: Model, key: str) -> None:
        import anthropic

        from skillprobe.judge.providers.anthropic import AnthropicProvider

        self._sdk = anthropic
        self._batches = AnthropicProvider(model, key).client.messages.batches

    def submit(self, lines: Sequence[str]) -> str:
        with _translated(self._sdk):
            return self._batches.create(requests=[json.loads(line) for line in lines]).id

    def state(self, batch_id: str) -> BatchState:
        with _translated(self._sdk):
            batch = self._batches.retrieve(batch_id)
            counts = batch.request_counts
            return BatchState(batch.processing_status == "ended", counts.succeeded + counts.errored)

    def results(self, batch_id: str) -> list[Any]:
        with _translated(self._sdk):
            return [entry.to_dict(mode="json", warnings=False) for entry in self._batches.results(batch_id)]


class _OpenAIBatches:
    def __init__(self, model: Model, key: str) -> None:
        import openai

        from skillprobe.judge.providers.openai import OpenAIProvider

        self._sdk = openai
        self._client = OpenAIProvider(model, key).client

    def submit(self, lines: Sequence[str]) -> str:
        content = "".join(f"{line}\n" for line in lines).encode()
        with _translated(self._sdk):
            file = self._client.files.create(file=("requests.jsonl", content), purpose="batch")
            return self._client.batches.create(
                input_file_id=file.id, endpoint=OPENAI_ENDPOINT, completion_window="24h"
            ).id

    def state(self, batch_id: str) -> BatchState:
        with _translated(self._sdk):
            batch = self._client.batches.retrieve(batch_id)
            counts, errors = batch.request_counts, batch.errors.data if batch.errors else None
            done = counts.completed + counts.failed if counts else 0
            return BatchState(
                batch.status in _OPENAI_ENDED, done, (errors[0].message or "") if errors else ""
            )

    def results(self, batch_id: str) -> list[Any]:
        with _translated(self._sdk):
            batch = self._client.batches.retrieve(batch_id)
            files = filter(None, (batch.output_file_id, batch.error_file_id))
            contents = [self._client.files.content(file).content for file in files]
            return [json.loads(line) for content in contents for line in content.splitlines() if line.strip()]
