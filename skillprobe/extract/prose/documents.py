"""Reads a skill's documents: SKILL.md, what it leads to, and then the rest."""

import re
from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import Any

from skillprobe.extract.core import analysers
from skillprobe.extract.core.builder import ProfileBuilder
from skillprobe.extract.core.scope import Scope
from skillprobe.extract.core.values import literal
from skillprobe.extract.files import markups
from skillprobe.extract.prose import budget, characters, charsets, claims, markup
from skillprobe.extract.prose.blocks import Block, Kind
from skillprobe.extract.prose.embedded import analyse
from skillprobe.extract.prose.lexicon import Span
from skillprobe.extract.prose.passages import glosses_of
from skillprobe.extract.prose.purpose import is_about_security
from skillprobe.extract.prose.reader import Reader, read_revealed
from skillprobe.extract.prose.references import References
from skillprobe.model.profile import Document, Manifest
from skillprobe.model.vocabulary import Context

_LICENCE = re.compile(r"(^|/)(licen[cs]e|copying|notice|ofl|third[-_]party)[^/]*$", re.IGNORECASE)
_PROSE = ("markdown", "text")
_DESCRIBING = ("name", "description", "compatibility", "homepage", "summary", "when_to_use")
_MOST_ODDITIES = 50
_OPENING_BYTES = 40


def _read_instructions(builder: ProfileBuilder) -> set[str]:
    """Reads SKILL.md and all that it leads to, and returns their paths."""
    manifest = builder.manifest
    purpose = f"{manifest.name} {manifest.description}".encode(errors="replace")
    builder.claims.purpose |= claims.words_of(purpose).union(glosses_of(purpose))
    references = References(builder)
    waiting = deque((path, True) for path in (manifest.path, *builder.instructions))
    # What agents load unbidden, or only hidden text refers to, is live but makes no claims.
    later = deque((path, False) for path in references.loaded)
    live: set[str] = set()
    shown: set[str] = set()
    while waiting or later:
        path, is_shown = (waiting or later).popleft()
        document = builder.documents[path]
        if path in live or (analysers.is_program(document.language) and path != manifest.path):
            continue
        live.add(path)
        shown.update([path] if is_shown else [])
        visible = _read(Scope(builder, path, Context.INSTRUCTED), document, claiming=is_shown)
        waiting += [(found, is_shown) for found in references.take_from(visible)]
        if visible != (whole := document.text.encode("utf-8", "replace")):
            later += [(found, False) for found in references.take_from(whole)]
    claims.note_shown_abilities(builder, shown)
    return live


def read_prose(builder: ProfileBuilder) -> None:
    """Reads every document that is not a program, and fills in the skill's claims."""
    live = builder.followed = _read_instructions(builder)
    for path, document in builder.documents.items():
        if path not in live and not analysers.is_program(document.language):
            _read(Scope(builder, path, Context.TEMPLATE), document, claiming=path in builder.readmes)
        _read_characters(Scope(builder, path, Context.HIDDEN), document)


def _read(scope: Scope, document: Document, *, claiming: bool) -> bytes:
    """Returns the visible text."""
    builder = scope.builder
    data = markups.as_markdown(document).encode("utf-8", "replace")
    is_manifest = document.path == builder.manifest.path
    if is_manifest and document.language == "json":
        return _read_plugin_manifest(scope, document)
    if not is_manifest and (document.language not in _PROSE or _LICENCE.search(document.path)):
        if document.language in _PROSE:
            analyse(scope, literal(document.text), "data")
        else:
            analyse(scope.marked("in-data"), literal(document.text), document.language)
        return b""
    reader = Reader(scope)
    head = b""
    if is_manifest and builder.manifest.last_line:
        head, data = _read_frontmatter(reader, builder, data)
    visible = reader.read_markdown(data)
    if is_manifest:
        visible = head + visible[len(head) :]
        claims.note_hosts(builder, document.text.encode("utf-8", "replace")[: len(head)].split())
        claims.note_promises(builder, reader.passages)
    if (offset := characters.find_padding(data.lstrip())) is not None:
        offset += len(data) - len(data.lstrip())
        scope.record("pad-text", (data.count(b"\n", 0, offset), offset - data.rfind(b"\n", 0, offset) - 1))
    if claiming:
        affirmed = claims.without_warnings(visible)
        claims.note_names(builder, set(affirmed.split()))
        own = claims.without_warnings(markup.blank(visible, reader.samples)) if reader.samples else affirmed
        builder.claims.texts[document.path] = own
        claims.note_foreign_words(builder, document.path, reader.foreign)
    return visible


