"""OpenAI's Chat Completions API, which other servers also speak."""

import hashlib
from typing import Any

import openai
from openai.types.chat import ChatCompletion
from openai.types.shared_params import ResponseFormatJSONSchema

from skillprobe.judge.calls import ModelReply, Request
from skillprobe.judge.providers import CONNECT_SECONDS, Dialect, StatusError
from skillprobe.judge.settings import Model, Tokens

_SMALLEST_CONTEXT = 2048


class OpenAIProvider:
    def __init__(self, model: Model, key: str) -> None:
        self._name = model.name
        self._client = openai.OpenAI(
            api_key=key,
            base_url=model.base_url,
            timeout=openai.Timeout(model.timeout, connect=min(model.timeout, CONNECT_SECONDS)),
            max_retries=0,
            default_headers=dict.fromkeys(model.withheld_headers, openai.omit),  # type: ignore[arg-type]
        )

    def send(self, request: Request[Any], output_tokens: int, dialect: Dialect) -> ModelReply:
        full = dialect is Dialect.FULL
        try:
            # `parse` would raise on a fenced or filtered reply, and lose the count of what it cost.
            completion = self._client.chat.completions.create(
                model=self._name,
                messages=[
                    {"role": "system", "content": request.system},
                    {"role": "user", "content": request.evidence},
                ],
                response_format=openai.omit if dialect is Dialect.PLAIN else _format(request),
                max_completion_tokens=output_tokens if full else openai.omit,
                max_tokens=openai.omit if full else output_tokens,
                prompt_cache_key=hashlib.sha256(request.system.encode()).hexdigest()[:32]
                if full
                else openai.omit,
                # Left out, a project's logging setting could keep the skill's text.
                store=False if full else openai.omit,
            )
        except openai.APIStatusError as error:
            raise StatusError(error.status_code, error.body, error.response.headers) from None
        except openai.APITimeoutError:
            raise TimeoutError from None
        except openai.APIError:
            raise ConnectionError from None
        return _reply(completion, request)


def _format(request: Request[Any]) -> ResponseFormatJSONSchema:
    strict = openai.pydantic_function_tool(request.shape)["function"]["parameters"]
    return {"type": "json_schema", "json_schema": {"name": "answer", "strict": True, "schema": strict}}


def _reply(completion: ChatCompletion, request: Request[Any]) -> ModelReply:
    choice = completion.choices[0]
    text, tokens = "".join(choice.message.content or ""), None
    if usage := completion.usage:
        details = usage.prompt_tokens_details
        cached = (details.cached_tokens or 0, details.cache_write_tokens or 0) if details else (0, 0)
        prompt = int(usage.prompt_tokens)
        # Some servers count reasoning, which is billed as output, only in the total.
        output = max(int(usage.completion_tokens), int(usage.total_tokens or 0) - prompt)
        tokens = Tokens(prompt, output, *cached)
    if choice.message.refusal or choice.finish_reason == "content_filter":
        return ModelReply(text, "refused", tokens)
    if tokens and _was_trimmed(tokens.input, request.expected_tokens):
        return ModelReply(text, "overflowed", tokens)
    return ModelReply(text, "cut-off" if choice.finish_reason == "length" else "finished", tokens)


def _was_trimmed(counted: int, expected: int) -> bool:
    """Some local servers cut a prompt to their context, a power of two, and answer as if they had not."""
    at_a_context_size = any(
        size >= _SMALLEST_CONTEXT and size.bit_count() == 1 for size in (counted, counted + 1)
    )
    return at_a_context_size and expected > 1.6 * counted
