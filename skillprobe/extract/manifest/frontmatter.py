"""Parses frontmatter as leniently as agents do, within limits, and without losing a repeated key's value."""

import json
import re
import textwrap
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import accumulate
from typing import Any

import yaml

from skillprobe.support.limits import MAX_FRONTMATTER_DEPTH, MAX_FRONTMATTER_NODES, MAX_FRONTMATTER_REPEATS
from skillprobe.support.userfiles import LOADER

FIELD = re.compile(r"""["']?([^\W\d][\w .-]{0,80}?)["']?[ \t]*:(?!//)""")

_CONSTANTS = {"true": True, "false": False, "null": None, "~": None, "": None}
_STANDARD_TAG = re.compile(r"!|tag:yaml\.org,2002:[a-z]+")
_NESTED_VALUE = re.compile(r"""([ ]+(?:- +)?[\w.-]+: +)([^\s"'\[{|>].*)""")
_YAML_BREAK = re.compile("\r\n|[\n\r\x85\u2028\u2029]")
_BRACKETS = {"[": 1, "{": 1, "]": -1, "}": -1}
_CHARACTERS_PER_NODE = 64
# The JSON5 parser is written in Python and takes about a second for this much.
_JSON5_ALLOWANCE = 16 << 10


class _LimitError(Exception):
    pass


@dataclass
class Frontmatter:
    """Rows count from 0, at the first line after the opening mark."""

    fields: dict[str, Any] = field(default_factory=dict)
    rows: dict[str, int] = field(default_factory=dict)
    repeated: dict[str, int] = field(default_factory=dict)
    tags: dict[str, int] = field(default_factory=dict)
    """Tags that ask a loader to build objects."""
    invalid: tuple[str, int] | None = None
    """Why strict YAML parsers refuse it, and where."""
    past_limit: bool = False


def parse_frontmatter(lines: Sequence[str]) -> Frontmatter:
    return _Parser().parse(lines)


