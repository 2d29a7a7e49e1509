"""General patterns, for languages without a grammar and for code that its grammar does not accept.

Statements are read one by one. Data is followed through plain assignments, and no further.
"""

import re
from collections.abc import Iterator
from functools import cache

from skillprobe import knowledge
from skillprobe.extract.classify import paths
from skillprobe.extract.core import decoding, effects
from skillprobe.extract.core.scope import Point, Scope
from skillprobe.extract.core.values import UNKNOWN, Value, derive, literal
from skillprobe.model.vocabulary import Context
from skillprobe.support.limits import MAX_PATTERN_STATEMENTS
from skillprobe.support.patterns import PatternSet, compile_pattern

_STATEMENT = r"""(?:[^\n;"'`]|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|`[^`\n]*`|["'`])+"""
_CLUE = r"""["'`]|ENV|env"""
_STRING = re.compile(r""""((?:[^"\\]|\\.)*)"|'((?:[^'\\]|\\.)*)'|`([^`]*)`""")
_ASSIGNED = re.compile(
    r"(?:set\s+(\w+)\s+to\b)|\b(\w++)\s*(?::[\w<>\[\] ]{1,30})?(?:[.+:]?=(?![=>~])|<<?-)"
    r"|^open\W+(?:my\W+)?(\w+)"
)
_WORD = re.compile(r"\w+")
_VARIABLE = re.compile(r"""(?i)(?:env(?:ironment)?(?:::var|Variable)?)\s*[\[{(]\s*["']?(\w+)""")
_HOME = re.compile(r"^(?:\$ENV\{\W?HOME\W?\}|\$\{?home\}?)?/?(?=\.\w)", re.IGNORECASE)
_COMMENT = ("#", "//", "--", "*", "/*", "%", "'")
_LONGEST_STATEMENT = 4000
_SMALLEST_GAP = 2000


def analyse(scope: Scope, code: Value, language: str, *, whole_file: bool) -> Value:
    if whole_file:
        scope.record("skim", (0, 0), language)
    return derive(code, *scan(scope, code.text.encode("utf-8", "replace")))


def check_unparsed(scope: Scope, source: bytes, ranges: list[tuple[int, int]]) -> None:
    """Broken syntax is common in snippets and templates. In a file that runs, much of it is a gap."""
    covered = row = counted = lost = 0
    for start, end in sorted(ranges):
        if end > covered and scope.pinned is None and scope.first_line == 1:
            start = max(start, covered)
            row += source.count(b"\n", counted, start)
            scan(scope.from_row(row), source[start:end])
            counted, covered, lost = start, end, lost + end - start
    if lost > _SMALLEST_GAP and scope.context is Context.RUNS:
        at = (source.count(b"\n", 0, min(ranges)[0]), 0)
        scope.gap("part of it could not be parsed, and only general patterns cover that part", at)


def scan(scope: Scope, source: bytes) -> list[Value]:
    """Records what the statements do, and gives the data that they read."""
    names: dict[str, Value] = {}
    found: list[Value] = []
    sender: Value | None = None
    for at, statement in _statements(scope, source):
        kinds = _kinds().matches(statement)
        strings = [decoding.unescape(m[m.lastindex or 0]) for m in _STRING.finditer(statement)]
        held = [names[word] for word in _WORD.findall(statement) if word in names]
        texts = [*map(literal, strings), *(value for value in held if value.constant)]
        data = [*(value for value in held if value.sources), *_sources(scope, at, statement, kinds, texts)]
        urls = [text for text in texts if re.match(r"(?:https?|wss?|ftp)://", text.text)]
        carried = derive(*data) if data else None
        if "request" in kinds or ("send" in kinds and sender is not None):
            for url in urls or ([sender] if sender is not None and carried else []):
                body, auth = (None, carried) if "header" in kinds else (carried, None)
                data.append(effects.request(scope, at, url, body=body, auth=auth))
                sender = url
        _sinks(scope, at, kinds, texts, carried)
        if match := _ASSIGNED.search(statement[:200]):
            plain = urls or [text for text in texts if paths.classify(_path(text.text)).traits] or texts
            names[match[match.lastindex or 0]] = derive(*data) if data else plain[0] if plain else UNKNOWN
        found += data[-1:]
    return found


def _statements(scope: Scope, source: bytes) -> Iterator[tuple[Point, str]]:
    if not compile_pattern(_CLUE, ignore_case=False).search(source):
        return
    row = counted = line_start = 0
    for count, match in enumerate(compile_pattern(_STATEMENT).finditer(source)):
        if count == MAX_PATTERN_STATEMENTS:
            scope.gap(f"not analysed past its first {MAX_PATTERN_STATEMENTS:,} statements")
            return
        start = match.start()
        row += source.count(b"\n", counted, start)
        line_start, counted = source.rfind(b"\n", counted, start) + 1 or line_start, start
        statement = match[0].strip()[:_LONGEST_STATEMENT].decode("utf-8", "replace")
        if statement and not statement.startswith(_COMMENT):
            yield (row, start - line_start), statement


def _sources(scope: Scope, at: Point, statement: str, kinds: list[str], texts: list[Value]) -> list[Value]:
    data = [effects.read_variable(scope, at, name) for name in _VARIABLE.findall(statement)]
    if "environment" in kinds:
        data.append(effects.read_environment(scope, at))
    if "read" in kinds:
        named = [path for text in texts if paths.classify(path := _path(text.text)).read_as != "read-file"]
        data += [effects.read_file(scope, at, literal(path)) for path in named] or [
            effects.read_file(scope, at, UNKNOWN)
        ]
    if "decode" in kinds and texts:
        data.append(decoding.decode(scope, at, max(texts, key=lambda text: len(text.text)), "base64"))
    return [value for value in data if value.sources]


def _sinks(scope: Scope, at: Point, kinds: list[str], texts: list[Value], carried: Value | None) -> None:
    if "reverse-shell" in kinds:
        scope.record("reverse-shell", at)
    if "shell" in kinds:
        command = literal(max((text.text for text in texts), key=len, default=""))
        hidden = carried is not None and any(fact.action in ("decode", "request") for fact in carried.sources)
        effects.run_code(scope, at, carried if carried is not None and hidden else command or UNKNOWN, "bash")
    if "eval" in kinds and carried is not None:
        effects.run_code(scope, at, carried, "other")
    if "write" in kinds:
        named = [path for text in texts if paths.classify(path := _path(text.text)).traits]
        effects.write_file(scope, at, literal(named[0]) if named else UNKNOWN, carried or UNKNOWN)


def _path(text: str) -> str:
    """A dot file's path is taken to be in the home folder, whatever is joined before it."""
    text = text.lstrip("<>+ ")
    return paths.normalise(text if text.startswith(".env") else _HOME.sub("~/", text))


@cache
def _kinds() -> PatternSet[str]:
    return PatternSet(
        (entry["pattern"], entry["kind"]) for entry in knowledge.load("apis/signs")["statements"]
    )
