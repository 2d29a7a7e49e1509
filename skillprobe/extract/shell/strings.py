"""String operations on values, which keep the holes where they are."""

import posixpath
import re
from collections.abc import Callable, Iterable

from skillprobe.extract.core.values import EMPTY, Hole, Value, concat, derive, hole, literal
from skillprobe.model.vocabulary import Origin

SPACE = literal(" ")
NEWLINE = literal("\n")
SKILL_FOLDER = hole(Origin.FIXED, "skill")
PLUGIN_FOLDER = hole(Origin.FIXED, "PLUGIN_ROOT")

_BLANKS = re.compile(r"[ \t\n]+")


def head(value: Value) -> str:
    """The fixed text that a value starts with."""
    return value.parts[0] if value.parts and isinstance(value.parts[0], str) else ""


def drop(value: Value, count: int) -> Value:
    """The value without the first characters of its `head`."""
    return concat(literal(head(value)[count:]), Value(value.parts[1:])) if count else value


def partition(value: Value, mark: str, *, last: bool = False) -> tuple[Value, Value] | None:
    """What stands before and after a mark in the fixed text."""
    indexes = range(len(value.parts))
    for index in reversed(indexes) if last else indexes:
        part = value.parts[index]
        if isinstance(part, str) and mark in part:
            left, _, right = part.rpartition(mark) if last else part.partition(mark)
            return (
                concat(Value(value.parts[:index]), literal(left)),
                concat(literal(right), Value(value.parts[index + 1 :])),
            )
    return None


def before(value: Value, mark: str) -> Value:
    """What stands before the first mark, or all of the value if it has none."""
    return (partition(value, mark) or (value, value))[0]


def after(value: Value, mark: str, *, last: bool = False) -> Value:
    """What stands after a mark, or all of the value if it has none."""
    return (partition(value, mark, last=last) or (value, value))[1]


def join(values: Iterable[Value], separator: Value = SPACE) -> Value:
    listed = list(values)
    if len(listed) == 1:
        return listed[0]
    pieces = [separator] * (2 * len(listed) - 1)
    pieces[::2] = listed
    return concat(*pieces)


def split(value: Value) -> list[Value]:
    """The pieces between blanks. A blank at either end leaves an empty piece there."""
    pieces: list[list[str | Hole]] = [[]]
    for part in value.parts:
        if not isinstance(part, str):
            pieces[-1].append(part)
            continue
        for index, text in enumerate(_BLANKS.split(part)):
            if index:
                pieces.append([])
            if text:
                pieces[-1].append(text)
    return [Value(tuple(piece)) for piece in pieces]


def words_of(value: Value) -> list[Value]:
    return [piece for piece in split(value) if piece.parts]


def map_text(value: Value, change: Callable[[str], str]) -> Value:
    return concat(*(literal(change(p)) if isinstance(p, str) else Value((p,)) for p in value.parts))


def without_final_newlines(value: Value) -> Value:
    last = value.parts[-1] if value.parts else None
    if not isinstance(last, str) or not last.endswith("\n"):
        return value
    return concat(Value(value.parts[:-1]), literal(last.rstrip("\n")))


def data_of(*values: Value) -> Value:
    """As `derive`, but empty if all the values are."""
    for value in values:
        if value.parts:
            return derive(*values)
    return EMPTY


def has_text(value: Value) -> bool:
    return any(isinstance(part, str) and part.strip() for part in value.parts)


def folder_of(path: Value) -> Value:
    if (text := path.constant) is not None:
        return literal(posixpath.dirname(text.rstrip("/")) or ".")
    halves = partition(path, "/", last=True)
    return halves[0] if halves else derive(path)


def name_of(path: Value) -> Value:
    return after(path, "/", last=True)


def own_path(file: str) -> Value:
    """Where one of the skill's files is once it has been installed."""
    return concat(SKILL_FOLDER, literal(f"/{file}"))
