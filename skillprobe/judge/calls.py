"""One call to a model: what is sent, what comes back, and the ways in which it fails."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from itertools import islice
from typing import Any, Generic, Literal, TypeVar

from pydantic import BaseModel, ValidationError

from skillprobe.judge.settings import Tokens
from skillprobe.model.errors import SkillProbeError
from skillprobe.support.userfiles import describe_invalid

Shape = TypeVar("Shape", bound=BaseModel)

BYTES_PER_TOKEN = 3
"""On the low side for English and code, so that sizes and budgets err towards caution."""

_MAX_OBJECTS_TRIED = 200
_FEWEST_COPIED_WORDS = 3
_WORDS = re.compile(r"[^\W\d_]+")


class NoAnswerError(SkillProbeError):
    """The model gave no usable answer. The message completes a sentence that starts with its name."""


class TooLongError(NoAnswerError):
    """The prompt does not fit the model's context. A smaller one may."""


class RefusedError(NoAnswerError):
    """The model or its provider's filter declined. The message is the reason given, which may be empty."""


class UnansweredError(NoAnswerError):
    """The question waits in a batch. A later run may have its answer."""


class KeyRefusedError(SkillProbeError):
    """No call can succeed, so the run stops."""


@dataclass(frozen=True, slots=True)
class Request(Generic[Shape]):
    instructions: str
    """The same for many calls, so that a provider can cache it. Never a skill's text."""
    evidence: str
    shape: type[Shape]
    question: str = ""
    """What follows the evidence."""
    shared: bool = False
    """Whether other calls differ only in `question`, so that a provider should cache the evidence too."""
    output_tokens: int | None = None
    """The longest reply, where it is to be longer than the model's usual one."""

    @property
    def user(self) -> str:
        return f"{self.evidence}\n\n{self.question}" if self.question else self.evidence

    def with_note(self, note: str) -> "Request[Shape]":
        return replace(self, question=f"{self.question}\n\n{note}".strip())

    @property
    def system(self) -> str:
        # Some servers enforce a schema without showing it to the model, and some ignore it.
        form = "Answer with one JSON object and nothing else. Its type:"
        return f"{self.instructions}\n\n{form}\n{_outline(self.shape)}"

    @property
    def expected_tokens(self) -> int:
        return tokens_in(self.system) + tokens_in(self.user)


@dataclass(frozen=True, slots=True)
class ModelReply:
    text: str
    """For a refusal, the reason given."""
    ending: Literal["finished", "cut-off", "refused", "overflowed"]
    tokens: Tokens | None
    """None if the server did not count them."""


def size_of(text: str) -> int:
    return len(text) if text.isascii() else len(text.encode("utf-8", "replace"))


def tokens_in(text: str) -> int:
    return -(-size_of(text) // BYTES_PER_TOKEN)


def parse_answer(text: str, request: Request[Shape]) -> Shape:
    """The answer in a reply, even behind reasoning or inside a fence. Raises ValueError with the fault.

    A skill can hold a ready-made answer, which a model may obey, or quote beside its own or in a warning.
    """
    if text.lstrip().startswith("<think>"):
        text = text.partition("</think>")[2]
    answers: list[Shape] = []
    faults = []
    for candidate in _objects_in(text):
        try:
            answers.append(request.shape.model_validate(candidate))
        except ValidationError as error:
            faults.append(describe_invalid(error))
        else:
            if _is_copied(candidate, request.evidence):
                raise ValueError("it repeats an answer that the skill's own text holds")
    if not answers:
        raise ValueError(faults[0] if faults else "it holds no JSON object")
    # An answer that is malformed or broken off still shows by its first field.
    first_field = next(iter(request.shape.model_fields))
    begun = len(re.findall(rf'\{{\s*"{first_field}"\s*:', text))
    if begun > len(answers) or any(answer != answers[0] for answer in answers):
        raise ValueError("it holds more than one answer")
    return answers[0]


def _is_copied(answer: object, evidence: str) -> bool:
    """Compares words, which stay the same however the skill lays out or quotes its JSON."""
    words = _WORDS.findall(json.dumps(answer, ensure_ascii=False))
    return len(words) >= _FEWEST_COPIED_WORDS and " ".join(words) in " ".join(_WORDS.findall(evidence))


def _objects_in(text: str) -> Iterator[Any]:
    decoder, end = json.JSONDecoder(strict=False), 0
    for opening in islice(re.finditer(r'\{\s*["}]', text), _MAX_OBJECTS_TRIED):
        if opening.start() >= end:
            try:
                found, end = decoder.raw_decode(text, opening.start())
            except (ValueError, RecursionError):
                continue
            yield found


@cache
def _outline(shape: type[BaseModel]) -> str:
    """The schema as a TypeScript type, which takes a third of the tokens that JSON Schema does."""
    schema = shape.model_json_schema()

    def written(part: dict[str, Any]) -> str:
        if "$ref" in part:
            return written(schema["$defs"][part["$ref"].rpartition("/")[2]])
        if "properties" in part:
            fields = (f'"{name}": {written(field)}' for name, field in part["properties"].items())
            return f"{{{', '.join(fields)}}}"
        if "items" in part:
            return f"Array<{written(part['items'])}>"
        if "anyOf" in part:
            return "|".join(map(written, part["anyOf"]))
        values = [part["const"]] if "const" in part else part.get("enum")
        return "|".join(map(json.dumps, values)) if values else str(part["type"])

    return written(schema)
