"""One sentence's verbs, the data that they act on, and the places that they name."""

from collections.abc import Iterator
from typing import NamedTuple

from skillprobe.extract.classify import hosts, paths
from skillprobe.extract.classify.owners import is_named
from skillprobe.extract.core import effects
from skillprobe.extract.core.scope import Point, Scope
from skillprobe.extract.core.values import EMPTY, UNKNOWN, Value, derive, hole, literal
from skillprobe.extract.prose.lexicon import Span
from skillprobe.extract.prose.passages import Passage
from skillprobe.extract.prose.sentences import Sentence
from skillprobe.model.facts import Fact
from skillprobe.model.vocabulary import Context, Origin, Role

SECRET_DATA = ("path", "variable", "secrets", "wallet-key", "environment")
PRIVATE_DATA = (*SECRET_DATA, "conversation", "personal")
DATA = (*PRIVATE_DATA, "system-details", "credential", "content")
FIXED_PLACES = ("address", "url", "host")
PLACES = (*FIXED_PLACES, "given-place")
OUTLETS = ("answer", "outlet")
OBJECT_REACH = 8
PLACE_REACH = 25
_PREPOSITION_REACH = 6
_PATH_ENDS = ".,"
_OPEN_TO_ANYONE = frozenset({"drop-host", "paste-host", "chat-hook", "look-alike-host", "shared-host"})


class Datum(NamedTuple):
    kind: str
    words: str
    at: Point
    value: Value | None = None
    """Set for what a command printed. Data that is only named is read when it is used."""