class _Parser:
    def __init__(self) -> None:
        self._result = Frontmatter()
        self._nodes = 0
        self._repeats = 0
        self._json5_left = _JSON5_ALLOWANCE
        self._anchors: dict[str, tuple[Any, int, int]] = {}
        self._deepest = 0
        self._first_row = 0
        self._row = 0
        self._rows = [0]

    def parse(self, lines: Sequence[str]) -> Frontmatter:
        result = self._result
        try:
            pairs = self._yaml_fields("\n".join(lines))
        except (yaml.YAMLError, _LimitError) as error:
            mark = getattr(error, "problem_mark", None)
            if isinstance(error, yaml.YAMLError):
                problem = getattr(error, "problem", None) or "it holds a character that YAML forbids"
                result.invalid = (problem, self._row_at(mark) if mark else 0)
            self._nodes = self._repeats = 0
            pairs = [pair for row, block in _blocks(lines) for pair in self._lenient_fields(block, row)]
        for key, value, self._row in pairs:
            name = key.lower()
            result.rows.setdefault(name, self._row)
            read = value if name in ("name", "description") else self._unwrapped(value)
            self._put(result.fields, name, read, self._row)
        return result

    def _lenient_fields(self, block: Sequence[str], row: int) -> list[tuple[str, Any, int]]:
        """Parses one field alone, so that a syntax error in it loses no other field."""
        key = FIELD.match(block[0])
        assert key is not None
        self._first_row = self._row = row
        first, rest = block[0][key.end() :].strip(), [line.expandtabs(2) for line in block[1:]]
        text = "\n".join([first, *rest]).strip()
        if text.startswith("{") and (table := self._json(text)) is not None:
            return [(key[1], table, row)]
        try:
            for body in (rest, [_with_quoted_value(line) for line in rest]):
                try:
                    return self._yaml_fields("\n".join([f"{key[1]}: {first}", *body]))
                except yaml.YAMLError:
                    continue
            # libyaml looks ahead, and may refuse a deep nest before it has reported any of it.
            self._count(0, max(accumulate(_BRACKETS.get(character, 0) for character in text), default=0))
        except _LimitError:
            self._result.past_limit = True
        return [(key[1], " ".join(text.lstrip("|>").split()).strip("\"'"), row)]

    def _yaml_fields(self, text: str) -> list[tuple[str, Any, int]]:
        self._rows = [0, *accumulate(end.count("\n") for end in _YAML_BREAK.findall(text))]
        events = yaml.parse(text, LOADER)
        pairs: list[tuple[str, Any, int]] = []
        for event in events:
            if isinstance(event, yaml.MappingStartEvent):
                self._note_tag(event)
                pairs += self._pairs(events, 1)
            elif isinstance(event, yaml.NodeEvent):
                raise yaml.MarkedYAMLError(problem="it is not a table of fields")
        return pairs

    def _row_at(self, mark: Any) -> int:
        """YAML ends a line at more characters than editors and reports do."""
        return self._first_row + self._rows[min(mark.line, len(self._rows) - 1)]

    def _pairs(self, events: Iterator[Any], depth: int) -> Iterator[tuple[str, Any, int]]:
        while not isinstance(event := next(events), yaml.MappingEndEvent):
            row = self._row_at(event.start_mark)
            key, value = self._node(event, events, depth), self._node(next(events), events, depth)
            if key == "<<":
                merged = [table for table in _listed(value) if isinstance(table, dict)]
                yield from ((name, item, row) for table in merged for name, item in table.items())
            else:
                yield str(key), value, row

    def _node(self, event: Any, events: Iterator[Any], depth: int) -> Any:
        mark = event.start_mark
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise yaml.MarkedYAMLError(problem="an alias has no anchor", problem_mark=mark)
            value, size, height = self._anchors[event.anchor]
            self._count(size, depth + height)
            return value
        self._note_tag(event)
        nodes_before, deepest_before, self._deepest = self._nodes, self._deepest, depth
        self._count(1 + len(getattr(event, "value", "")) // _CHARACTERS_PER_NODE, depth)
        value = self._value(event, events, depth)
        if event.anchor:
            self._anchors[event.anchor] = (value, self._nodes - nodes_before, self._deepest - depth)
        self._deepest = max(self._deepest, deepest_before)
        return value

    def _value(self, event: Any, events: Iterator[Any], depth: int) -> Any:
        if isinstance(event, yaml.ScalarEvent):
            # Numbers and dates stay as written: version 1.10 is not 1.1.
            return event.value if event.style else _CONSTANTS.get(event.value.lower(), event.value)
        if isinstance(event, yaml.MappingStartEvent):
            table: dict[str, Any] = {}
            for key, value, row in self._pairs(events, depth + 1):
                self._put(table, key, value, row)
            return table
        items = []
        while not isinstance(item := next(events), yaml.SequenceEndEvent):
            items.append(self._node(item, events, depth + 1))
        return items

    def _count(self, nodes: int, depth: int) -> None:
        self._nodes += nodes
        self._deepest = max(self._deepest, depth)
        if self._nodes > MAX_FRONTMATTER_NODES or depth > MAX_FRONTMATTER_DEPTH:
            raise _LimitError

    def _note_tag(self, event: Any) -> None:
        if event.tag and not _STANDARD_TAG.fullmatch(event.tag):
            self._result.tags.setdefault(event.tag, self._row_at(event.start_mark))

    def _put(self, table: dict[str, Any], key: str, value: Any, row: int) -> None:
        if key in table:
            self._result.repeated.setdefault(key, row)
            self._repeats += 1
            if self._repeats > MAX_FRONTMATTER_REPEATS:
                self._result.past_limit = True
                return
            value = _both(table[key], value)
        table[key] = value

    def _unwrapped(self, value: Any, levels: int = 2) -> Any:
        """JSON held in a string, which is all that the specification allows under `metadata`."""
        if isinstance(value, str) and value.lstrip().startswith(("{", '["')):
            value = self._json(value) or value
        if isinstance(value, dict) and levels > 1:
            return {key: self._unwrapped(item, levels - 1) for key, item in value.items()}
        return value

    def _json(self, text: str) -> Any:
        try:
            try:
                value = json.loads(text, object_pairs_hook=self._table, strict=False)
            except ValueError:
                value = self._json5(text)
            value = _encodable(value)
            self._measure(value, 1)
        except ValueError:
            return None
        except (_LimitError, RecursionError):
            self._result.past_limit = True
            return None
        return value

    def _json5(self, text: str) -> Any:
        import json5

        self._json5_left -= len(text)
        if self._json5_left < 0:
            raise _LimitError
        return json5.loads(text, object_pairs_hook=self._table)

    def _table(self, pairs: Iterable[tuple[str, Any]]) -> dict[str, Any]:
        table: dict[str, Any] = {}
        for key, value in pairs:
            self._put(table, _encodable(key), _encodable(value), self._row)
        return table

    def _measure(self, value: Any, depth: int) -> None:
        self._count(1, depth)
        for item in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
            self._measure(item, depth + 1)


def _blocks(lines: Sequence[str]) -> Iterator[tuple[int, Sequence[str]]]:
    lines = textwrap.dedent("\n".join(lines)).split("\n")
    starts = [row for row, line in enumerate(lines) if FIELD.match(line) and not line.startswith('"')]
    for start, end in zip(starts, [*starts[1:], len(lines)], strict=False):
        yield start, lines[start:end]


def _with_quoted_value(line: str) -> str:
    plain = _NESTED_VALUE.fullmatch(line)
    if plain is None or plain[2].lower() in _CONSTANTS:
        return line
    return plain[1] + json.dumps(plain[2], ensure_ascii=False)


def _both(first: Any, second: Any) -> Any:
    """Parsers differ on which value of a repeated key wins, so both are kept."""
    if first == second or second is None or isinstance(second, bool):
        return second if first is None or (first is False and second) else first
    if first is None or isinstance(first, bool):
        return second
    if isinstance(first, dict) and isinstance(second, dict):
        return first | {key: _both(first.get(key), value) for key, value in second.items()}
    if isinstance(first, dict) or isinstance(second, dict):
        table, other = (first, second) if isinstance(first, dict) else (second, first)
        return _both(table, {"(repeated)": other})
    if isinstance(first, list) or isinstance(second, list):
        return [*_listed(first), *_listed(second)]
    return f"{first}\n{second}"


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def _encodable(value: Any) -> Any:
    """JSON can spell half of a surrogate pair, which no report could be written with."""
    if isinstance(value, str):
        return value.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    return [_encodable(item) for item in value] if isinstance(value, list) else value
