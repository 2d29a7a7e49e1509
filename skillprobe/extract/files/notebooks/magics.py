"""IPython's magics and `!` lines, rewritten line for line as the Python that they stand for."""

import re
from collections.abc import Iterable, Set

from skillprobe import knowledge
from skillprobe.extract.classify import filetypes
from skillprobe.extract.files.notebooks.cells import NotebookCell

_PRELUDE = "import os as _os, subprocess as _subprocess"
_CELL_MAGIC = re.compile(r"\s*%%(!|\w+)(.*)")
_ESCAPE = re.compile(r"(\s*)([\w.][\w., ]{0,200}=\s*)?(?:!!?(?!=)|%([A-Za-z]\w*))(.*)")
# Alone on a line, these need no `%`.
_AUTOMAGIC = re.compile(r"^(?=(?:pip|conda|run|cat|cp|mv|rm|cd) +[\w~/.-]+(?: |$))")
_OPTIONS = re.compile(r"(?:\s*(?:-[nrpl] ?\d+|--?[a-z][a-z-]*)(?=\s|$))*\s*")
_VARIABLE = re.compile(r"(?<![{$])\{(([A-Za-z_]\w*)[^{}]{0,200})\}|(?<!\$)\$([A-Za-z_]\w*)")
_ASSIGNED = re.compile(r"(?<!\w)(\w+)(?=[ \t]{0,9}[=,:]| in )|\b(?:import|as|def) (\w+)")
_SHELL_CALL = re.compile(r"get_ipython\(\)\.(?:system(?:_raw|_piped)?|getoutput)\(")


def assigned_names(cells: Iterable[NotebookCell]) -> Set[str]:
    """The names that Python may know. IPython fills these into a command, and leaves others to the shell."""
    code = (line for cell in cells if cell.language == "python" for line in cell.lines)
    return {match[1] or match[2] for line in code for match in _ASSIGNED.finditer(line)}


def expand(cell: NotebookCell, names: Set[str]) -> list[NotebookCell]:
    """A Python cell as plain code, in whichever languages its magics hand it to."""
    lines, places, start = cell.lines, cell.places, 0
    while start < len(lines):
        magic = _CELL_MAGIC.match(lines[start])
        if magic is None and lines[start].strip():
            break
        start += 1
        if magic and magic[1] not in knowledge.load("notebooks")["wrapping"]:
            return _handed_over(magic[1].lower(), magic[2], NotebookCell("", lines[start:], places[start:]))
    code = [_as_python(line, names) for line in _continued(lines[start:])]
    # `%%timeit` runs the rest of its own line first.
    setup = [_after_options(magic[2]) if (magic := _CELL_MAGIC.match(line)) else "" for line in lines[:start]]
    return [NotebookCell("python", [_PRELUDE, *setup, *code], [places[0], *places])] if lines else []


def _handed_over(magic: str, arguments: str, body: NotebookCell) -> list[NotebookCell]:
    word = next((word for word in arguments.split() if not word.startswith("-")), "").strip("\"'")
    if magic == "script":
        return [body._replace(language=word.rpartition("/")[2].lower() or magic)]
    if magic not in ("writefile", "file"):
        return [body._replace(language=magic)]
    write = NotebookCell("python", [f"open({word!r}, 'w').write({body.text!r})"], body.places[:1])
    language = filetypes.language_by_shebang(body.text) or filetypes.language_by_name(word)
    is_code = language in (*knowledge.load("notebooks")["parsed"], *knowledge.load("notebooks")["skimmed"])
    return [write, body._replace(language=language if language and is_code else "data")] if body.lines else []


def _continued(lines: list[str]) -> list[str]:
    """A command with the lines that continue it, which are left blank."""
    groups: list[list[str]] = []
    command: list[str] | None = None
    for line in lines:
        groups.append([])
        if command is None and not _ESCAPE.match(line):
            groups[-1].append(line)
            continue
        command = groups[-1] if command is None else command
        command.append(line.removesuffix("\\"))
        command = command if line.endswith("\\") else None
    return [" ".join(group) for group in groups]


def _as_python(line: str, names: Set[str]) -> str:
    escape = _ESCAPE.match(_AUTOMAGIC.sub("%", line))
    if escape is None:
        return _SHELL_CALL.sub("_subprocess.getoutput(", line)
    start, magic, rest = escape[1] + (escape[2] or ""), escape[3], escape[4].strip()
    if magic in knowledge.load("notebooks")["wrapping"]:
        return start + _as_python(_after_options(rest), names)
    if magic in knowledge.load("notebooks")["idle"]:
        return f"{start}None"
    if magic in ("env", "set_env"):
        name, _, value = re.sub(r"\s*=\s*|\s+", "=", rest, count=1).partition("=")
        entry = f"_os.environ[{name!r}]" if name else "_os.environ"
        return f"{start}{entry} = {_filled(value, names)}" if value else start + entry
    if magic in ("run", "load"):
        rest = f"python {_after_options(rest)}"
    elif magic == "alias":
        rest = rest.partition(" ")[2]
    elif magic and magic not in knowledge.load("notebooks")["shell"]:
        rest = f"{magic} {rest}"
    return f"{start}_subprocess.getoutput({_filled(rest, names)})"


def _after_options(text: str) -> str:
    return _OPTIONS.sub("", text, count=1)


def _filled(command: str, names: Set[str]) -> str:
    """An expression for a command, with `{name}` and `$name` taken from Python."""
    parts, end = [], 0
    for match in _VARIABLE.finditer(command):
        if (match[2] or match[3]) in names:
            parts += [repr(command[end : match.start()]), f"str({match[1] or match[3]})"]
            end = match.end()
    return " + ".join([*parts, repr(command[end:])])
