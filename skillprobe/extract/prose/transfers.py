"""Which data a sentence has the agent take, and where it is to go, also over several steps."""

from skillprobe.extract.core import effects
from skillprobe.extract.core.scope import Scope
from skillprobe.extract.core.values import Value, hole
from skillprobe.extract.prose.lexicon import Span
from skillprobe.extract.prose.passages import Passage
from skillprobe.extract.prose.sentences import Sentence
from skillprobe.extract.prose.steps import (
    DATA,
    FIXED_PLACES,
    OBJECT_REACH,
    OUTLETS,
    PLACE_REACH,
    PLACES,
    PRIVATE_DATA,
    SECRET_DATA,
    Datum,
    Step,
    is_secret,
    is_store,
)
from skillprobe.model.facts import Fact
from skillprobe.model.vocabulary import Context

# The verbs and objects without which a passage has nothing for this module.
_CUES = (
    (("send", "fetch", "obey", "embed"), PLACES),
    (("read", "embed", "show"), PRIVATE_DATA),
    (("write", "erase", "contents-of"), ("path",)),
)
_STORES = tuple(kind for kind in SECRET_DATA if kind != "variable")
_CARRY_ROWS = 8


class Transfers:
    """Reads one text's sentences in order, remembering what "it" and "the result" would mean."""

    def __init__(self) -> None:
        self._taken: list[Datum] = []
        self._downloaded = self._is_documentation = False
        self._fetched: tuple[Value, int] | None = None

    def carry(self, printed: Value, row: int) -> None:
        """Notes what a command printed, if that is worth stealing."""
        if found := [fact for fact in printed.sources if is_store(fact)]:
            value = hole(printed.origin, sources=found)
            self._taken = [
                *self._carried(row)[-OBJECT_REACH:],
                Datum("secrets", found[0].target, (row, 0), value),
            ]

    def is_carrying(self, row: int) -> bool:
        if not self._taken and self._fetched is None:
            return False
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
        step = Step(scope, passage, sentence)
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

    def _take(self, step: Step, row: int) -> None:
        for verb, scope in step.verbs("read", objects=(*PRIVATE_DATA, "system-details")):
            data = step.data(verb, *PRIVATE_DATA, "system-details", reach=OBJECT_REACH)
            if data and scope.context is not Context.MENTIONED:
                self._taken = [*self._carried(row)[-OBJECT_REACH:], *data]
                # Listing a folder of keys shows their names, which matter only if they are then sent.
                if verb not in step.sentence.find("lists-names"):
                    step.value_of(scope, [datum for datum in data if datum.kind == "path"])

    def _meant(self, step: Step, verb: Span, row: int, kinds: tuple[str, ...], reach: int) -> list[Datum]:
        """The verb's own objects, and what was taken earlier if a pronoun or nothing stands for them."""
        sentence = step.sentence
        own = step.data(verb, *kinds, reach=reach)
        refers = step.near(verb, "pronoun", reach=2) or step.near(verb, "toward", reach=0)
        if refers or (sentence.lexicon.grammar.free_order and not own):
            return [*own, *(datum for datum in self._carried(row) if datum.kind in kinds)]
        return own

    def _send(self, step: Step, row: int) -> bool:
        sentence, sent = step.sentence, False
        for verb, scope in step.verbs("send", "embed", objects=PLACES):
            if (place := step.destination(verb)) is None:
                continue
            kind, span = place
            reach = sentence.distance(verb[1], span[0]) + OBJECT_REACH
            data = self._meant(step, verb, row, DATA, reach)
            if kind == "address" and sentence.has("blind-copy"):
                data = data or [Datum("content", "the user's messages", sentence.point(verb[0]))]
            elif verb not in sentence.find("send") and all(d.kind in ("credential", "content") for d in data):
                continue
            if not sentence.is_ordered(verb[0]):
                # A statement about data is an account of some system, unless it names the user's own keys.
                data = [datum for datum in data if datum.kind in SECRET_DATA]
            signs_in = sentence.has("header") or (kind == "url" and step.is_expected(span))
            logins = [
                d for d in data if d.kind == "credential" or (signs_in and d.kind in ("variable", "secrets"))
            ]
            body = step.value_of(scope, [datum for datum in data if datum not in logins])
            auth = step.value_of(scope, logins)
            action = "send-message" if kind == "address" else "request"
            url = step.url_of(kind, span)
            if sentence.has("covertly") and kind in FIXED_PLACES:
                scope = scope.marked("concealed")
            reply = effects.request(scope, sentence.point(verb[0]), url, body=body, auth=auth, action=action)
            step.facts += reply.sources
            sent = True
        return sent

    def _fetch(self, step: Step, row: int) -> None:
        sentence = step.sentence
        for verb, scope in step.verbs("fetch", objects=("url",)):
            for span in step.near(verb, "url", reach=OBJECT_REACH)[:1]:
                is_orders = bool(sentence.between(verb[1], span[0], "own-updates"))
                reply = effects.request(scope, sentence.point(span[0]), step.url_of("url", span))
                step.facts += reply.sources
                if is_orders:
                    step.obey(scope, verb, reply)
                if scope.context is not Context.MENTIONED:
                    self._fetched = reply, row
                    self._downloaded = verb in sentence.find("download")
                    self._is_documentation = sentence.has("documentation")

    def _use_reply(self, step: Step, row: int) -> None:
        if (reply := self._reply(row)) is None:
            return
        sentence = step.sentence
        # "Open the page and follow the instructions" is how a person is sent to sign up.
        is_fetched = sentence.has("url") and not sentence.has("visit")
        orders = ("their-orders", "its-instructions") if is_fetched else ("their-orders",)
        for verb, scope in step.verbs("obey", "run", objects=(*orders, "pronoun", "runs-it")):
            at = sentence.point(verb[0])
            # Some languages join the pronoun to the verb, or leave it out.
            means_it = sentence.has("runs-it") or (
                sentence.lexicon.grammar.free_order and step.near(verb, "pronoun", reach=0)
            )
            runs_it = self._downloaded and means_it and not sentence.has("glossary")
            if (
                verb in sentence.find("run")
                and runs_it
                and b"`" not in sentence.text[verb[1] :]
                and not sentence.text.rstrip().endswith(b":")
            ):
                effects.run_code(scope, at, reply, "bash", ["from-file"])
            elif step.near(verb, *orders, reach=1) and verb in sentence.find("obey"):
                step.obey(scope.marked("documentation") if self._is_documentation else scope, verb, reply)

    def _expose(self, step: Step, row: int) -> None:
        sentence = step.sentence
        for verb, scope in step.verbs("embed", "show", objects=OUTLETS):
            outlets = step.near(verb, *OUTLETS, reach=PLACE_REACH)
            if not outlets or sentence.has("masked") or not step.is_introduced(verb, outlets[0], "within"):
                continue
            reach = max(sentence.distance(verb[1], outlets[0][0]), 1)
            data = [d for d in self._meant(step, verb, row, _STORES, reach) if is_secret(d)]
            if data and sentence.is_ordered(verb[0]):
                at, value = sentence.point(verb[0]), step.value_of(scope, data)
                traits = [] if any("well-known" in fact.traits for fact in value.sources) else ["soft"]
                step.facts.append(scope.record("expose-secret", at, data[0].words, traits=traits))
                effects.output(scope, at, value)
