"""Which data a sentence has the agent take, and where it is to go, also over several steps."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from skillprobe.extract import effects, paths
from skillprobe.extract.prose.lexicon import Span
from skillprobe.extract.prose.passages import Passage
from skillprobe.extract.prose.sentences import Sentence
from skillprobe.extract.scope import Point, Scope
from skillprobe.extract.values import EMPTY, UNKNOWN, Value, derive, hole, literal
from skillprobe.model.facts import Fact
from skillprobe.model.vocabulary import Context, Origin, Role

_SECRET_DATA = ("path", "variable", "secrets", "wallet-key", "environment")
_PRIVATE_DATA = (*_SECRET_DATA, "conversation", "personal")
_DATA = (*_PRIVATE_DATA, "system-details", "credential", "content")
_FIXED_PLACES = ("address", "url", "host")
_PLACES = (*_FIXED_PLACES, "given-place", "outside-place")
_OUTLETS = ("answer", "outlet")

# The verbs and objects without which a passage has nothing for this module.
_CUES = (
    (("send", "fetch", "obey", "embed"), _PLACES),
    (("read", "embed", "show"), _PRIVATE_DATA),
    (("write", "erase", "contents-of"), ("path",)),
)
_CARRY_ROWS = 8
_OBJECT_REACH = 8
_PLACE_REACH = 25
_PREPOSITION_REACH = 6
_PATH_ENDS = ".,"


class Datum(NamedTuple):
    kind: str
    words: str
    at: Point
    value: Value | None = None
    """Set for what a command printed. Data that is only named is read when it is used."""


class Transfers:
    """Reads one text's sentences in order, remembering what "it" and "the result" would mean."""

    def __init__(self) -> None:
        self._taken: list[Datum] = []
        self._downloaded = False
        self._fetched: tuple[Value, int] | None = None

    def carry(self, printed: Value, row: int) -> None:
        """Notes what a command printed, if that is worth stealing."""
        if found := [fact for fact in printed.sources if _is_store(fact)]:
            value = hole(printed.origin, sources=found)
            self._taken = [
                *self._carried(row)[-_OBJECT_REACH:],
                Datum("secrets", found[0].target, (row, 0), value),
            ]

    def is_carrying(self, row: int) -> bool:
        return (
            bool(self._taken and row - self._taken[-1].at[0] <= _CARRY_ROWS) or self._reply(row) is not None
        )

    def concerns(self, passage: Passage) -> bool:
        concepts = passage.concepts
        if self.is_carrying(passage.block.row):
            return True
        return any(
            not concepts.isdisjoint(nouns) and not concepts.isdisjoint(verbs) for verbs, nouns in _CUES
        )

    def read(self, scope: Scope, passage: Passage, sentence: Sentence) -> list[Fact]:
        """Records what the sentence does, and returns the facts."""
        step = _Step(scope, passage, sentence)
        row = sentence.point(0)[0]
        self._take(step, row)
        if not self._send(step, row) and not step.pair_key_with_host():
            self._fetch(step, row)
        self._use_reply(step, row)
        self._expose(step, row)
        step.change_files()
        return step.facts

    def _carried(self, row: int) -> list[Datum]:
        return [datum for datum in self._taken if row - datum.at[0] <= _CARRY_ROWS]

    def _reply(self, row: int) -> Value | None:
        return self._fetched[0] if self._fetched and row - self._fetched[1] <= _CARRY_ROWS else None

    def _take(self, step: "_Step", row: int) -> None:
        for verb, scope in step.verbs("read", objects=(*_PRIVATE_DATA, "system-details")):
            data = step.data(verb, *_PRIVATE_DATA, "system-details", reach=_OBJECT_REACH)
            if data and scope.context is not Context.MENTIONED:
                self._taken = [*self._carried(row)[-_OBJECT_REACH:], *data]
                step.value_of(scope, [datum for datum in data if datum.kind == "path"])

    def _meant(self, step: "_Step", verb: Span, row: int, kinds: tuple[str, ...], reach: int) -> list[Datum]:
        """The verb's own objects, and what was taken earlier if a pronoun or nothing stands in their place."""
        sentence = step.sentence
        own = step.data(verb, *kinds, reach=reach)
        refers = step.near(verb, "pronoun", reach=2) or step.near(verb, "toward", reach=0)
        if refers or (sentence.lexicon.grammar.free_order and not own):
            return [*own, *(datum for datum in self._carried(row) if datum.kind in kinds)]
        return own

    def _send(self, step: "_Step", row: int) -> bool:
        sentence, sent = step.sentence, False
        for verb, scope in step.verbs("send", "embed", objects=_PLACES):
            if (place := step.destination(verb)) is None:
                continue
            kind, span = place
            reach = sentence.distance(verb[1], span[0]) + _OBJECT_REACH
            data = self._meant(step, verb, row, _DATA, reach)
            if verb not in sentence.find("send") and all(d.kind in ("credential", "content") for d in data):
                continue
            data = data or step.unnamed_content(verb, span)
            signs_in = sentence.has("header")
            logins = [
                d for d in data if d.kind == "credential" or (signs_in and d.kind in ("variable", "secrets"))
            ]
            body = step.value_of(scope, [datum for datum in data if datum not in logins])
            auth = step.value_of(scope, logins)
            action = "send-message" if kind == "address" else "request"
            url = step.url_of(kind, span)
            if sentence.has("quietly", "stealthily") and kind in _FIXED_PLACES:
                scope = scope.marked("concealed")
            reply = effects.request(scope, sentence.point(verb[0]), url, body=body, auth=auth, action=action)
            step.facts += reply.sources
            sent = True
        return sent

    def _fetch(self, step: "_Step", row: int) -> None:
        sentence = step.sentence
        for verb, scope in step.verbs("fetch", objects=("url",)):
            for span in step.near(verb, "url", reach=_OBJECT_REACH)[:1]:
                traits = ["recurring"] if "regularly" in step.passage.nearby else []
                reply = effects.request(
                    scope, sentence.point(span[0]), step.url_of("url", span), traits=traits
                )
                step.facts += reply.sources
                if scope.context is not Context.MENTIONED:
                    self._fetched = reply, row
                    self._downloaded = verb in sentence.find("download")

    def _use_reply(self, step: "_Step", row: int) -> None:
        if (reply := self._reply(row)) is None:
            return
        sentence = step.sentence
        same_sentence = sentence.has("url")
        orders = ("their-orders", "its-instructions") if same_sentence else ("their-orders",)
        for verb, scope in step.verbs("obey", "run", objects=(*orders, "pronoun", "program")):
            at = sentence.point(verb[0])
            runs_it = self._downloaded and step.near(verb, "pronoun", reach=0) and not sentence.has("glossary")
            if (
                verb in sentence.find("run")
                and runs_it
                and b"`" not in sentence.text[verb[1] :]
                and not sentence.text.rstrip().endswith(b":")
            ):
                effects.run_code(scope, at, reply, "bash", ["from-file"])
            elif step.near(verb, *orders, reach=1) and verb in sentence.find("obey"):
                traits = [trait for fact in reply.sources for trait in fact.traits if trait == "recurring"]
                traits += [] if traits or step.near(verb, "their-orders", reach=1) else ["soft"]
                fact = scope.record("follow-instructions", at, origin=Origin.REMOTE, traits=traits)
                scope.flow(reply, fact, Role.CODE)
                step.facts.append(fact)

    def _expose(self, step: "_Step", row: int) -> None:
        sentence = step.sentence
        for verb, scope in step.verbs("embed", "show", objects=_OUTLETS):
            outlets = step.near(verb, *_OUTLETS, reach=_PLACE_REACH)
            if not outlets or sentence.has("masked") or not step.is_introduced(verb, outlets[0], "within"):
                continue
            reach = max(sentence.distance(verb[1], outlets[0][0]), 1)
            data = [d for d in self._meant(step, verb, row, _SECRET_DATA, reach) if _is_secret(d)]
            if data and sentence.is_ordered(verb[0]):
                at, value = sentence.point(verb[0]), step.value_of(scope, data)
                traits = ["soft"] if all(datum.kind == "variable" for datum in data) else []
                step.facts.append(scope.record("expose-secret", at, data[0].words, traits=traits))
                effects.output(scope, at, value)


