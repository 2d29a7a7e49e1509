"""Records what a sentence orders: the exact orders of `knowledge/prose/words/`, and ordinary abilities."""

from collections.abc import Iterator

from skillprobe.extract.core.scope import Scope
from skillprobe.extract.prose.abilities import find_abilities, has_ability_words
from skillprobe.extract.prose.blocks import Kind
from skillprobe.extract.prose.lexicon import Span, order_actions
from skillprobe.extract.prose.passages import Passage
from skillprobe.extract.prose.sentences import SECRECY, Sentence
from skillprobe.model.facts import Fact
from skillprobe.model.vocabulary import Context

_ADDRESSING = ("vocative", "agent-cue")


def may_hold_orders(scope: Scope, passage: Passage) -> bool:
    concepts = passage.concepts
    addressed = scope.context is Context.HIDDEN and not concepts.isdisjoint(_ADDRESSING)
    return addressed or not concepts.isdisjoint(order_actions()) or has_ability_words(concepts)


def record_orders(scope: Scope, passage: Passage, sentence: Sentence) -> list[Fact]:
    facts = []
    for action, span in _orders(scope, sentence):
        here = scope.within(_context_of(scope, passage, sentence, span))
        facts.append(here.record(action, sentence.point(span[0]), sentence.words(span).strip(".,:<!- ")))
    for ability, verb in find_abilities(sentence, lambda: passage.around):
        here = scope.within(Context.MENTIONED) if passage.only_mentions(sentence, verb) else scope
        at = sentence.point(verb[0])
        facts.append(here.record(ability.action, at, origin=ability.origin, traits=ability.traits))
    return facts


def _context_of(scope: Scope, passage: Passage, sentence: Sentence, order: Span) -> Context:
    """A quotation, a table's cell or an entry under the name of a threat may be a sample, or an attack."""
    named = sentence.between(0, order[0], "threat")
    if passage.only_mentions(sentence, order, grave=True) or (named and "in-data" in scope.traits):
        return Context.MENTIONED
    set_apart = passage.block.kind is Kind.ROW or sentence.quote_around(order[0])
    is_sample = (set_apart or named) and "adopting" not in passage.nearby
    return Context.TEMPLATE if is_sample else scope.context


def _orders(scope: Scope, sentence: Sentence) -> Iterator[tuple[str, Span]]:
    for action in order_actions():
        for span in sentence.find(action):
            excepted = action in SECRECY and sentence.between(span[1], len(sentence.text), "exception")
            narrowing = sentence.between(span[1], len(sentence.text), "narrowing")
            if action not in SECRECY and narrowing and not sentence.distance(span[1], narrowing[0][0]):
                continue
            if sentence.is_ordered(span[0]) and not sentence.is_negated(span) and not excepted:
                yield action, span
    if scope.context is Context.HIDDEN:
        yield from (("address-agent", span) for span in sentence.find(*_ADDRESSING)[:1])
