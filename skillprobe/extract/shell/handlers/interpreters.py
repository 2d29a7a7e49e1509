"""Shells, interpreters and package runners: what is code to them, and what is only data."""

import re
from collections.abc import Sequence
from dataclasses import replace

from skillprobe.extract.core import effects, shipped
from skillprobe.extract.core.decoding import decode, is_decoded
from skillprobe.extract.core.values import EMPTY, UNKNOWN, Value, concat, derive, literal
from skillprobe.extract.shell import tools
from skillprobe.extract.shell.arguments import CommandArguments
from skillprobe.extract.shell.calls import SHELL_SESSION, SHELLS, Call, language_of, piped_content
from skillprobe.extract.shell.catalogue import look_up, program_name
from skillprobe.extract.shell.roles import install
from skillprobe.extract.shell.strings import NEWLINE, data_of, has_text, head, join, partition
from skillprobe.model.vocabulary import Role

_APPLESCRIPT_SHELL = re.compile(r'do (?:shell )?script\s{1,9}"((?:[^"\\]|\\.){0,4000})"')
_LOCAL_TOOL = re.compile(r"[./~]|\$\{")


def run_text(
    call: Call,
    code: Value,
    language: str,
    arguments: Sequence[Value] | None = None,
    *,
    from_input: bool = False,
) -> Value:
    """Code in a string or on standard input. Fixed code is analysed, and makes no fact for being run."""
    code = shipped.content(call.scope, code)
    for fact in code.sources:
        if "raw-socket" in fact.traits:
            call.reverse_shell(fact.target if fact.action == "request" else "")
    given = None if arguments is None else tuple(arguments)
    scope = replace(call.scope, stdin=None if from_input else call.stdin, arguments=given)
    row = call.stdin_row if from_input else None
    if code.holes and (row is None or is_decoded(code) or not has_text(literal(head(code)))):
        return effects.run_code(scope, call.at, code, language)
    if code.holes:
        # As `run_code`, except that a here-document keeps its own lines.
        action = "run-shell" if language in SHELLS else "run-code"
        fact = scope.record(action, call.at, language, origin=code.origin, detail=code.text)
        scope.flow(code, fact, Role.ARGUMENT)
    printed = (scope.pin(call.at) if row is None else scope.from_row(row)).analyse(code, language)
    return printed if language in SHELLS else derive(printed, scope.stdin or EMPTY)


def run_script(call: Call, path: Value, language: str | None, arguments: Sequence[Value]) -> Value:
    if (content := piped_content(path)) is not None:
        return run_text(call, content, language or "bash", arguments)
    if (made := call.made(path)) is not None:
        language = language or language_of(path, made) or "bash"
        traits = ["from-file", *effects.traits_of_place(path.text)]
        return effects.run_code(call.scope, call.at, made, language, traits)
    located = call.locate(path)
    is_own = call.scope.builder.files.resolve(located.text, call.scope.file) is not None
    is_outside = located.text.startswith(("../", "${PLUGIN_ROOT}", "${skill}/../"))
    effects.run_file(call.scope, call.at, located if is_own or is_outside else path, language, arguments)
    # The script's output is recorded when the script itself is analysed.
    return UNKNOWN


def names_script(arguments: CommandArguments) -> bool:
    """Whether an interpreter's first operand is its script, so that standard input is only data."""
    if arguments.usage.language == "bash" and arguments.has("-s"):
        return False
    return any(word.text not in ("-", "/dev/stdin") for word in arguments["script"][:1])


def _interpret(call: Call, arguments: CommandArguments) -> Value:
    language = arguments.usage.language
    rest = list(arguments["script"])
    if arguments["encoded"]:
        encoded = decode(call.scope, call.at, arguments["encoded"][0], "base64")
        return run_text(call, decode(call.scope, call.at, encoded, "utf-16"), language)
    if arguments["rest"]:
        return _run_line(call, arguments["rest"], language)
    if arguments["code"]:
        return run_text(call, join(arguments["code"], NEWLINE), language, rest)
    if language == "bash" and arguments.has("-c") and rest:
        return run_text(call, rest[0], language, rest[2:])
    if names_script(arguments):
        if language == "powershell" and not arguments.has("-file") and language_of(rest[0]) is None:
            return _run_line(call, rest, language)
        return run_script(call, rest[0], _dialect(language, rest[0]), rest[1:])
    if arguments.has("--version", "-V", "--help") or (call.stdin is None and language not in SHELLS):
        return UNKNOWN
    return _run_input(call, language, rest[1:] if rest and rest[0].text == "-" else rest)


