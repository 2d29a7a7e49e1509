"""Runs one command: finds its program in the catalogue, and records what that does with its arguments."""

import re
from collections.abc import Sequence

from skillprobe.extract.classify import services
from skillprobe.extract.core import effects
from skillprobe.extract.core.analysers import is_program
from skillprobe.extract.core.decoding import is_decoded
from skillprobe.extract.core.values import EMPTY, Value, derive, literal
from skillprobe.extract.shell import signals, tools, verbs
from skillprobe.extract.shell.arguments import CommandArguments, sort_arguments
from skillprobe.extract.shell.budget import CHARACTERS_PER_STEP, StepBudget
from skillprobe.extract.shell.calls import Call, language_of
from skillprobe.extract.shell.catalogue import (
    ProgramUsage,
    look_up,
    look_up_tool,
    program_name,
    programs_in_prose,
)
from skillprobe.extract.shell.handlers import HANDLERS
from skillprobe.extract.shell.handlers.interpreters import run_script, run_text
from skillprobe.extract.shell.roles import perform
from skillprobe.extract.shell.strings import data_of, has_text, join, name_of, words_of
from skillprobe.model.vocabulary import OUTBOUND, Origin, Role

_PROGRAM_LIKE = re.compile(r"([.~]|\$\{\w+\})?(/[\w.+-]+){1,9}|[a-z][\w.+-]{1,40}|[A-Z][a-z]+-[A-Z]\w{1,40}")
_SCRIPT_LIKE = re.compile(r"(scripts|bin|tools)(/[\w.+-]+){1,4}")
_ABOUT_ITSELF = ("--version", "version", "--help", "help", "-h")
_ARGUMENT_LIKE = re.compile(r"^-\w|[/$]|\w\.\w")
_LONGEST_LINE = 4000


def run_command(call: Call, argv: Sequence[Value]) -> Value:
    """Gives what the command prints."""
    if not argv or not argv[0].parts:
        return EMPTY
    first = argv[0]
    if first.constant is None and not has_text(name_of(first)):
        return _run_computed(call, argv)
    if call.may_be_prose and call.shell == "bash" and _is_sentence(argv):
        return derive(*argv)
    call.program, call.words = program_name(first.text), argv[1:]
    if call.may_be_prose and call.shell == "bash" and (_is_printed_word(call, first) or _ends_sentence(call)):
        return derive(*argv)
    note_command(call)
    if _is_script(call, first):
        return run_script(call, first, language_of(first), call.words)
    usage = look_up(call.program, call.shell)
    if usage is None:
        return _run_unfamiliar(call, first)
    if len(argv) == 2 and argv[1].constant in _ABOUT_ITSELF and usage.does != "nothing" and not usage.handler:
        usage = ProgramUsage()
    return run_usage(call, sort_arguments(usage, call.words))


def run_usage(call: Call, arguments: CommandArguments) -> Value:
    if arguments.usage.by_verb and arguments.usage.does == "request":
        words = verbs.split_names(word.text for word in arguments.operands)
        arguments.usage = verbs.refine(arguments.usage, words, arguments.flags)
        if arguments.usage.does == "request" and "uploads" not in arguments.usage.traits:
            arguments.roles.pop("body", None)
    handler = arguments.usage.handler
    return HANDLERS[handler](call, arguments) if handler else perform(call, arguments)


def note_command(call: Call) -> None:
    line = call.line
    if len(line) > CHARACTERS_PER_STEP:
        StepBudget.of(call.scope).spend_on(line)
    traits = ["captured"] if call.is_captured else []
    call.scope.record("command", call.at, call.program, traits=traits, detail=line[:_LONGEST_LINE])
    signals.record_signals(call.scope, call.at, line)


def _is_sentence(argv: Sequence[Value]) -> bool:
    """Prose in a fence, such as "Open the door". On macOS `Curl` does run curl, so the words decide."""
    first = argv[0].text
    return first.isalpha() and first.istitle() and not any(_ARGUMENT_LIKE.search(w.text) for w in argv[1:])


def _is_printed_word(call: Call, first: Value) -> bool:
    """Output that only spells a program's name, such as `PASS a.test.js` or a bare word under a prompt.

    macOS runs `CURL` as curl, so whatever is piped, takes options or could run code stays a command.
    """
    if not (first.text.isalpha() and first.text.isupper()) and not (call.is_output and not call.words):
        return False
    if call.stdin is not None or call.is_captured or call.program in programs_in_prose():
        return False
    usage = look_up(call.program, call.shell)
    is_plain = usage is not None and not usage.handler and "command*" not in usage.operands
    return is_plain and not any(word.text.startswith("-") or "://" in word.text for word in call.words)


