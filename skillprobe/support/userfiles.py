"""Reading files that users write, with errors that name the file, the line and the field."""

import os
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO, TypeVar

import yaml
from pydantic import TypeAdapter, ValidationError
from pydantic_core import ErrorDetails

from skillprobe.model.errors import SkillProbeError

T = TypeVar("T")

LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
TEXT_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
"""Takes what LOADER takes, and leaves every value as it was written."""
MAX_BYTES = 16 << 20
MAX_NODES = 500_000
MAX_DEPTH = 40
_UNQUOTED_COLON = re.compile(r"""[ -]*\w+: [^"'\[{][^#]*: """)


class _DatesAsText(LOADER):  # type: ignore[misc, valid-type]
    """Leaves dates to the field that holds them, which can say where an impossible one stands."""


_DatesAsText.add_constructor("tag:yaml.org,2002:timestamp", yaml.SafeLoader.construct_scalar)


def shown_path(path: Path | str) -> str:
    """A path as reports show it: below the working folder, under `~`, or else as typed."""
    absolute = Path(os.path.abspath(path))
    working, home = Path.cwd(), Path(os.path.expanduser("~"))
    under_home = home != home.parent and absolute.is_relative_to(home)
    # From above the home folder, a relative path would spell out the user's name.
    if absolute.is_relative_to(working) and (not under_home or working.is_relative_to(home)):
        return absolute.relative_to(working).as_posix()
    return ("~" / absolute.relative_to(home)).as_posix() if under_home else Path(path).as_posix()


def read_user_text(path: Path) -> str:
    """A file's UTF-8 text, with or without a byte order mark and with any line ends."""
    with _reading(path) as stream:
        text = stream.read(MAX_BYTES + 1)
    if len(text) > MAX_BYTES:
        raise SkillProbeError(f"{shown_path(path)}: larger than {MAX_BYTES >> 20} MiB")
    return text


def user_lines(path: Path) -> Iterator[str]:
    """As `read_user_text`, a line at a time, for a file of any size."""
    with _reading(path) as stream:
        yield from stream


@contextmanager
def _reading(path: Path) -> Iterator[TextIO]:
    try:
        with path.open(encoding="utf-8-sig") as stream:
            yield stream
    except OSError as error:
        raise SkillProbeError(f"{shown_path(path)}: {error.strerror}") from None
    except UnicodeDecodeError:
        raise SkillProbeError(f"{shown_path(path)}: not UTF-8 text; save it as UTF-8") from None


def load_yaml(path: Path, shape: type[T] | TypeAdapter[T]) -> T:
    """A YAML file validated as `shape`."""
    text = read_user_text(path)
    adapter = shape if isinstance(shape, TypeAdapter) else TypeAdapter(shape)
    try:
        _check_structure(text)
        return adapter.validate_python(yaml.load(text, _DatesAsText))
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise SkillProbeError(
            f"{shown_path(path)}:{line}: not valid YAML: {error.problem}{_slip(text, line)}"
        ) from None
    except ValidationError as error:
        line = _line_of(text, most_telling(error)["loc"])
        raise SkillProbeError(f"{shown_path(path)}:{line}: {describe_invalid(error)}") from None
    except (yaml.YAMLError, ValueError, LookupError) as error:
        raise SkillProbeError(f"{shown_path(path)}: not valid YAML: {' '.join(str(error).split())}") from None


def describe_invalid(error: ValidationError, *prefix: str) -> str:
    first = most_telling(error)
    field = ".".join(str(part) for part in (*prefix, *first["loc"]))
    return f"{field}: {problem_of(first)}" if field else problem_of(first)


def problem_of(first: ErrorDetails) -> str:
    wording = {"extra_forbidden": "unknown field", "missing": "required", "model_type": "expected fields"}
    problem = wording.get(first["type"], first["msg"].removeprefix("Value error, "))
    if first["type"] == "extra_forbidden" and not str(first["loc"][-1]).islower():
        problem += "; fields are in lower case"
    return problem


def most_telling(error: ValidationError) -> ErrorDetails:
    """A misspelt field is both unknown and missing, and only the first of those has a line."""
    problems = error.errors()
    return next((one for one in problems if one["type"] == "extra_forbidden"), problems[0])


def _slip(text: str, line: int) -> str:
    """The usual causes that the parser's own words don't name. It may notice one a line late."""
    lines = text.split("\n")[max(0, line - 2) : line]
    if any(near.startswith("```") for near in lines):
        return "; remove the code fence"
    if any(near.lstrip(" ").startswith("\t") for near in lines):
        return "; indent with spaces, not tabs"
    if line > 1 and "".join(lines[-1:]).rstrip() == "---":
        return "; remove this line of dashes"
    if any(map(_UNQUOTED_COLON.match, lines)):
        return "; put quotes around a value that holds a colon"
    return "; replace the no-break spaces with plain ones" if any("\xa0" in near for near in lines) else ""


def _check_structure(text: str) -> None:
    """Refuses what PyYAML would take silently or ruinously: repeated keys, deep nests, alias bombs."""
    open_nodes: list[tuple[set[str] | None, list[int], str | None, int]] = []
    anchored: dict[str | None, int] = {}
    total = 0
    for event in yaml.parse(text, LOADER):
        if isinstance(event, yaml.CollectionEndEvent):
            _, _, anchor, start = open_nodes.pop()
            anchored[anchor] = total - start
        elif isinstance(event, yaml.NodeEvent):
            total += anchored.get(event.anchor, 1) if isinstance(event, yaml.AliasEvent) else 1
            if open_nodes:
                keys, children, _, _ = open_nodes[-1]
                if keys is not None and children[0] % 2 == 0 and isinstance(event, yaml.ScalarEvent):
                    if event.value in keys:
                        raise _problem(f"{event.value} is given twice", event)
                    keys.add(event.value)
                children[0] += 1
            if isinstance(event, yaml.CollectionStartEvent):
                keys = set() if isinstance(event, yaml.MappingStartEvent) else None
                open_nodes.append((keys, [0], event.anchor, total))
            if total > MAX_NODES or len(open_nodes) > MAX_DEPTH:
                raise _problem("nested or repeated past the limit", event)


def _problem(problem: str, event: yaml.Event) -> yaml.MarkedYAMLError:
    mark = yaml.Mark("", 0, event.start_mark.line if event.start_mark else 0, 0, None, 0)
    return yaml.MarkedYAMLError(problem=problem, problem_mark=mark)


def _line_of(text: str, location: Sequence[int | str]) -> int:
    node, line = yaml.compose(text, LOADER), 0
    for step in location:
        if isinstance(node, yaml.MappingNode):
            for key, value in node.value:
                if key.value == step:
                    node, line = value, key.start_mark.line
                    break
        elif isinstance(node, yaml.SequenceNode) and isinstance(step, int) and step < len(node.value):
            node = node.value[step]
            line = node.start_mark.line
    return line + 1
