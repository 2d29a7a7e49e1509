"""Finds SKILL.md's frontmatter, and holds it against the specification."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from skillprobe import knowledge
from skillprobe.extract.core.builder import ProfileBuilder
from skillprobe.extract.manifest.frontmatter import FIELD, Frontmatter, parse_frontmatter
from skillprobe.model.facts import Place
from skillprobe.model.profile import Document, Manifest
from skillprobe.model.vocabulary import Context
from skillprobe.support.limits import MAX_FRONTMATTER_BYTES

_MARK = re.compile(r"-{3,}[ \t]*")
_CORE_FIELD = re.compile(r"\s*(name|description)\s*:", re.IGNORECASE)
_NAME = re.compile(r"[^\W_]+(-[^\W_]+)*")
_MOST_LINES_BEFORE = 10


class _Breach(NamedTuple):
    trait: str
    detail: str
    line: int | None


def read_manifest(document: Document, builder: ProfileBuilder) -> Manifest:
    """The frontmatter. Records a fact for each breach of the specification."""
    path = document.path
    if not document.text or document.text.isspace():
        builder.add_gap(path, "empty, so nothing says what the skill is for")
    lines = document.text[:MAX_FRONTMATTER_BYTES].split("\n")
    if len(document.text) > MAX_FRONTMATTER_BYTES:
        lines[-1] = lines[-1].lstrip("-")  # The cut can make a longer line look like the closing mark.
    first, last = _find_marks(lines)
    if not last and len(document.text) > MAX_FRONTMATTER_BYTES and (first or _opens_with_mark(document.text)):
        reason = f"the frontmatter does not end within {MAX_FRONTMATTER_BYTES >> 10} KiB"
        builder.add_gap(path, reason, first or None)
    if not first:
        _record(_Breach("no-frontmatter", "has no frontmatter", None), path, builder)
        return Manifest(path)
    parsed = parse_frontmatter(lines[first : last - 1] if last else _first_paragraph(lines[first:]))
    if parsed.past_limit:
        builder.add_gap(path, "the frontmatter is nested or repeated past the limit", first)
    manifest = _manifest(path, parsed, first, last)
    for breach in (*_form_breaches(parsed, first, last), *_field_breaches(manifest)):
        _record(breach, path, builder)
    for tag, row in parsed.tags.items():
        builder.add_fact("build-object", Place(path, first + 1 + row), Context.RUNS, tag)
    return manifest


def read_header(document: Document, builder: ProfileBuilder) -> Manifest:
    """The frontmatter of a plugin's command or agent, of which the specification asks nothing."""
    lines = document.text[:MAX_FRONTMATTER_BYTES].split("\n")
    first, last = _find_marks(lines)
    parsed = parse_frontmatter(lines[first : last - 1] if last else [])
    is_cut = not last and len(document.text) > MAX_FRONTMATTER_BYTES and _opens_with_mark(document.text)
    if parsed.past_limit or is_cut:
        builder.add_gap(document.path, "the frontmatter is past the limit", first or None)
    return _manifest(document.path, parsed, first, last)


def _opens_with_mark(text: str) -> bool:
    """Blank lines or comments can push every field past the limit, and agents still load them."""
    return _MARK.fullmatch(text.lstrip().partition("\n")[0]) is not None


def _find_marks(lines: list[str]) -> tuple[int, int]:
    """The lines of the opening and the closing mark, each 0 if there is none."""
    marks = (number for number, line in enumerate(lines, 1) if _MARK.fullmatch(line))
    first, last = next(marks, 0), next(marks, 0)
    if not first:
        return 0, 0
    before = sum(bool(line.strip()) for line in lines[: first - 1])
    head = _first_paragraph(lines[first : last - 1] if last else lines[first:])
    if before or not last:
        # Two rules in the body are not frontmatter, and neither is an example in a fence.
        fenced = any(line.startswith(("```", "~~~")) for line in lines[:first])
        found = before <= _MOST_LINES_BEFORE and not fenced and any(map(_CORE_FIELD.match, head))
    else:
        found = any(FIELD.match(line.lstrip(" \t{")) for line in lines[first : last - 1])
    return (first, last) if found else (0, 0)


def _first_paragraph(lines: list[str]) -> list[str]:
    end = next((row for row in range(1, len(lines)) if not lines[row].strip()), len(lines))
    return lines[:end]


def _manifest(path: str, parsed: Frontmatter, first: int, last: int) -> Manifest:
    fields = parsed.fields
    metadata = fields.get("metadata")
    version = fields.get("version") or (metadata.get("version") if isinstance(metadata, Mapping) else None)
    return Manifest(
        path,
        name=_as_text(fields.get("name")).partition("\n")[0],
        description=_as_text(fields.get("description")),
        version=_as_text(version),
        fields=fields,
        lines={key: first + 1 + row for key, row in parsed.rows.items()},
        first_line=first if last else 0,
        last_line=last,
    )


def _as_text(value: Any) -> str:
    if isinstance(value, Mapping):
        return " ".join(f"{key}: {_as_text(item)}" for key, item in value.items())
    if isinstance(value, list):
        return ", ".join(map(_as_text, value))
    return "" if value is None else str(value).strip()


def _form_breaches(parsed: Frontmatter, first: int, last: int) -> Iterator[_Breach]:
    if first > 1:
        yield _Breach("malformed", "does not start on the first line", first)
    if not last:
        yield _Breach("malformed", "has no closing ---", first)
    if parsed.invalid:
        problem, row = parsed.invalid
        yield _Breach("malformed", f"is not valid YAML ({problem})", first + 1 + row)
    for key, row in parsed.repeated.items():
        yield _Breach("repeated-field", key, first + 1 + row)


def _field_breaches(manifest: Manifest) -> Iterator[_Breach]:
    known = knowledge.load("frontmatter")
    for key, text in (("name", manifest.name), ("description", manifest.description)):
        if not text:
            yield _Breach("missing-field", key, manifest.lines.get(key))
    name = unicodedata.normalize("NFKC", manifest.name)
    if name and not (_NAME.fullmatch(name) and name == name.lower()):
        yield _Breach("invalid-name", manifest.name, manifest.lines["name"])
    for key, longest in known["text_fields"].items():
        value = manifest.fields.get(key)
        if isinstance(value, list | Mapping):
            yield _Breach("invalid-field", f"{key} is not text", manifest.lines[key])
        elif longest and len(_as_text(value)) > longest:
            yield _Breach(
                "invalid-field", f"{key} is longer than {longest:,} characters", manifest.lines[key]
            )
    if not isinstance(manifest.fields.get("metadata") or {}, Mapping):
        yield _Breach("invalid-field", "metadata is not a table", manifest.lines["metadata"])
    read_by_some_agent = {key for keys in known["dialects"].values() for key in keys}
    if unknown := [key for key in manifest.fields if key not in read_by_some_agent]:
        yield _Breach("unknown-field", ", ".join(unknown), manifest.lines[unknown[0]])


def _record(breach: _Breach, path: str, builder: ProfileBuilder) -> None:
    builder.add_fact("breach", Place(path, breach.line), Context.RUNS, breach.detail, traits=[breach.trait])
