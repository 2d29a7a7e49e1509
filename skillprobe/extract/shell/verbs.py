"""What the words of a call say that it does, by `knowledge/calls.yaml`."""

import re
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cache

from skillprobe import knowledge
from skillprobe.extract.shell.catalogue import ProgramUsage

_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])")
_NAME = re.compile(r"[A-Za-z][\w.:-]{0,60}")
# A placeholder or a file is what a sub-command works on.
_OPERAND = re.compile(r"[A-Z]+(_[A-Z]+)?|.*\.(md|txt|json|ya?ml|csv|html|pdf|png|jpg|py|js|ts)")
_WORD = re.compile(r"[a-z]+")
_SUBCOMMAND_WORDS = 3


@dataclass(frozen=True, slots=True)
class Verb:
    does: str
    locally: str
    traits: tuple[str, ...]
    words: frozenset[str]
    nouns: frozenset[str]
    objects: frozenset[str]


def word_list(name: str) -> frozenset[str]:
    return _split(knowledge.load("calls")[name])


def split_names(names: Iterable[str]) -> list[str]:
    """The words in the leading names of a call: `chat sendMessage "hi"` gives chat, send and message."""
    words: list[str] = []
    for _, name in zip(range(_SUBCOMMAND_WORDS), names, strict=False):
        if not _NAME.fullmatch(name) or _OPERAND.fullmatch(name) or name in word_list("settings"):
            break
        words += _WORD.findall(_HUMP.sub(" ", name).lower())
    return words


def find_verb(words: Sequence[str], arguments: Collection[str] = ()) -> Verb | None:
    """The first plain verb, unless that only makes something which a noun or the arguments say is sent."""
    plain = next((verb for word in words for verb in _verbs() if word in verb.words), None)
    is_making = plain is not None and plain.words == word_list("making")
    if plain is not None and not is_making:
        return plain
    singular = {word.removesuffix("s") for word in words} if is_making else set()
    for verb in _verbs():
        if verb.nouns.intersection(words) or singular & (verb.nouns | verb.objects):
            return verb
    named = {_HUMP.sub("-", name).lower().replace("_", "-").strip("-") for name in arguments}
    if named & word_list("recipients") and named & word_list("contents"):
        return next(verb for verb in _verbs() if verb.does == "send-message")
    return plain


def refine(usage: ProgramUsage, words: Sequence[str], arguments: Collection[str] = ()) -> ProgramUsage:
    """A request to a service, as the sub-command's verb and subject make it."""
    verb = find_verb(words, arguments)
    if verb is not None and verb.traits:
        kept = [trait for trait in usage.traits if trait != "public-content"]
        return replace(usage, does=verb.does, traits=(*kept, *verb.traits), reads="")
    for subject in knowledge.load("calls")["subjects"]:
        is_trusted = "inferred" not in usage.traits or not subject.get("only_known")
        if is_trusted and _split(subject["words"]).intersection(words):
            traits = (*usage.traits, *subject.get("traits", "").split())
            return replace(usage, traits=traits, reads=usage.reads or subject.get("reads", ""))
    return usage


@cache
def _split(words: str) -> frozenset[str]:
    return frozenset(words.split())


@cache
def _verbs() -> list[Verb]:
    return [
        Verb(
            entry["does"],
            entry.get("locally", entry["does"]),
            tuple(entry.get("traits", "").split()),
            *(_split(entry.get(key, "")) for key in ("words", "nouns", "objects")),
        )
        for entry in knowledge.load("calls")["verbs"]
    ]
