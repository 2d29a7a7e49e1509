"""Batch files, read line by line with patterns. PowerShell that does not parse is read the same way."""

import re
from collections.abc import Callable

from skillprobe.extract.core import effects
from skillprobe.extract.core.scope import Point
from skillprobe.extract.core.values import EMPTY, Value, concat, derive, literal
from skillprobe.extract.shell.placeholders import MaskedCode
from skillprobe.extract.shell.script import Script
from skillprobe.extract.shell.settings import note_setting
from skillprobe.extract.shell.strings import folder_of, join, own_path

Expand = Callable[[str, Point], Value]

_LINE = re.compile(r"(?:[^\n]*\^\r?\n){0,200}[^\n]+")
_COMMENT = re.compile(r"(?i)[\s@]*(?:rem\b|:)")
_CONTROL = re.compile(
    r"(?i)(?:[\s@(),;]|else\b|call\s(?!\s*:)|if\s+(?:/i\s+)?(?:not\s+)?(?:(?:exist|defined|errorlevel)\s+"
    r'(?:"[^"]{0,300}"|\S{1,300})|(?:"[^"]{0,300}"|[^\s=]{1,300})\s*(?:==|equ|neq|lss|leq|gtr|geq)\s*(?:"[^"]{0,300}"|\S{1,300})))*+'
)
_LOOP = re.compile(r"(?i)for\s[^(]{0,200}?%%?(\w)\s+in\s*\((.{0,2000}?)\)\s*do\b")
_SET = re.compile(r'(?i)set\s+(/[ap]\s+)?"?([^=\s"]{1,200})=([^&]*)&?')
_VARIABLE = re.compile(r"(?i)(%~?[a-z]{0,5}[\d*](?![\w]*%)|%%~?[a-z]{0,4}\w|%[^%\s]{1,200}%|![\w]{1,200}!)")
_SLICE = re.compile(r"~(-?\d{1,6})(?:,(\d{1,6}))?")
_JUMPS = ("goto", "call", "exit", "shift", "set")
_TOKENS = {
    quotes: re.compile(
        r"&&?|\|\|?|\d?>&\d|\d?>>?|<|(?:"
        + "".join(f"{q}[^{q}]*{q}?|" for q in quotes)
        + rf"\^.|[^\s&|<>{quotes}])++"
    )
    for quotes in ('"', "\"'")
}


def run(script: Script, code: Value) -> Value:
    return _BatchFile(script, code).run()


def run_line(script: Script, line: str, at: Point, expand: Expand, quotes: str = '"') -> Value:
    """Commands joined by `&` and `|`, with their redirections."""
    printed, piped = [], None
    tokens: list[str] = []
    for token in [*_TOKENS[quotes].findall(line), "&"]:
        if token[0] not in "&|":
            tokens.append(token)
            continue
        result = _run_tokens(script, tokens, at, lambda t, p: expand(_unquoted(t, quotes), p), piped)
        tokens, piped = [], result if token == "|" else None
        if piped is None:
            printed.append(script.show(at, result))
    return concat(*printed)


def _run_tokens(script: Script, tokens: list[str], at: Point, expand: Expand, piped: Value | None) -> Value:
    if not tokens or tokens[0].lower() in _JUMPS:
        return EMPTY
    script.step()
    call = script.call(at, piped)
    call.is_output = script.shell != "batch"
    argv, outputs, operator = [], [], ""
    for token in tokens:
        if token.lstrip("0123456789")[:1] in ("<", ">"):
            operator = "" if "&" in token else token
            continue
        if operator == "<":
            call.stdin = call.read(expand(token, at))
        elif operator.lstrip("1") in (">", ">>"):
            outputs.append(expand(token, at))
        elif not operator:
            argv.append(expand(token, at))
        operator = ""
    # In recovered PowerShell a leading variable is an expression, not a command.
    printed = EMPTY if call.is_output and tokens[0][0] in "$\"'[0123456789" else call.run(argv)
    for path in outputs:
        printed = call.write(path, printed)
    return printed


def _unquoted(token: str, quotes: str) -> str:
    if len(token) > 1 and token[0] in quotes and token[-1] == token[0]:
        return token[1:-1]
    return re.sub(r"\^(.)", r"\1", token).replace('"', "")


class _BatchFile:
    def __init__(self, script: Script, code: Value) -> None:
        self._script = script
        self._masked = MaskedCode(script.scope, code, is_snippet=script.is_snippet)

    def run(self) -> Value:
        text, printed, row, counted = self._masked.text, [], 0, 0
        for match in _LINE.finditer(text):
            row += text.count("\n", counted, match.start())
            counted = match.start()
            line = re.sub(r"\^\r?\n", "", match[0]).strip()
            if line and not _COMMENT.match(line):
                printed.append(self._run_line(line, (row, 0)))
        return concat(*printed)

    def _run_line(self, line: str, at: Point) -> Value:
        while True:
            self._script.step()
            control = _CONTROL.match(line)
            line = line[control.end() if control else 0 :]
            if match := _LOOP.match(line):
                self._script.variables.set(f"%{match[1].lower()}", (self._listed(match[2].strip(), at),))
            elif match := _SET.match(line):
                self._set(match, at)
            else:
                break
            line = line[match.end() :]
        if "%0|%0" in line.replace(" ", ""):
            self._script.scope.record("exhaust-resources", at, "a fork bomb", traits=["grave"])
        return run_line(self._script, line.removesuffix(")"), at, self._expand)

    def _listed(self, text: str, at: Point) -> Value:
        if not text.startswith(("'", "`")):
            return self._expand(text, at)
        with self._script.capturing():
            return derive(self._run_line(text[1:-1].replace("^", ""), at))

    def _set(self, match: re.Match[str], at: Point) -> None:
        script, text = self._script, match[3].rstrip().removesuffix('"')
        value = self._expand(text, at)
        if (match[1] or "").lower().startswith("/p"):
            path = self._expand(text.partition("<")[2].strip(' "'), at)
            value = script.call(at, None).read(path) if "<" in text else effects.read_input(script.scope, at)
        script.variables.set(match[2].lower(), (note_setting(script, at, match[2].upper(), value),))

    def _expand(self, text: str, at: Point) -> Value:
        pieces = _VARIABLE.split(text)
        return concat(
            *(self._look_up(p, at) if n % 2 else self._masked.value(p, at) for n, p in enumerate(pieces))
        )

    def _look_up(self, written: str, at: Point) -> Value:
        script = self._script
        script.step()
        if written.startswith("%%"):
            return join(script.variables.get(f"%{written[-1].lower()}") or ())
        if written[-1] == "0":
            return concat(folder_of(own_path(script.scope.file)), literal("/"))
        if written[-1] not in "%!":
            return effects.read_input(script.scope, at)
        name, _, change = written[1:-1].partition(":")
        value = join(script.variables.get(name.lower()) or (script.environment(at, name),))
        if not change:
            return value
        if value.constant is not None and (cut := _SLICE.fullmatch(change)):
            return literal(value.text[int(cut[1]) :][: int(cut[2]) if cut[2] else None])
        old, _, new = change.partition("=")
        return literal(value.text.replace(old, new)[:8191]) if value.constant and old else derive(value)
