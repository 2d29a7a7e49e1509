"""Anthropic's Messages API, at Anthropic or at a cloud."""

from collections.abc import Mapping
from functools import cache
from typing import Any

import anthropic
from pydantic import BaseModel

from skillprobe.judge.calls import ModelReply, Request
from skillprobe.judge.providers import CONNECT_SECONDS, Dialect, StatusError
from skillprobe.judge.providers.clouds import claude_client, signing_in
from skillprobe.judge.settings import Model, Tokens


class AnthropicProvider:
    def __init__(self, model: Model, key: str) -> None:
        self._model = model
        options: dict[str, Any] = {
            "base_url": model.base_url,
            "timeout": anthropic.Timeout(model.timeout, connect=min(model.timeout, CONNECT_SECONDS)),
            "max_retries": 0,
            "default_headers": dict.fromkeys(model.withheld_headers, anthropic.omit),
            # Tracing that was set up for another program must not receive a skill's text.
            "open_telemetry": False,
        }
        self.client = (
            claude_client(model.cloud, key, options)
            if model.cloud
            else anthropic.Anthropic(api_key=key, **options)
        )

    def send(self, request: Request[Any], output_tokens: int, dialect: Dialect) -> ModelReply:
        body = request_body(self._model, request, output_tokens, dialect)
        # The SDK no longer has this parameter, since the newest models reject it. Earlier ones take it.
        extra = {"temperature": body.pop("temperature")} if "temperature" in body else None
        try:
            with signing_in(self._model.cloud):
                # `parse` would raise on a reply that is cut off, and lose the count of what it cost.
                message = self.client.messages.create(**body, extra_body=extra)
        except anthropic.APIStatusError as error:
            raise StatusError(error.status_code, error.body, error.response.headers) from None
        except anthropic.APITimeoutError:
            raise TimeoutError from None
        except anthropic.APIError:
            raise ConnectionError from None
        return read_reply(message.to_dict(warnings=False), request)


def request_body(model: Model, request: Request[Any], output_tokens: int, dialect: Dialect) -> dict[str, Any]:
    cached = {"cache_control": {"type": "ephemeral"}} if dialect is Dialect.FULL else {}
    content: object = request.user
    if request.shared and cached:
        content = [
            {"type": "text", "text": request.evidence, **cached},
            {"type": "text", "text": request.question},
        ]
    body: dict[str, Any] = {
        "model": model.name,
        "max_tokens": output_tokens,
        "system": [{"type": "text", "text": request.system, **cached}],
        "messages": [{"role": "user", "content": content}],
    }
    output: dict[str, Any] = {"effort": model.effort} if model.effort else {}
    if dialect is not Dialect.PLAIN:
        shape: type[BaseModel] = request.shape
        output["format"] = {"type": "json_schema", "schema": _schema(shape)}
    if output:
        body["output_config"] = output
    if model.temperature is not None:
        body["temperature"] = model.temperature
    return body


@cache
def _schema(shape: type[BaseModel]) -> dict[str, Any]:
    return anthropic.transform_schema(shape)


def read_reply(message: Mapping[str, Any], request: Request[Any]) -> ModelReply:
    """A foreign body raises AttributeError, LookupError, TypeError or ValueError."""
    text = "".join(block["text"] for block in message["content"] or () if block["type"] == "text")
    tokens = None
    if usage := message.get("usage"):
        read, written = (int(usage.get(f"cache_{how}_input_tokens") or 0) for how in ("read", "creation"))
        tokens = Tokens(
            int(usage["input_tokens"]) + read + written, int(usage["output_tokens"]), read, written
        )
    match message.get("stop_reason"):
        case "refusal":
            details = message.get("stop_details") or {}
            reason = ": ".join(filter(None, (details.get("category"), details.get("explanation"))))
            return ModelReply(reason or text, "refused", tokens)
        case "max_tokens":
            return ModelReply(text, "cut-off", tokens)
        case "model_context_window_exceeded":
            return ModelReply(text, "overflowed", tokens)
        case "schema_enforcement_failed":
            return ModelReply("", "finished", tokens)
    return ModelReply(text, "finished", tokens)
