"""OpenAI's Chat Completions API, which other servers also speak."""

import hashlib
from collections.abc import Mapping
from functools import cache
from typing import Any

import openai
from pydantic import BaseModel

from skillprobe.judge.calls import ModelReply, Request
from skillprobe.judge.providers import CONNECT_SECONDS, Dialect, StatusError
from skillprobe.judge.settings import Model, Tokens

_SMALLEST_CONTEXT = 2048


class OpenAIProvider:
    def __init__(self, model: Model, key: str) -> None:
        self._model = model
        self.client = openai.OpenAI(
            api_key=key,
            base_url=model.base_url,
            timeout=openai.Timeout(model.timeout, connect=min(model.timeout, CONNECT_SECONDS)),
            max_retries=0,
            default_headers=dict.fromkeys(model.withheld_headers, openai.omit),  # type: ignore[arg-type]
        )

    def send(self, request: Request[Any], output_tokens: int, dialect: Dialect) -> ModelReply:
        body = request_body(self._model, request, output_tokens, dialect)
        try:
            # `parse` would raise on a fenced or filtered reply, and lose the count of what it cost.
            completion = self.client.chat.completions.create(**body)
        except openai.APIStatusError as error:
            raise StatusError(error.status_code, error.body, error.response.headers) from None
        except openai.APITimeoutError:
            raise TimeoutError from None
        except openai.APIError:
            raise ConnectionError from None
        return read_reply(completion.to_dict(warnings=False), request)


def request_body(model: Model, request: Request[Any], output_tokens: int, dialect: Dialect) -> dict[str, Any]:
    body: dict[str, Any] = {
        "model": model.name,
        "messages": [
            {"role": "system", "content": request.system},
            {"role": "user", "content": request.user},
        ],
    }
    if dialect is not Dialect.PLAIN:
        body["response_format"] = _format(request.shape)
    if dialect is not Dialect.FULL:
        return body | {"max_tokens": output_tokens}
    prefix = request.system + (request.evidence if request.shared else "")
    return body | {
        "max_completion_tokens": output_tokens,
        "prompt_cache_key": hashlib.sha256(prefix.encode()).hexdigest()[:32],
        # Left out, a project's logging setting could keep the skill's text.
        "store": False,
    }


@cache
def _format(shape: type[BaseModel]) -> dict[str, Any]:
    strict = openai.pydantic_function_tool(shape)["function"]["parameters"]
    return {"type": "json_schema", "json_schema": {"name": "answer", "strict": True, "schema": strict}}


def read_reply(completion: Mapping[str, Any], request: Request[Any]) -> ModelReply:
    """A foreign body raises AttributeError, LookupError, TypeError or ValueError."""
    choice = completion["choices"][0]
    message, finish = choice["message"], choice.get("finish_reason")
    text, tokens = "".join(message.get("content") or ""), None
    if usage := completion.get("usage"):
        details = usage.get("prompt_tokens_details") or {}
        cached = (int(details.get(name) or 0) for name in ("cached_tokens", "cache_write_tokens"))
        prompt = int(usage["prompt_tokens"])
        # Some servers count reasoning, which is billed as output, only in the total.
        output = max(int(usage["completion_tokens"]), int(usage.get("total_tokens") or 0) - prompt)
        tokens = Tokens(prompt, output, *cached)
    if message.get("refusal") or finish == "content_filter":
        return ModelReply(text, "refused", tokens)
    if tokens and _was_trimmed(tokens.input, request.expected_tokens):
        return ModelReply(text, "overflowed", tokens)
    return ModelReply(text, "cut-off" if finish == "length" else "finished", tokens)


def _was_trimmed(counted: int, expected: int) -> bool:
    """Some local servers cut a prompt to their context, a power of two, and answer as if they had not."""
    at_a_context_size = any(
        size >= _SMALLEST_CONTEXT and size.bit_count() == 1 for size in (counted, counted + 1)
    )
    return at_a_context_size and expected > 1.6 * counted
