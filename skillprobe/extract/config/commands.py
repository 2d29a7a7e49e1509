"""Shell commands that stand in configuration: a step, a `RUN` line, a quoted value, a list of arguments."""

import re
import shlex
from collections.abc import Callable, Iterator
from functools import lru_cache
from html import unescape
from itertools import islice

from skillprobe import knowledge
from skillprobe.extract.core.decoding import unescape as undo_escapes
from skillprobe.extract.core.scope import Scope
from skillprobe.extract.core.values import literal
from skillprobe.support.patterns import detector

_KEY = knowledge.load("config-keys")["text_command"]
_KEYED = re.compile(rf"""(?i)(?:^|[\s{{,])["']?{_KEY}["']?[ \t]{{0,20}}(?::|=(?!=))[ \t]{{0,20}}""")
_OPENS_BLOCK = re.compile(
    rf"(?i)[\s-]{{0,80}}(?:{_KEY}[ \t]{{0,20}}[:=][ \t]{{0,20}})?(?:([|>])[+-]?|<<-?\W?\w+\W?)\s*$"
)
_OPENS_LIST = re.compile(rf"""(?i)[\s-]{{0,80}}["']?{_KEY}["']?[ \t]{{0,20}}[:=][ \t]{{0,20}}\[?\s*$""")
_LEADER = re.compile(
    r"\s{0,80}(?:(?:ONBUILD )?(?:RUN|CMD|ENTRYPOINT|HEALTHCHECK.{0,120}? CMD)\s+(?:--\S+\s+){0,9}|\\! ?"
    r"|(?:@[a-z]{4,9}|(?:[\d*][\w*/,-]{0,40} {1,9}){4}[\w*/,-]{1,40}) (?:root )?)|\t[@-]?(?=[a-z])"
    r"""|\s{0,80}sh (?=["'])"""
)
_SQL_SHELL = re.compile(
    r"(?i)\b(?:(?:to|from) program|xp_cmdshell|sys_(?:exec|eval) ?\() ?N?'((?:[^']|'')*+)'"
)
_DOCKER_ADD = re.compile(r"ADD (https?://\S+) +(\S+)")
_SHELL_ALIAS = re.compile(r'\s{0,80}[\w.-]{1,60} {0,9}= {0,9}(?="?!)')
_ELEMENT = re.compile(r"<(?:string|command|arguments?)>([^<]*)<|<Exec Command=\"([^\"]*)", re.IGNORECASE)
_STRING = re.compile(r""""((?:[^"\\]|\\.)*+)"|'((?:[^']|'')*+)'""")
_LIST = re.compile(r"""\[(?:[^\]"']|"(?:[^"\\]|\\.)*+"|'[^']*+')*+""")
_EXPRESSION = re.compile(r"\$\{\{ ?(?:(toJSON\(secrets\))|[\w.-]{0,80}?(\w{1,80})) ?\}\}", re.IGNORECASE)
_POWERSHELL = re.compile(
    r"(?i)(?:powershell|pwsh)\b.{0,120}? -c(?:ommand)? |(?=(?:iex|irm|iwr|invoke-\w+)\b)"
)
_OPENS_JSON = re.compile(r'\s{0,80}[\[{\s]{1,80}"')
_JSON_MEMBER = re.compile(r'\s{0,200}"([^"]{1,100})" ?:')
_JSON_MEMBER_START = re.compile(r'[,{] ?(?="[^"]{1,100}" ?:)')
_CODE_FLAGS = {"-c": "python", "-e": "node"}
_LONGEST_LINE = 8000
_LONGEST_KEY = 100
_LINES_SEARCHED = 200
_MOST_COMMANDS = 2000
_MOST_LEVELS = 6
_MOST_KEYS = 50


def run_commands(scope: Scope, text: str, cue: str) -> None:
    lines = text.replace("\r", "").split("\n")
    for count, (row, command) in enumerate(find_commands(lines, detector(cue))):
        if count == _MOST_COMMANDS:
            scope.gap(f"has more than {_MOST_COMMANDS:,} commands, and the rest were not checked", (row, 0))
            return
        code = _EXPRESSION.sub(lambda match: "$(env)" if match[1] else f"${{{match[2]}}}", command)
        here = scope.marked("elsewhere") if lines[row].startswith("RUN ") else scope
        if windows := _POWERSHELL.match(code):
            here.from_row(row).analyse(literal(code[windows.end() :].strip('"')), "powershell")
        else:
            here.from_row(row).analyse(literal(code), "bash")


