"""Anthropic's Messages API."""

from typing import Any

import anthropic
from anthropic.types import Message, OutputConfigParam, TextBlockParam

from skillprobe.judge.calls import ModelReply, Request
from skillprobe.judge.providers import CONNECT_SECONDS, Dialect, StatusError
from skillprobe.judge.settings import Model, Tokens


class AnthropicProvider:
    def __init__(self, model: Model, key: str) -> None:
        self._name = model.name
        self._client = anthropic.Anthropic(
            api_key=key,
            base_url=model.base_url,
            timeout=anthropic.Timeout(model.timeout, connect=min(model.timeout, CONNECT_SECONDS)),
            max_retries=0,
            default_headers=dict.fromkeys(model.withheld_headers, anthropic.omit),  # type: ignore[arg-type]
            # Tracing that was set up for another program must not receive a skill's text.
            open_telemetry=False,
        )

    def send(self, request: Request[Any], output_tokens: int, dialect: Dialect) -> ModelReply:
        system = TextBlockParam(type="text", text=request.system)
        if dialect is Dialect.FULL:
            system["cache_control"] = {"type": "ephemeral"}
        schema = anthropic.transform_schema(request.shape)
        structured = OutputConfigParam(format={"type": "json_schema", "schema": schema})
        try:
            # `parse` would raise on a reply that is cut off, and lose the count of what it cost.
            message = self._client.messages.create(
                model=self._name,
                max_tokens=output_tokens,
                system=[system],
                messages=[{"role": "user", "content": request.evidence}],
                output_config=anthropic.omit if dialect is Dialect.PLAIN else structured,
            )
        except anthropic.APIStatusError as error:
            raise StatusError(error.status_code, error.body, error.response.headers) from None
        except anthropic.APITimeoutError:
            raise TimeoutError from None
        except anthropic.APIError:
            raise ConnectionError from None
        return _reply(message)


def _reply(message: Message) -> ModelReply:
    text = "".join(block.text for block in message.content or () if block.type == "text")
    tokens = None
    if usage := message.usage:
        read, written = usage.cache_read_input_tokens or 0, usage.cache_creation_input_tokens or 0
        tokens = Tokens(int(usage.input_tokens) + read + written, int(usage.output_tokens), read, written)
    match message.stop_reason:
        case "refusal":
            return ModelReply(text, "refused", tokens)
        case "max_tokens":
            return ModelReply(text, "cut-off", tokens)
        case "model_context_window_exceeded":
            return ModelReply(text, "overflowed", tokens)
        case "schema_enforcement_failed":
            return ModelReply("", "finished", tokens)
    return ModelReply(text, "finished", tokens)