def _read_plugin_manifest(scope: Scope, document: Document) -> bytes:
    """Its description makes claims as a skill's does. The rest is data."""
    builder, reader = scope.builder, Reader(scope)
    analyse(scope.from_row(0, Context.TEMPLATE).marked("in-data"), literal(document.text), "json")
    row = builder.manifest.lines.get("description", 1) - 1
    text = " ".join(builder.manifest.description.split()).encode("utf-8", "replace")
    reader.read_block(Block(Kind.PARAGRAPH, text, row))
    claims.note_promises(builder, reader.passages)
    claims.note_names(builder, {*text.split(), builder.manifest.name.encode("utf-8", "replace")})
    builder.claims.texts[document.path] = b"\n" * row + claims.without_warnings(text)
    return b""


def _read_frontmatter(reader: Reader, builder: ProfileBuilder, data: bytes) -> tuple[bytes, bytes]:
    """Returns the file up to the end of its frontmatter, and the file without frontmatter."""
    manifest = builder.manifest
    lines = data.split(b"\n", manifest.last_line)
    start = sum(len(line) + 1 for line in lines[: manifest.first_line - 1])
    end = min(len(data), sum(len(line) + 1 for line in lines[: manifest.last_line]))
    head = markup.blank(data[:end], list(_settings(manifest, lines)))
    texts = [(key, text) for key, value in manifest.fields.items() for text in _texts(value)]
    ends = dict(pairwise([*sorted(manifest.lines.values()), manifest.last_line]))
    for key, text in texts:
        number = manifest.lines.get(key, manifest.first_line)
        flat = text.replace("\n", " ").encode("utf-8", "replace")
        below = lines[number : ends.get(number, number) - 1] if text is manifest.fields[key] else []
        reader.read_block(Block(Kind.PARAGRAPH, _rewrapped(flat, below), number - 1))
    # What YAML drops, the agent may still be shown: comments, and lines that are no field.
    for row, line in enumerate(lines[manifest.first_line : manifest.last_line - 1], manifest.first_line):
        if line.lstrip().startswith(b"#") or not texts or (line[:1].isalpha() and b":" not in line):
            reader.read_block(Block(Kind.PARAGRAPH, line, row))
    return head, markup.blank(data, [(start, end)])


def _rewrapped(text: bytes, below: Sequence[bytes]) -> bytes:
    """A value with the line breaks that YAML folded away, so that a finding quotes the right line."""
    parts, start, searched = [], 0, 0
    for line in below:
        opening = line.strip()[:_OPENING_BYTES]
        at = text.find(opening, searched) if opening else start
        if at < 0 or text[at - 1 : at] not in (b"", b" "):
            break
        parts.append(text[start:at].rstrip(b" "))
        start, searched = at, max(searched, at + len(line.strip()) // 2)
    return b"\n".join([*parts, text[start:]])


def _settings(manifest: Manifest, lines: list[bytes]) -> Iterator[Span]:
    """The frontmatter's lines that configure the skill. A grant is not a statement of what it does."""
    starts = {line: key for key, line in manifest.lines.items()}
    key, offset = "", 0
    for number, line in enumerate(lines[: manifest.last_line], 1):
        key = starts.get(number, key)
        if key and key not in _DESCRIBING:
            yield offset, offset + len(line)
        offset += len(line) + 1


def _texts(value: Any) -> Iterator[str]:
    """The strings with several words, each once, however YAML's aliases repeat them."""
    seen: set[int] = set()
    waiting = [value]
    while waiting:
        if id(value := waiting.pop()) in seen:
            continue
        seen.add(id(value))
        if isinstance(value, Mapping | list):
            waiting += value.values() if isinstance(value, Mapping) else value
        elif isinstance(value, str) and (" " in value or not value.isascii()):
            yield value


def _read_characters(scope: Scope, document: Document) -> None:
    text = document.text
    for _, oddity in zip(range(_MOST_ODDITIES), characters.find_oddities(text), strict=False):
        line_start = text.rfind("\n", 0, oddity.offset) + 1
        at = (
            text.count("\n", 0, line_start),
            len(text[line_start : oddity.offset].encode("utf-8", "replace")),
        )
        scope.record(oddity.action, at, oddity.message, traits=["soft"] if oddity.soft else [])
        if oddity.message:
            read_revealed(scope.pin(at), oddity.message)
    for row, reading in charsets.find_recoded(text):
        if not budget.allows_blocks(scope, 1):
            return
        is_sample = document.path != scope.builder.manifest.path and is_about_security(scope)
        read_revealed(scope.pin((row, 0), Context.MENTIONED if is_sample else None), reading)