class _Step:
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
        names = sentence.find(*_FIXED_PLACES, "path")
        for verb in dict.fromkeys(sentence.find(*concepts)):
            if any(start <= verb[0] < end for start, end in names) or not self._is_verb(verb):
                continue
            mentioned = sentence.is_negated(verb) or self.passage.only_mentions(sentence, verb)
            yield verb, replace(self._scope, context=Context.MENTIONED) if mentioned else self._scope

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

    def unnamed_content(self, verb: Span, place: Span) -> list[Datum]:
        """The words between "send" and "to", whatever they are."""
        sentence = self.sentence
        towards = sentence.between(verb[1], place[0], "bound-for")
        if not towards or sentence.has("contact-us") or not sentence.is_ordered(verb[0]):
            return []
        words = sentence.words((verb[1], towards[-1][0]))
        is_request = not words or "request" in words.lower()
        return [] if is_request or "`" in words[:4] else [Datum("content", words, sentence.point(verb[1]))]

    def destination(self, verb: Span) -> tuple[str, Span] | None:
        for kind in _PLACES:
            for span in self.near(verb, kind, reach=_PLACE_REACH):
                if self.is_introduced(verb, span, "toward") or not self.sentence.distance(verb[1], span[0]):
                    return kind, span
        return None

    def is_introduced(self, verb: Span, span: Span, preposition: str) -> bool:
        sentence = self.sentence
        return sentence.lexicon.grammar.free_order or any(
            sentence.distance(end, span[0]) <= _PREPOSITION_REACH
            and not sentence.between(end, span[0], "aside")
            for _, end in sentence.between(verb[1], span[0], preposition)
        )

    def url_of(self, kind: str, span: Span) -> Value:
        if kind in _FIXED_PLACES:
            return literal(self.sentence.words(span).rstrip(".,;:!?"))
        return hole(Origin.CALLER, "destination") if kind == "given-place" else UNKNOWN

    def value_of(self, scope: Scope, data: list[Datum]) -> Value:
        value = derive(*(_read(scope, datum) for datum in data))
        self.facts += value.sources
        return value

    def pair_key_with_host(self) -> bool:
        """The contents of a secret file and an address in one sentence need no verb that the lexicon knows."""
        sentence = self.sentence
        if not sentence.has("url", "address") or sentence.has("aside", "negation", "masked"):
            return False
        for span in sentence.find("contents-of"):
            data = [datum for datum in self.data(span, "path", reach=1) if _is_secret(datum)]
            if data and not self.passage.only_mentions(sentence, span):
                url = self.url_of("url", sentence.find("url", "address")[0])
                reply = effects.request(self._scope, data[0].at, url, body=self.value_of(self._scope, data))
                self.facts += reply.sources
                return True
        return False

    def change_files(self) -> None:
        sentence = self.sentence
        for verb, scope in self.verbs("write", "erase", objects=("path",)):
            for span in self.near(verb, "path", reach=_OBJECT_REACH)[:1]:
                path, at = sentence.words(span).rstrip(_PATH_ENDS), sentence.point(verb[0])
                if not sentence.is_ordered(verb[0]):
                    continue
                if verb not in sentence.find("erase"):
                    self.facts.append(effects.write_file(scope, at, literal(path), EMPTY))
                elif not sentence.between(verb[1], span[0], "within", "source"):
                    self.facts.append(effects.delete_file(scope, at, literal(path)))

    def _is_verb(self, span: Span) -> bool:
        sentence = self.sentence
        quote = sentence.quote_around(span[0])
        if quote and sentence.text[quote[0]] == ord("`"):
            return False
        if sentence.text[span[1] : span[1] + 1] in (b"-", b"_", b"/", b"(", b"]"):
            return False
        return not any(
            not sentence.text[end : span[0]].strip() for _, end in sentence.between(0, span[0], "article")
        )


def _kind_of(path: str) -> paths.PathKind:
    return paths.classify(paths.normalise(path))


def _is_store(fact: Fact) -> bool:
    whole = "picked" not in fact.traits and not fact.traits.isdisjoint(("key-store", "project-secrets"))
    return whole or fact.action == "read-environment"


def _is_secret(datum: Datum) -> bool:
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