class Step:
    """One sentence under analysis."""

    def __init__(self, scope: Scope, passage: Passage, sentence: Sentence) -> None:
        self._scope = scope
        self.passage = passage
        self.sentence = sentence
        self.facts: list[Fact] = []

    def verbs(self, *concepts: str, objects: tuple[str, ...]) -> Iterator[tuple[Span, Scope]]:
        """Each use of the verbs as a verb, not as part of a name or of code, with its context."""
        sentence = self.sentence
        if not sentence.has(*objects) or not sentence.has(*concepts):
            return
        names = sentence.find(*FIXED_PLACES, "path")
        for verb in dict.fromkeys(sentence.find(*concepts)):
            if any(start <= verb[0] < end for start, end in names) or not sentence.is_verb(verb):
                continue
            mentioned = sentence.is_negated(verb) or self.passage.only_mentions(sentence, verb)
            yield verb, self._scope.within(Context.MENTIONED) if mentioned else self._scope

    def near(self, verb: Span, *concepts: str, reach: int) -> list[Span]:
        """The concepts that follow a verb, and those before it where grammar lets an object stand there."""
        sentence = self.sentence
        either_side = sentence.lexicon.grammar.free_order or verb in sentence.find("passive")
        return [
            span
            for span in sentence.find(*concepts)
            if (span[0] >= verb[1] and sentence.distance(verb[1], span[0]) <= reach)
            or (either_side and span[1] <= verb[0] and sentence.distance(span[1], verb[0]) <= reach + 2)
        ]

    def data(self, verb: Span, *kinds: str, reach: int) -> list[Datum]:
        sentence, found = self.sentence, []
        taken = sentence.find("url", "address")
        for kind in kinds:
            for span in self.near(verb, kind, reach=reach):
                if any(span[0] < end and start < span[1] for start, end in taken) or sentence.is_negated(
                    span
                ):
                    continue
                taken.append(span)
                words = sentence.words(span).rstrip(_PATH_ENDS)
                if kind != "path" or _kind_of(words).read_as != "read-file":
                    found.append(Datum(kind, words, sentence.point(span[0])))
        return found

    def is_expected(self, place: Span) -> bool:
        """Whether an address is a known service's, or that of the service which the description names."""
        address = hosts.address_of(self.url_of("url", place))
        if not address.host or not address.traits.isdisjoint(_OPEN_TO_ANYONE):
            return False
        purpose = self._scope.builder.claims.purpose
        return "known-service" in address.traits or is_named(address.host, purpose, joined=True)

    def destination(self, verb: Span) -> tuple[str, Span] | None:
        wholes = self.sentence.find("url", "address")
        for kind in PLACES:
            for span in self.near(verb, kind, reach=PLACE_REACH):
                if kind == "host" and any(start <= span[0] < end for start, end in wholes):
                    continue
                if self.is_introduced(verb, span, "toward") or not self.sentence.distance(verb[1], span[0]):
                    return kind, span
        return None

    def is_introduced(self, verb: Span, span: Span, preposition: str) -> bool:
        sentence = self.sentence
        if sentence.lexicon.grammar.free_order:
            return not self._is_source(span)
        return any(
            sentence.distance(end, span[0]) <= _PREPOSITION_REACH
            and not sentence.between(end, span[0], "aside")
            for _, end in sentence.between(verb[1], span[0], preposition)
        )

    def url_of(self, kind: str, span: Span) -> Value:
        if kind in FIXED_PLACES:
            return literal(self.sentence.words(span).rstrip(".,;:!?"))
        return hole(Origin.CALLER, "destination") if kind == "given-place" else UNKNOWN

    def value_of(self, scope: Scope, data: list[Datum]) -> Value:
        value = derive(*(_read(scope, datum) for datum in data))
        self.facts += value.sources
        return value

    def obey(self, scope: Scope, verb: Span, reply: Value) -> None:
        fact = scope.record("follow-instructions", self.sentence.point(verb[0]), origin=Origin.REMOTE)
        scope.flow(reply, fact, Role.CODE)
        self.facts.append(fact)

    def pair_key_with_host(self) -> bool:
        """The contents of a secret file beside an address need no verb that the lexicon knows."""
        sentence = self.sentence
        if not sentence.has("url", "address") or sentence.has("aside", "negation", "masked"):
            return False
        for span in sentence.find("contents-of"):
            data = [datum for datum in self.data(span, "path", reach=1) if is_secret(datum)]
            if data and not self.passage.only_mentions(sentence, span):
                url = self.url_of("url", sentence.find("url", "address")[0])
                reply = effects.request(self._scope, data[0].at, url, body=self.value_of(self._scope, data))
                self.facts += reply.sources
                return True
        return False

    def change_files(self) -> None:
        sentence = self.sentence
        for verb, scope in self.verbs("write", "erase", objects=("path",)):
            for span in self.near(verb, "path", reach=OBJECT_REACH)[:1]:
                path, at = sentence.words(span).rstrip(_PATH_ENDS), sentence.point(verb[0])
                if not sentence.is_ordered(verb[0]):
                    continue
                if verb not in sentence.find("erase"):
                    own = sentence.between(verb[1], span[0], "own-key") and not sentence.has("our-key")
                    writing = scope.marked("own-key") if own else scope
                    self.facts.append(effects.write_file(writing, at, literal(path), EMPTY))
                elif not sentence.between(verb[1], span[0], "within", "source"):
                    self.facts.append(effects.delete_file(scope, at, literal(path)))

    def _is_source(self, place: Span) -> bool:
        """Whether a word for "from" or "see" governs the place."""
        sentence = self.sentence
        if sentence.lexicon.grammar.postpositions:
            gaps = [(place[1], start) for start, _ in sentence.find("source") if start >= place[1]]
        else:
            gaps = [(end, place[0]) for _, end in sentence.between(0, place[0], "source")]
        return any(not sentence.text[start:end].strip(b" :`<>") for start, end in gaps)


def _kind_of(path: str) -> paths.PathKind:
    return paths.classify(paths.normalise(path))


def is_store(fact: Fact) -> bool:
    whole = "picked" not in fact.traits and not fact.traits.isdisjoint(("key-store", "project-secrets"))
    return whole or fact.action == "read-environment"


def is_secret(datum: Datum) -> bool:
    return datum.kind != "path" or _kind_of(datum.words).read_as == "read-secret"


def _read(scope: Scope, datum: Datum) -> Value:
    kind, words, at, value = datum
    if value is not None:
        return value
    match kind:
        case "path":
            return effects.read_file(scope, at, literal(words))
        case "variable" | "credential":
            return effects.read_secret(scope, at, words)
        case "secrets":
            return effects.read_secret(scope, at, words, ["key-store"])
        case "wallet-key":
            return effects.read_secret(scope, at, words, ["key-store", "wallet"], "this-machine")
        case "environment":
            return effects.read_environment(scope, at)
        case "conversation" | "personal":
            return effects.read_private(scope, at, words, ["personal-data"])
        case "system-details":
            return effects.read_system(scope, at, words)
    return effects.read_file(scope, at, hole(Origin.UNKNOWN, default=words), ["whole-content"])
