"""Which language a fence is in, and whether a piece of inline code is a command."""

import re
from collections.abc import Collection
from functools import cache, lru_cache

from skillprobe import knowledge
from skillprobe.extract.config import scanner
from skillprobe.extract.prose.lexicon import Span
from skillprobe.extract.shell.catalogue import look_up, program_name, programs_in_prose
from skillprobe.extract.shell.verbs import word_list
from skillprobe.support.patterns import PatternSet, compile_pattern

SHELLS = frozenset({"bash", "powershell", "batch"})

_LABEL = re.compile(r"[\w+#!-]+")
_PROMPT = re.compile(r"^[ \t]{0,8}(?:\$|PS>|❯) ", re.MULTILINE)
_PROGRAM = re.compile(r"(?:\$ )?(?:[A-Z_]{1,40}=\S{0,200} ){0,4}([\w./~${}-]{1,200})")
_CALL = re.compile(r"(?:\$ )?([a-z][\w.+-]{0,40}) +(?:[a-z\"'<]|--?[a-z]|/[A-Z])")
_OPTION = re.compile(r" --?[a-z]")
_SUBCOMMAND = re.compile(r"(?:\$ )?[a-z][a-z0-9-]{1,40}(?: [a-z][\w-]{0,40}){1,3}(?: \S{1,80})? --[a-z]")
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


def is_program_call(code: str, own: Collection[str], *, any_program: bool) -> bool:
    """Whether code calls one of the skill's own programs, or is shaped as only a command line is.

    `any_program` lets a long option show that an unfamiliar word is a program.
    """
    if (match := _CALL.match(code)) is None:
        return False
    name = program_name(match[1])
    if name in own:
        return True
    if (usage := look_up(name, "bash")) is not None:
        return usage.does == "request" and bool(usage.traits) and bool(_OPTION.search(code))
    return any_program and name not in word_list("prose_words") and bool(_SUBCOMMAND.match(code))


def calls_program(text: bytes, own: Collection[str]) -> bool:
    """Whether a fence without a label starts with a command, after any comments."""
    lines = (line.strip() for line in text[:_LONGEST_LINE].decode(errors="replace").split("\n"))
    first = next((line for line in lines if line and not line.startswith("#")), "")
    return is_program_call(first, own, any_program=True)


def could_be_command(code: str) -> bool:
    match = _PROGRAM.match(code)
    return match is not None and code[match.end() : match.end() + 1] in ("", " ") and code[0] != "-"


def shell_of(code: str) -> str:
    return "powershell" if "powershell" in _shapes().matches(code) else "bash"


def as_typed(code: str) -> str:
    """Shell text without its prompts, and with `<placeholder>` as a variable, not two redirections."""
    code = _PROMPT.sub("", code) if "$ " in code or "> " in code or "❯" in code else code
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
