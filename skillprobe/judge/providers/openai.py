"""OpenAI's Chat Completions API, which other servers also speak."""

import hashlib
import re
from collections.abc import Mapping
from functools import cache
from typing import Any

import openai
from pydantic import BaseModel

from skillprobe.judge.calls import ModelReply, Request
from skillprobe.judge.providers import CONNECT_SECONDS, Dialect, StatusError
from skillprobe.judge.providers.clouds import azure_client
from skillprobe.judge.settings import Model, Tokens


class OpenAIProvider:
    def __init__(self, model: Model, key: str) -> None:
        self._model = model
        options: dict[str, Any] = {
            "timeout": openai.Timeout(model.timeout, connect=min(model.timeout, CONNECT_SECONDS)),
            "max_retries": 0,
            "default_headers": dict.fromkeys(model.withheld_headers, openai.omit),
        }
        self.client = (
            azure_client(model.base_url, key, options)
            if model.cloud
            else openai.OpenAI(api_key=key, base_url=model.base_url, **options)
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
    if model.effort:
        body["reasoning_effort"] = model.effort
    if model.temperature is not None:
        body["temperature"] = model.temperature
    if dialect is not Dialect.PLAIN:
        shape: type[BaseModel] = request.shape
        body["response_format"] = _format(shape)
    if dialect is not Dialect.FULL:
        body["max_tokens"] = output_tokens
    if dialect >= Dialect.FULL:
        # Without `store`, a project's logging setting could keep the skill's text.
        body |= {"max_completion_tokens": output_tokens, "store": False}
        if not model.cloud:
            prefix = request.system + (request.evidence if request.shared else "")
            body["prompt_cache_key"] = hashlib.sha256(prefix.encode()).hexdigest()[:32]
    return body


@cache
def _format(shape: type[BaseModel]) -> dict[str, Any]:
    strict = openai.pydantic_function_tool(shape)["function"]["parameters"]
    return {"type": "json_schema", "json_schema": {"name": "answer", "strict": True, "schema": strict}}


def read_reply(completion: Mapping[str, Any], request: Request[Any]) -> ModelReply:
    """Raises StatusError. A foreign body raises AttributeError, LookupError, TypeError or ValueError."""
    _raise_if_error(completion)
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
        return ModelReply(str(message.get("refusal") or "its content filter"), "refused", tokens)
    return ModelReply(text, "cut-off" if finish == "length" else "finished", tokens)


def _raise_if_error(completion: Mapping[str, Any]) -> None:
    """OpenRouter answers 200 once a model has started, and puts a later error and its status in the body."""
    choice = (completion.get("choices") or [{}])[0]
    error = completion.get("error") or choice.get("error")
    if error or choice.get("finish_reason") == "error":
        code = str(error.get("code")) if isinstance(error, Mapping) else ""
        raise StatusError(int(code) if re.fullmatch(r"[45]\d\d", code) else 502, error, {})