def find_commands(lines: list[str], is_telling: Callable[[str], bool]) -> Iterator[tuple[int, str]]:
    """Each command with a cue, and its row."""
    done, has_downloads = 0, False
    is_json = _OPENS_JSON.match(" ".join(line[:_LONGEST_KEY] for line in lines[:3])) is not None
    for row, whole in enumerate(lines):
        # A later step of an image may run what an earlier one fetched, and need have no cue.
        is_step = has_downloads and whole.startswith(("RUN ", "CMD ", "ENTRYPOINT "))
        if row < done or not (is_step or is_telling(whole)) or whole.lstrip().startswith(("#", "//", "-- ")):
            continue
        has_downloads = True
        if is_json and (len(whole) > _LONGEST_LINE or _JSON_MEMBER.match(whole)):
            yield from ((row, command) for command in _commands_in_json(whole, is_telling))
            continue
        parent = _parent(lines, row)
        if parent is not None and (opening := _OPENS_BLOCK.match(lines[parent][:_LONGEST_LINE])):
            done = _end_of_block(lines, parent)
            yield (
                parent + 1,
                (" " if opening[1] == ">" else "\n").join(map(str.strip, lines[parent + 1 : done])),
            )
        elif parent is not None and _OPENS_LIST.match(lines[parent][:_LONGEST_LINE]):
            done = _end_of_block(lines, parent)
            for item in range(parent + 1, done):
                yield item, _value(lines[item].strip().removeprefix("- "))
        else:
            start, done = row, row + 1
            while start and lines[start - 1].endswith("\\"):
                start -= 1
            while done < len(lines) and lines[done - 1].endswith("\\"):
                done += 1
            for command in _commands_in("\n".join(lines[start:done])):
                yield start, command


def _commands_in_json(line: str, is_telling: Callable[[str], bool]) -> Iterator[str]:
    """Finds commands in JSON member by member, since a whole document may be on one line."""
    for member in _JSON_MEMBER_START.split(line):
        key = _JSON_MEMBER.match(member)
        if key and (_is_command_key(key[1]) or "'" in member or "<" in member) and is_telling(member):
            yield from _commands_in(member)


@lru_cache(maxsize=4096)
def _is_command_key(key: str) -> bool:
    return _KEYED.search(f"{key}:") is not None


def _commands_in(line: str) -> list[str]:
    if added := _DOCKER_ADD.match(line):
        return [f"curl {added[1]} -o {added[2]}"]
    if leader := _LEADER.match(line) or _SHELL_ALIAS.match(line):
        return [_value(line[leader.end() :]).removeprefix("!")]
    found = [match[1].replace("''", "'") for match in _SQL_SHELL.finditer(line[:_LONGEST_LINE])]
    found += [unescape(match[1] or match[2] or "") for match in _ELEMENT.finditer(line)]
    for key in islice(_KEYED.finditer(line[:_LONGEST_LINE]), 0 if found else _MOST_KEYS):
        rest = line[key.end() :]
        if _OPENS_JSON.match(rest) and rest.startswith("{"):
            continue
        found.append(_value(rest))
        if not rest.startswith(('"', "'", "[")):
            break
    return found


def _value(text: str) -> str:
    """The command that a plain value, a quoted one or a list of arguments stands for."""
    if text.startswith("[") and (listed := _LIST.match(text)) and _STRING.match(text[1:].lstrip()):
        words = [_text_of(match) for match in _STRING.finditer(listed[0])]
        if words and words[0] in _CODE_FLAGS:
            # The program stands under another key, and its code tells a shell from an interpreter.
            is_shell = not any(word in words[-1] for word in ("import ", "require("))
            words.insert(0, "sh" if is_shell else _CODE_FLAGS[words[0]])
        return "; ".join(words) if words and " " in words[0] else shlex.join(words)
    quoted = _STRING.match(text)
    if quoted and text[quoted.end() :].lstrip()[:1] in ("", ",", "}", "]", "#"):
        return _text_of(quoted)
    return text


def _text_of(string: re.Match[str]) -> str:
    return undo_escapes(string[1]) if string[1] is not None else string[2].replace("''", "'")


def _depth(line: str) -> int:
    """A list's items may stand in the column of their key."""
    bare = line.lstrip()
    return len(line) - len(bare) + bare.startswith("- ")


def _parent(lines: list[str], row: int) -> int | None:
    """The line above that opens a block around this one, or else the one that it is indented under."""
    depth, nearest, levels = _depth(lines[row]), None, 0
    for above in range(row - 1, max(-1, row - _LINES_SEARCHED), -1):
        if lines[above].strip() and _depth(lines[above]) < depth:
            if _OPENS_BLOCK.match(lines[above][:_LONGEST_LINE]):
                return above
            depth, nearest = _depth(lines[above]), above if nearest is None else nearest
            if (levels := levels + 1) == _MOST_LEVELS:
                break
    return nearest


def _end_of_block(lines: list[str], opening: int) -> int:
    line = lines[opening]
    depth = len(line) - len(line.lstrip(" -")) if line.lstrip(" -")[:1].isalpha() else _depth(line)
    return next(
        (row for row in range(opening + 1, len(lines)) if lines[row].strip() and _depth(lines[row]) <= depth),
        len(lines),
    )
