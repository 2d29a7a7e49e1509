"""The providers' batch formats: a line for each request, and a line for each result."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, Final, NamedTuple

from skillprobe.judge.calls import ModelReply, Request
from skillprobe.judge.providers import Dialect, StatusError
from skillprobe.judge.settings import Model

OPENAI_ENDPOINT: Final = "/v1/chat/completions"
# The lower of the two providers' limits on one batch, with a margin.
_MAX_REQUESTS = 50_000
_MAX_BYTES = 190_000_000
_ANTHROPIC_STATUS = {"invalid_request_error": 400, "request_too_large": 413}


class BatchResult(NamedTuple):
    status: int
    """As the request would have had over HTTP. 500 for a failure that names none."""
    body: Any
    """The provider's reply, or its error."""


def request_line(model: Model, request_id: str, request: Request[Any], output_tokens: int) -> dict[str, Any]:
    if model.provider == "anthropic":
        from skillprobe.judge.providers import anthropic

        params = anthropic.request_body(model, request, output_tokens, Dialect.FULL)
        return {"custom_id": request_id, "params": params}
    from skillprobe.judge.providers import openai

    body = openai.request_body(model, request, output_tokens, Dialect.FULL)
    return {"custom_id": request_id, "method": "POST", "url": OPENAI_ENDPOINT, "body": body}


def read_result(line: Any) -> tuple[str, BatchResult]:
    """One result in either format, with its request's id. Raises ValueError with the fault."""
    if not isinstance(line, Mapping) or not isinstance(request_id := line.get("custom_id"), str):
        raise ValueError("it has no custom_id")
    if isinstance(result := line.get("result"), Mapping):
        if result.get("type") == "succeeded":
            return request_id, BatchResult(200, result.get("message"))
        error = result.get("error") or result.get("type")
        inner = error.get("error", error) if isinstance(error, Mapping) else None
        kind = str(inner.get("type")) if isinstance(inner, Mapping) else ""
        return request_id, BatchResult(_ANTHROPIC_STATUS.get(kind, 500), error)
    if isinstance(response := line.get("response"), Mapping):
        status = response.get("status_code", 200)
        status = status if isinstance(status, int) and (status != 200 or not line.get("error")) else 500
        return request_id, BatchResult(status, line.get("error") or response.get("body"))
    if line.get("error"):
        return request_id, BatchResult(500, line["error"])
    raise ValueError(
        "it is a request" if "body" in line or "params" in line else "it has no response or result"
    )


def read_reply(body: Any, request: Request[Any]) -> ModelReply | None:
    """None if the body is neither provider's reply."""
    try:
        if "choices" in body:
            from skillprobe.judge.providers import openai

            return openai.read_reply(body, request)
        from skillprobe.judge.providers import anthropic

        return anthropic.read_reply(body, request)
    except (StatusError, AttributeError, LookupError, TypeError, ValueError):
        return None


def in_batches(lines: Iterable[tuple[str, str]]) -> Iterator[dict[str, str]]:
    """ASCII lines by id, in groups that a provider accepts as one batch."""
    batch: dict[str, str] = {}
    size = 0
    for request_id, line in lines:
        if batch and (len(batch) == _MAX_REQUESTS or size + len(line) > _MAX_BYTES):
            yield batch
            batch, size = {}, 0
        batch[request_id] = line
        size += len(line) + 1
    if batch:
        yield batch
