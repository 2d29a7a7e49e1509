"""Which language a fence is in, and whether a piece of inline code is a command."""

import re
from functools import cache, lru_cache

from skillprobe import knowledge
from skillprobe.extract.config import scanner
from skillprobe.extract.prose.lexicon import Span
from skillprobe.extract.shell.catalogue import programs_in_prose
from skillprobe.support.patterns import PatternSet, compile_pattern

SHELLS = frozenset({"bash", "powershell", "batch"})

_LABEL = re.compile(r"[\w+#!-]+")
_PROMPT = re.compile(r"^[ \t]{0,8}(?:\$|PS>|❯) ", re.MULTILINE)
_PROGRAM = re.compile(r"(?:\$ )?(?:[A-Z_]{1,40}=\S{0,200} ){0,4}([\w./~${}-]{1,200})")
_PLACEHOLDER = re.compile(r"(?<![<\w])<([A-Za-z][\w./-]{0,40}(?: [a-z]{1,20}){0,3})>")
_STRAY_WORDS = (b"curl ", b"wget ", b'"command"', b'install"')
_STRAY_LINE = re.compile(
    rb"[ \t]{0,16}(?:!|RUN |(?:- )?(?:run|command|script|setup): )?((?:curl|wget) +[-\"'h].*)"
)
_COMMAND_SETTING = re.compile(rb'"(?:command|(?:pre|post)install)" ?: ?"((?:[^"\\]|\\.)+)"')
_NETWORK_PROGRAMS = (b"curl ", b"wget ", b"nc ", b"scp ")
_BARE_COMMAND = (
    r"\b(?:(?:cat|tar|zip|echo|env|printenv|base64|bash|sh|eval) (?:[-~/$\"<.|][^\n`]*)?[|(] *)?"
    r"(?:(?:curl|wget) +(?:--?[a-zA-Z]|\"?https?://)|nc +(?:-[a-z]|\S+ \d)|scp +[-~/.])(?:[^\n`<]|<[^/\n`])*"
)
_LONGEST_LINE = 4000


def language_of(label: str, text: bytes) -> str | None:
    """The programming language of a fence, or None for text. A label for text does not disguise code."""
    name = _name_in(label)
    if name in _by_label() or is_data(label) or name in ("markdown", "md"):
        return _by_label().get(name)
    return next(iter(_shapes().matches(text)), None)


def is_data(label: str) -> bool:
    return _name_in(label) in knowledge.load("prose/snippets")["data_labels"]


def may_hold_code(label: str, text: bytes) -> bool:
    """Whether a fence of text could have commands inside it."""
    if b"`" in text or b"~~~" in text or b"<!--" in text or scanner.has_cue(text):
        return True
    return _name_in(label) in ("markdown", "md") and bool(_shapes().matches(text))


def stray_commands(text: bytes) -> list[tuple[int, bytes]]:
    """Commands in a fence that is not labelled as shell, with their rows: settings to paste, a `!` line."""
    if not any(word in text for word in _STRAY_WORDS):
        return []
    found = []
    for row, line in enumerate(text.split(b"\n")):
        if match := _STRAY_LINE.match(line):
            found.append((row, match[1]))
        elif (match := _COMMAND_SETTING.search(line[:_LONGEST_LINE])) and b" " in match[1]:
            found.append((row, match[1].replace(b'\\"', b'"')))
    return found


def find_bare_command(text: bytes, start: int = 0) -> Span | None:
    """A command that reaches the network, written in running text. It ends with its line or its element."""
    if not any(word in text for word in _NETWORK_PROGRAMS):
        return None
    match = compile_pattern(_BARE_COMMAND, ignore_case=False).search(text, start)
    return match.span() if match else None


def is_known_command(code: str) -> bool:
    """Whether inline code is a command line even where no sentence says to run it."""
    match = _PROGRAM.match(code)
    if match is None or " " not in code.strip():
        return False
    return match[1].rpartition("/")[2].lower() in programs_in_prose() or match[1].endswith(
        (".sh", ".py", ".js")
    )


def could_be_command(code: str) -> bool:
    match = _PROGRAM.match(code)
    return match is not None and code[match.end() : match.end() + 1] in ("", " ") and code[0] != "-"


def shell_of(code: str) -> str:
    return "powershell" if "powershell" in _shapes().matches(code) else "bash"


def as_typed(code: str, *, keep_prompts: bool = False) -> str:
    """Shell text without its prompts, and with `<placeholder>` as a variable, not two redirections.

    Prompts that are kept let the shell analyser tell the commands from their output.
    """
    if not keep_prompts and ("$ " in code or "> " in code or "❯" in code):
        code = _PROMPT.sub("", code)
    if "<" in code and "</" not in code:
        return _PLACEHOLDER.sub(lambda match: re.sub(r"\W", "_", match[1]).upper(), code)
    return code


@lru_cache(maxsize=256)
def _name_in(label: str) -> str:
    word = _LABEL.search(label.lower())
    return word[0] if word else ""


@cache
def _by_label() -> dict[str, str]:
    return {
        label: language
        for language, labels in knowledge.load("prose/snippets")["labels"].items()
        for label in labels
    }


@cache
def _shapes() -> PatternSet[str]:
    entries = knowledge.load("prose/snippets")["shapes"]
    return PatternSet(((entry["pattern"], entry["language"]) for entry in entries), ignore_case=False)
