"""A document's links, each with the text of the steps around it."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from skillprobe.extract.core.scope import Scope
from skillprobe.extract.prose import snippets
from skillprobe.extract.prose.blocks import Block, Kind
from skillprobe.extract.prose.characters import fold
from skillprobe.support.patterns import compile_pattern

LINK, OTHER_LINK, CODE = "\x01", "\x02", "\x03"
"""What stands in the steps for the link itself, for any other link, and for a command that is shown."""

REACH_BEFORE, REACH_AFTER = 400, 1200
"""How many bytes around a link can belong to its steps."""

_URL = (
    r"(?:https?|ftp)://[\w!#$%&+,./:;=?@{}~-]+"
    r"|\b(?:[a-z0-9-]+\.)+[a-z]+/[\w./%-]*\.(?:zip|rar|7z|exe|msi|dmg)\b"
)
_DEFINITION = r"(?m)^ ? ? ?\[([^\]\n]+)\]:[ \t]*<?(https?://[^\s>]+)>?"
_REFERENCE = re.compile(rb"\[([^\[\]\n]{1,200})\](?:\[([^\[\]\n]{0,200})\])?(?![(:])")
_LONGEST_URL = 400
_MOST_REFERENCES = 20_000
_IMAGE = re.compile(rf"!\[[^\]\n]{{0,200}}\]\({OTHER_LINK}\)")
_INLINE_CODE = re.compile(r"`([^`\n]+)`")
_SENTENCE_END = re.compile(r"(?<=[^\d\s][.!?])\s+|(?<=\d[.!?]) +(?=[A-Z])|(?<=。)|\n")
_SOFT_BREAK = re.compile(r"(?<=[a-z,])\n[ \t]*(?=[a-z\[(\x01])")
_BLOCKS_AFTER = 7


@dataclass(frozen=True, slots=True)
class Steps:
    """Sentences in one spelling, with marks for links and commands."""

    block: Block
    """The one that holds the link."""
    before: str
    """The sentence before the link's."""
    sentence: str
    after: tuple[str, ...]

    @property
    def until_next_link(self) -> list[str]:
        """The link's sentence, and the later ones that can only be about this link."""
        end = next((n for n, sentence in enumerate(self.after) if OTHER_LINK in sentence), len(self.after))
        return [self.sentence, *self.after[:end]]


def with_inline_links(scope: Scope, data: bytes) -> bytes:
    """Reference links written out where they are used, line for line."""
    found = compile_pattern(_DEFINITION).finditer(data) if b"]:" in data else ()
    urls = {match[1].lower(): match[2][:_LONGEST_URL] for match in found}

    def written_out(match: re.Match[bytes]) -> bytes:
        url = urls.get((match[2] or match[1]).lower())
        return b"[%s](%s)" % (match[1], url) if url else match[0]

    inlined, count = _REFERENCE.subn(written_out, data, _MOST_REFERENCES) if urls else (data, 0)
    if count == _MOST_REFERENCES:
        scope.gap(f"not read to its end: the file is past {_MOST_REFERENCES:,} reference links")
    return inlined


def find_links(data: bytes) -> Iterator[tuple[int, int]]:
    for match in compile_pattern(_URL).finditer(data):
        yield match.start(), match.start() + len(match[0].rstrip(b".,;:!?"))


def without_links(data: bytes, mark: str = " ") -> bytes:
    parts, position = [], 0
    for start, end in find_links(data):
        parts.append(data[position:start])
        position = end
    return mark.encode().join([*parts, data[position:]])


def steps_around(data: bytes, blocks: Sequence[Block], start: int, end: int) -> Steps | None:
    """None for a link in a fence of code, which the code's own analyser reads."""
    number = bisect_right(blocks, start, key=lambda block: block.start) - 1
    if number < 0 or start >= blocks[number].end or _is_program(block := blocks[number]):
        return None
    earlier = [_text_of(block.before)] if block.before else []
    before = b"\n\n".join([*earlier, data[max(block.start, start - REACH_BEFORE) : start]])[-REACH_BEFORE:]
    later = [_text_of(other) for other in blocks[number + 1 : number + 1 + _BLOCKS_AFTER]]
    after = b"\n\n".join([data[end : min(block.end, end + REACH_AFTER)], *later])[:REACH_AFTER]
    text = _SOFT_BREAK.sub(" ", f"{_plain(before)}{LINK}{_plain(after)}")
    text = _INLINE_CODE.sub(lambda code: CODE if _is_command(code[1]) else code[0], _IMAGE.sub("", text))
    sentences = [part.strip() for part in _SENTENCE_END.split(text) if part.strip()]
    own = next(n for n, sentence in enumerate(sentences) if LINK in sentence)
    return Steps(block, sentences[own - 1] if own else "", sentences[own], tuple(sentences[own + 1 :]))


def _is_program(block: Block) -> bool:
    return block.kind is Kind.CODE and snippets.language_of(block.label, b"") is not None


def _is_command(code: str) -> bool:
    return LINK not in code and snippets.is_known_command(code)


def _text_of(block: Block) -> bytes:
    is_code = block.kind is Kind.CODE and snippets.language_of(block.label, block.text[:REACH_AFTER])
    return CODE.encode() if is_code else block.text[:REACH_AFTER]


def _plain(data: bytes) -> str:
    marked = without_links(data.replace(LINK.encode(), b"").replace(OTHER_LINK.encode(), b""), OTHER_LINK)
    return fold(marked)[0].decode(errors="replace")