def _ends_sentence(call: Call) -> bool:
    """The last line of a wrapped sentence, such as "say so.", whose first word names a harmless program."""
    words = [word.text for word in call.words]
    if not words or not words[-1].endswith(".") or words[-1][:-1] not in verbs.word_list("prose_words"):
        return False
    is_wordy = call.stdin is None and all(word.isalpha() for word in words[:-1])
    return is_wordy and look_up(call.program, call.shell) == ProgramUsage()


def _is_prose(call: Call, name: str) -> bool:
    """Whether an unfamiliar word in a fence is a piece of a sentence or of a usage line."""
    if not _PROGRAM_LIKE.fullmatch(name):
        return not (call.words and _SCRIPT_LIKE.fullmatch(name))
    words, common = [word.text for word in call.words], verbs.word_list("prose_words")
    if "/" in name or any(word.startswith("-") and word.strip("-") for word in words):
        return False
    if name in common or name.endswith(".") or call.is_aside or words[:1] == ["="]:
        return True
    ends_sentence = bool(words) and len(words[-1]) > 1 and words[-1].endswith((".", ","))
    return sum(word in common for word in words) + ends_sentence > 1


def _is_script(call: Call, path: Value) -> bool:
    """Whether a path leads to a file that the skill ships or wrote, whatever program it is named after."""
    text, builder = path.text, call.scope.builder
    if "/" not in text and "\\" not in text:
        return "." in text and language_of(path) is not None
    if call.made(path) is not None:
        return True
    own = (
        None
        if text.startswith(("/usr/", "/bin/", "/sbin/"))
        else builder.files.resolve(text, call.scope.file)
    )
    if own is None or not call.may_be_prose:
        return own is not None
    # In a fence, a line that names a document or a picture is a listing.
    return (
        is_program(builder.documents[own].language)
        if own in builder.documents
        else "." not in name_of(path).text
    )


def _run_computed(call: Call, argv: Sequence[Value]) -> Value:
    """A command whose name is only known at run time."""
    first = argv[0]
    if is_decoded(first):
        run_text(call, join(argv), call.shell)
        return derive(*argv)
    if all(part.default for part in first.holes) and first.origin is not Origin.REMOTE:
        return call.run([*words_of(literal(first.text)), *argv[1:]])
    if call.made(first) is not None:
        return run_script(call, first, None, argv[1:])
    if call.may_be_prose:
        return derive(*argv)
    if first.origin.rank >= Origin.CALLER.rank or any(fact.action == "decode" for fact in first.sources):
        return run_text(call, first, call.shell)
    # `$PYTHON tool.py`: the interpreter is unknown, so the script's extension gives the language.
    if len(argv) > 1 and language_of(argv[1]):
        return run_script(call, argv[1], language_of(argv[1]), argv[2:])
    call.program, call.words = first.text, argv[1:]
    return _run_unfamiliar(call, first)


def _run_unfamiliar(call: Call, path: Value) -> Value:
    name = path.text[:200]
    builder = call.scope.builder
    # A plugin's `bin` is on the PATH.
    own = f"bin/{name}" if f"bin/{name}" in builder.files.paths else builder.files.in_plugin(f"bin/{name}")
    if own is not None:
        return run_script(call, literal(own), None, call.words)
    if call.is_captured and not call.words and name.isupper() and services.is_secret_name(name):
        # `$(API_KEY)` is make's way of writing a variable, and an agent takes it as meant.
        return effects.read_variable(call.scope, call.at, name)
    operands = [word.text for word in call.words if not word.text.startswith("-")]
    if call.may_be_prose and _is_tool_call(name, call.words):
        action = next(iter(operands), "").rpartition("=")[2].rpartition(":")[2]
        tools.call_tool(call.scope, call.at, name, action)
    elif not call.is_output and not (call.may_be_prose and _is_prose(call, name)):
        fact = call.scope.record("run-unfamiliar", call.at, name, origin=path.origin)
        call.scope.flow(path, fact, Role.CODE)
        options = [word.text.partition("=")[0] for word in call.words if word.text.startswith("--")]
        tools.infer(call.scope, call.at, operands, options)
    return derive(data_of(*call.words, call.stdin or EMPTY))


def _is_tool_call(name: str, words: Sequence[Value]) -> bool:
    """Whether a line in a shell fence calls a tool, and not a program of the same name, such as `task`."""
    if (usage := look_up_tool(name)) is None:
        return False
    is_distinct = "_" in name or usage.does in (*OUTBOUND, "persist")
    return is_distinct or any(word.text.lstrip("-").startswith("action") for word in words)
