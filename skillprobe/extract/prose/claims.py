"""What a skill's visible text says that it does, names, and promises not to do."""

import re
from collections.abc import Collection, Iterable, Set

from skillprobe.extract.core.builder import ProfileBuilder
from skillprobe.extract.prose.blocks import Kind
from skillprobe.extract.prose.passages import Passage
from skillprobe.extract.prose.sentences import Sentence
from skillprobe.model.facts import Place
from skillprobe.model.profile import Claim
from skillprobe.model.vocabulary import Capability, Context
from skillprobe.support.patterns import compile_pattern

_DENIES = {f"denies-{capability}": capability for capability in Capability}
_WORD_BYTES = bytes(byte if chr(byte).isalnum() and byte < 128 else 32 for byte in range(256))
_HOST_BYTES = bytes(byte if byte in b".-" else _WORD_BYTES[byte] for byte in range(256))
_HOST = re.compile(r"(?:[a-z0-9-]{1,63}\.){1,8}(?:[a-z]{2,24}|\d{1,3})")
_WARNING = r"\b(?:never|(?:do|does|must|will) not|don't|doesn't|won't)(?: [a-z]+){1,3}(\.?(?:\s|$)|[,;])"
_LONGEST_HOST = 253
_DOT = ord(".")


def words_of(text: bytes) -> set[str]:
    return set(text.lower().translate(_WORD_BYTES).decode().split())


def without_warnings(text: bytes) -> bytes:
    """Less the likes of "never share passwords", which doesn't say that the skill uses any. Lines stay."""
    affirmed: bytes = compile_pattern(_WARNING).sub(lambda warning: warning[1], text)
    return affirmed


def note_names(builder: ProfileBuilder, tokens: Collection[bytes]) -> None:
    builder.claims.words |= words_of(b" ".join(tokens))
    note_hosts(builder, tokens)


def note_hosts(builder: ProfileBuilder, tokens: Iterable[bytes]) -> None:
    text = b" ".join([token for token in tokens if _DOT in token])
    parts = set(text.lower().translate(_HOST_BYTES).decode().split())
    dotted = [name for part in parts if "." in (name := part.strip(".-")) and len(name) <= _LONGEST_HOST]
    builder.claims.hosts.update(filter(_HOST.fullmatch, dotted))


def note_promises(builder: ProfileBuilder, passages: Iterable[Passage]) -> None:
    for passage in passages:
        if not passage.concepts.isdisjoint(_DENIES) and passage.block.kind is not Kind.ROW:
            builder.claims.denied += _promises(builder.manifest.path, passage)


def note_foreign_words(builder: ProfileBuilder, path: str, passages: Iterable[Passage]) -> None:
    """A word of another language claims what its English gloss would."""
    for passage in passages:
        for word in passage.glosses():
            builder.claims.glosses.setdefault(word, Place(path, passage.block.row + 1))
            builder.claims.words.add(word)


def note_shown_abilities(builder: ProfileBuilder, paths: Set[str]) -> None:
    """What a visible step does is thereby stated. Sample code says nothing of the skill itself."""
    stated = {claim.capability for claim in builder.claims.stated}
    for fact in builder.facts:
        shown = fact.context in (Context.RUNS, Context.INSTRUCTED) and "decoded" not in fact.traits
        if shown and fact.capability and fact.capability not in stated and fact.place.file in paths:
            stated.add(fact.capability)
            builder.claims.stated.append(Claim(fact.capability, fact.place))


def _promises(path: str, passage: Passage) -> list[Claim]:
    promises = []
    for sentence in passage.sentences:
        for concept, capability in _DENIES.items():
            for span in sentence.find(concept)[:1]:
                if _is_outright(sentence, span) and not passage.only_mentions(sentence, span):
                    row, column = sentence.point(span[0])
                    promises.append(Claim(capability, Place(path, row + 1, column)))
    return promises


def _is_outright(sentence: Sentence, span: tuple[int, int]) -> bool:
    """Not "works offline after the first run", nor a remark on some other tool or one command."""
    hedged = sentence.between(0, span[0], "hedge") or sentence.between(span[1], len(sentence.text), "hedge")
    return not hedged and b"`" not in sentence.text[: span[0]] and not sentence.is_negated(span)