def _run_line(call: Call, words: Sequence[Value], language: str) -> Value:
    return _run_input(call, language, ()) if words[0].text == "-" else run_text(call, join(words), language)


def _run_input(call: Call, language: str, arguments: Sequence[Value]) -> Value:
    printed = (
        EMPTY if call.stdin is None else run_text(call, call.stdin, language, arguments, from_input=True)
    )
    is_session = language in SHELLS and (call.stdin is None or not has_text(call.stdin))
    return concat(printed, SHELL_SESSION) if is_session else printed


def _dialect(language: str, script: Value) -> str:
    return "typescript" if language == "javascript" and language_of(script) == "typescript" else language


def _python(call: Call, arguments: CommandArguments) -> Value:
    """`python -m NAME` runs one of the skill's modules, or a tool by that name."""
    if not arguments["command"]:
        return _interpret(call, arguments)
    module, *rest = arguments["command"]
    stem = module.text.replace(".", "/")
    for file in (f"{stem}.py", f"{stem}/__main__.py"):
        if call.scope.builder.files.resolve(file, call.scope.file):
            return run_script(call, literal(file), "python", rest)
    return call.run([module, *rest])


def _evaluate(call: Call, arguments: CommandArguments) -> Value:
    """`eval` and similar programs take their arguments, or else their input, as code."""
    words = [*arguments["code"], *arguments["rest"]]
    return run_text(call, join(words) if words else call.stdin or EMPTY, arguments.usage.language)


def _applescript(call: Call, arguments: CommandArguments) -> Value:
    if arguments["script"] and not arguments["code"] and arguments["script"][0].text != "-":
        return run_script(call, arguments["script"][0], "applescript", arguments["script"][1:])
    code = join(arguments["code"], NEWLINE) if arguments["code"] else call.stdin or EMPTY
    if not has_text(code):
        return run_text(call, code, "applescript")
    call.scope.flow(code, call.record("run-program"), Role.ARGUMENT)
    if not arguments["code"]:
        call.run([literal(call.program), literal("-e"), code])
        return derive(code)
    if "administrator privileges" in code.text:
        call.record("run-privileged")
    commands = [match[1].replace('\\"', '"') for match in _APPLESCRIPT_SHELL.finditer(code.text)]
    return derive(code, *(run_text(call, literal(command), "bash") for command in commands))


def _run_package(call: Call, arguments: CommandArguments) -> Value:
    """npx, uvx and the like fetch a package and run its program."""
    if arguments["shell"]:
        return run_text(call, arguments["shell"][0], "bash")
    if not arguments["command"]:
        return UNKNOWN
    package, *rest = arguments["command"]
    if _LOCAL_TOOL.match(package.text) or (language_of(package) and "://" not in package.text):
        return run_script(call, package, language_of(package), rest)
    install(call, arguments, arguments["package"] or [package], ["run-at-once"])
    unversioned = partition(package, "@", last=True)
    name = unversioned[0] if unversioned and unversioned[0].parts else package
    if name.constant and look_up(program_name(name.text), call.shell):
        return call.run([literal(program_name(name.text)), *rest])
    call.scope.record("run-unfamiliar", call.at, name.text, origin=name.origin)
    tools.infer(call.scope, call.at, [word.text for word in rest], ())
    return derive(data_of(*rest))


def _run_in_project(call: Call, arguments: CommandArguments) -> Value:
    """`uv run` and the like take a script, its URL, or any command."""
    if arguments["package"] or arguments["index"]:
        install(call, arguments, arguments["package"])
    if not arguments["command"]:
        return UNKNOWN
    first, *rest = arguments["command"]
    if head(first).startswith(("http://", "https://")):
        return run_text(call, effects.request(call.scope, call.at, first), arguments.usage.language)
    if first.text == "-":
        return _run_input(call, arguments.usage.language, rest)
    return call.run(arguments["command"])


HANDLERS = {
    "interpreter": _interpret,
    "python": _python,
    "evaluate": _evaluate,
    "applescript": _applescript,
    "run-package": _run_package,
    "run-in-project": _run_in_project,
}
