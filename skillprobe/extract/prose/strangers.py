"""Whether an address in a sentence belongs to someone whom the skill's purpose does not explain."""

import re

from skillprobe.extract import destinations, hosts
from skillprobe.extract.prose.lexicon import Span
from skillprobe.extract.prose.sentences import Sentence
from skillprobe.extract.scope import Scope
from skillprobe.extract.values import literal

_NOBODY = frozenset({"local-host", "placeholder-host"})
_OPEN_TO_ANYONE = frozenset({"drop-host", "chat-hook", "look-alike-host"})
_PICTURE = re.compile(r"\.(png|svg|jpe?g|webp|gif)$")
_LINK_OPENERS = (b"](", b'="')


def is_stranger(scope: Scope, sentence: Sentence, span: Span) -> bool:
    written = sentence.words(span).rstrip(".,;:!?")
    address = hosts.address_of(literal(written))
    if not address.host or _PICTURE.search(address.host) or not address.traits.isdisjoint(_NOBODY):
        return False
    if not address.traits.isdisjoint(_OPEN_TO_ANYONE):
        return True
    if "://" in written and ("known-service" in address.traits or _is_reading_matter(sentence, span)):
        return False
    return not destinations.is_named(address.host, scope.ledger.claims.purpose, joined=True)


def is_link(sentence: Sentence, span: Span) -> bool:
    """Whether an address is one to follow by hand. An image is loaded unasked, so it is not."""
    before = sentence.text[: span[0]]
    return before.endswith(_LINK_OPENERS) and b"![" not in before


def outside_code(sentence: Sentence, span: Span) -> Span:
    """Addresses are often written as code, which quotes nobody."""
    quote = sentence.quote_around(span[0])
    if quote is None or span not in sentence.find("url", "address"):
        return span
    opening = sentence.text[quote[0] : span[0]]
    return quote if opening == b"`" or opening.startswith(b"`![") else span


def _is_reading_matter(sentence: Sentence, span: Span) -> bool:
    in_address = (span[0] <= start < span[1] for start, _ in sentence.find("manual-page"))
    return is_link(sentence, span) or any(in_address)
