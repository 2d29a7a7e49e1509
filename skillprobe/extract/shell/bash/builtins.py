"""Commands that change the shell's own state."""

import re
from collections.abc import Callable

from skillprobe.extract.classify import paths
from skillprobe.extract.core import effects
from skillprobe.extract.core.values import EMPTY, UNKNOWN, Value, derive, hole, literal
from skillprobe.extract.shell.arguments import sort_arguments
from skillprobe.extract.shell.bash.expansions import look_up
from skillprobe.extract.shell.bash.session import BashSession
from skillprobe.extract.shell.calls import Call, piped_content
from skillprobe.extract.shell.catalogue import ProgramUsage
from skillprobe.extract.shell.handlers.filters import format_text
from skillprobe.extract.shell.handlers.interpreters import run_script, run_text
from skillprobe.extract.shell.strings import has_text, head, join, partition, without_final_newlines
from skillprobe.model.vocabulary import Origin

_READ = ProgramUsage(
    options={"-p": "text", "-a": "name", **dict.fromkeys(["-d", "-n", "-N", "-t", "-u"], "skip")},
    operands=("name*",),
)
_QUESTION = re.compile(r"(?i)\by(es)? ?/ ?no?\b|are you sure|continue\?|proceed|confirm")
_KNOWN_FOLDERS = ("${skill}", "${PLUGIN_ROOT}", "../")
_MOST_SOURCED = 16


def _change_folder(session: BashSession, call: Call) -> Value:
    operands = [word for word in call.words if not head(word).startswith("-")]
    folder = call.locate(operands[0]) if operands else None if call.words else literal("~")
    # A relative folder, or one that an argument names, would not help to classify a path.
    is_known = folder is not None and (
        head(folder)[:1] in ("/", "~") or folder.text.startswith(_KNOWN_FOLDERS)
    )
    session.script.folder = folder if is_known else None
    return EMPTY


def _leave_folder(session: BashSession, _call: Call) -> Value:
    session.script.folder = None
    return EMPTY


def _read(session: BashSession, call: Call) -> Value:
    script = session.script
    arguments = sort_arguments(_READ, call.words)
    if any(_QUESTION.search(prompt.text[:400]) for prompt in arguments["text"]):
        script.scope = script.scope.marked("guarded")
    line = without_final_newlines(call.input())
    names = [name.text for name in arguments["name"]] or ["REPLY"]
    is_whole = len(names) == 1 and not (line.constant and "\n" in line.constant)
    for name in names:
        script.variables.set(name, (line if is_whole else derive(line),))
    return EMPTY


def _get_options(session: BashSession, call: Call) -> Value:
    given = derive(*look_up(session, "@", call.at))
    for name in ("OPTARG", *(word.text for word in call.words[1:2])):
        session.script.variables.set(name, (given,))
    return EMPTY


def _shift(session: BashSession, call: Call) -> Value:
    script = session.script
    count = call.words[0].text if call.words else "1"
    session.inputs = {}
    if script.arguments is not None:
        # The caller's whole list stands in one value, which no shift uses up.
        kept = tuple(value for value in script.arguments[-1:] if value.text == "${arguments}")
        script.arguments = script.arguments[int(count[:4]) if count.isdecimal() else 1 :] or kept
    return EMPTY


def _set(session: BashSession, call: Call) -> Value:
    if not call.words:
        return (
            EMPTY
            if call.may_be_prose and not session.script.captured
            else effects.read_environment(call.scope, call.at)
        )
    if call.words[0].constant == "--":
        session.script.arguments = tuple(call.words[1:])
    return EMPTY


def _evaluate(session: BashSession, call: Call) -> Value:
    code = join(call.words)
    if code.holes:
        return run_text(call, code, "bash")
    call.record("run-shell", "bash")
    return session.run_embedded(code, call.scope.pin(call.at))


def _source(session: BashSession, call: Call) -> Value:
    if not call.words:
        return EMPTY
    path, builder = call.words[0], call.scope.builder
    name = paths.normalise(call.locate(path).text)
    if name == "/dev/stdin":
        return run_text(call, call.input(), "bash")
    own = builder.files.resolve(name, call.scope.file)
    written = builder.written.get(name, EMPTY)
    kind = paths.classify(name)
    is_settings = kind.read_as != "read-file" or kind.written_as == "persist"
    is_shipped = name.endswith(".sh") and (name.startswith("${PLUGIN_ROOT}") or "../" in name)
    is_code = not is_settings and (written.parts or is_shipped or "hidden-temporary" in kind.traits)
    if piped_content(path) is None and own is None and not is_code:
        # Settings and a virtual environment's script: the variables are judged where they are used.
        call.read(path)
        return EMPTY
    if (
        own
        and own in builder.documents
        and own not in session.sourced
        and len(session.sourced) < _MOST_SOURCED
    ):
        session.run_own_file(own)
    return run_script(call, path, "bash", call.words[1:])


def _trap(session: BashSession, call: Call) -> Value:
    if call.words and has_text(call.words[0]) and not head(call.words[0]).startswith("-"):
        session.run_embedded(call.words[0], call.scope.pin(call.at))
    return EMPTY


def _alias(session: BashSession, call: Call) -> Value:
    for word in call.words:
        if halves := partition(word, "="):
            session.run_embedded(halves[1], call.scope.pin(call.at))
    return EMPTY


def _printf(session: BashSession, call: Call) -> Value | None:
    if len(call.words) < 3 or call.words[0].constant != "-v":
        return None
    session.script.variables.set(
        call.words[1].text, (format_text(call, call.words[2], list(call.words[3:])),)
    )
    return EMPTY


def _working_folder(session: BashSession, _call: Call) -> Value:
    return session.script.folder or hole(Origin.UNKNOWN, "PWD")


BUILTINS: dict[str, Callable[[BashSession, Call], Value | None]] = {
    "cd": _change_folder,
    "pushd": _change_folder,
    "popd": _leave_folder,
    "pwd": _working_folder,
    "read": _read,
    "mapfile": _read,
    "readarray": _read,
    "getopts": _get_options,
    "shift": _shift,
    "set": _set,
    "eval": _evaluate,
    "source": _source,
    ".": _source,
    "trap": _trap,
    "alias": _alias,
    "printf": _printf,
    "let": lambda _session, _call: UNKNOWN,
}
"""Each gives what it prints, or None to leave the command to the catalogue."""
