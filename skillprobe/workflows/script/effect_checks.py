"""Safeguards 7 to 11: what a script may change, run and print."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise
from typing import Any

from tree_sitter import Node

from skillprobe import knowledge
from skillprobe.extract.classify import paths
from skillprobe.extract.classify.services import is_secret_name
from skillprobe.extract.shell.bash.words import SUBSTITUTIONS, VARIABLES
from skillprobe.support.patterns import PatternSet, compile_pattern
from skillprobe.workflows.script import words as w
from skillprobe.workflows.script.commands import Command, operands_of, program_of, unwrapped
from skillprobe.workflows.script.dry_run import Reachability
from skillprobe.workflows.script.index import ScriptIndex
from skillprobe.workflows.script.style_checks import Faults, options_set

_SPARED = {"all": slice(None), "first": slice(1), "last": slice(-1, None)}
_OUTPUT_OPTION = re.compile(r"-[a-zA-Z]*[oO]|--output(-document)?")
_STREAM = re.compile(r"/dev/(null|std(out|err)|tty|fd/\d+)|\d+|-")
_PRINTERS = ("echo", "printf", "cat", "tee", "logger", "head", "tail", "less", "more", "base64", "xxd")
_FILTERS = ("sort", "uniq", "grep", "sed", "awk", "cut", "tr", "column", "nl", "xargs")
_LISTING = re.compile(r"(export|declare|typeset)( +-[px]+)*")
_HIDES_VALUE = re.compile(r"\$\{#|\$\{\w+:?\+")


@cache
def _destructive() -> PatternSet[dict[str, Any]]:
    return PatternSet(
        ((entry["pattern"], entry) for entry in knowledge.load("script/destructive")), ignore_case=False
    )


def dry_by_default(script: ScriptIndex, any_run: Reachability, dry: Reachability) -> Faults:
    if not any_run.reads_apply:
        yield None, "No branch handles --apply."
        return
    gated = {program_of(words) for words in any_run.commands if words not in dry.commands}
    if dry.known or gated - {"shift", ":", "true", "echo", "printf"}:
        return
    switch = next(
        (n for n in script.of_type("variable_assignment") if n in any_run.reached - dry.reached), None
    )
    if switch is None:
        yield None, "--apply changes nothing."
    else:
        yield (
            switch,
            "Give this variable a fixed, different value at the start, and let only --apply change it.",
        )


def guarded_changes(script: ScriptIndex, dry: Reachability) -> Faults:
    for words, node in dry.commands.items():
        if _destroys(script, dry, words):
            yield node, "This runs without --apply."
    for node in dry.reached:
        for _, operator, path in script.file_redirects(node):
            if operator in (">", ">|", "&>") and not _is_own(script, path):
                yield path, "This overwrites a file without --apply."


def _destroys(script: ScriptIndex, dry: Reachability, words: Sequence[Node]) -> bool:
    program = program_of(words, lambda node: dry.known.get(script.variable(node)))
    if program == "find":
        words = _without_wrappers_in_actions(words)
    line = " ".join([program, *map(w.spell, words[1:])]).replace("\n", " ")
    for entry in _destructive().matches(line):
        if "unless" in entry and compile_pattern(entry["unless"], ignore_case=False).search(line):
            continue
        changed = _changed_by(words, entry.get("spares"))
        if not (changed and all(_is_own(script, path) for path in changed)):
            return True
    return False


def _without_wrappers_in_actions(words: Sequence[Node]) -> Sequence[Node]:
    for position in reversed(range(len(words))):
        if w.spell(words[position]) in ("-exec", "-execdir", "-ok", "-okdir"):
            words = [*words[: position + 1], *unwrapped(words[position + 1 :])]
    return words


def _changed_by(words: Sequence[Node], which: str | None) -> Sequence[Node]:
    if which == "output":
        return [path for option, path in pairwise(words) if _OUTPUT_OPTION.fullmatch(w.spell(option))]
    return operands_of(words)[_SPARED[which]] if which else []


def _is_own(script: ScriptIndex, path: Node) -> bool:
    """Whether writing here touches nothing of the user's."""
    return (
        path.type == "process_substitution"
        or bool(_STREAM.fullmatch(w.spell(path)))
        or script.is_temporary(path)
    )


def no_piped_download(script: ScriptIndex) -> Faults:
    for command in script.commands.values():
        fed = [*command.code, *(_input_of(script, command.node) if command.runs_input else ())]
        if any(_downloads(script, node) for node in fed):
            yield command.node, "Download to a file, check its checksum, and only then run it."


def _input_of(script: ScriptIndex, command: Node) -> Iterator[Node]:
    """The earlier stages of the pipelines that it is in, and all their redirections."""
    for node in (command, *w.ancestors(command)):
        earlier = script.upstream(node)
        yield from earlier
        yield from (redirect for stage in (*earlier, node) for redirect in script.redirects.get(stage, ()))


def _downloads(script: ScriptIndex, node: Node) -> bool:
    made_from = [part for part in script.sources(node) if part is not None and part.type == "command"]
    return any(c.downloads for part in made_from for c in script.commands_under(part))


def no_outside_eval(script: ScriptIndex) -> Faults:
    for command in script.commands.values():
        if not command.is_shell and command.program not in ("eval", "su"):
            continue
        # getopt quotes what it prints, and eval is its documented use.
        if command.arguments[:2] == ["set", "--"] and script.running("getopt"):
            continue
        code = list(command.shell_code)
        if command.runs_input:
            code += [node for node in _input_of(script, command.node) if not _downloads(script, node)]
        parts = (part for word in code for part in script.sources(word))
        if any(part is None or part.type == "command_substitution" for part in parts):
            yield command.node, "Text from outside the script is run as code; use an array or a case instead."


def no_secret_printed(script: ScriptIndex) -> Faults:
    for command in script.running("set"):
        if options_set(command).get("xtrace"):
            yield command.node, "Tracing prints every value, secrets too."
    for node in script.of_type("declaration_command"):
        names = [w.text(child) for child in node.named_children if child.type == "variable_name"]
        named = " -p" in w.text(node) and any(map(is_secret_name, names))
        if (named or _LISTING.fullmatch(w.text(node))) and _is_shown(script, node):
            yield node, "This prints variables that may hold secrets."
    for command in script.commands.values():
        if _lists_environment(command) and _is_shown(script, command.node):
            yield command.node, "This prints the environment."
        elif (
            command.program in (*_PRINTERS, "printenv")
            and (secret := _secret_in(script, command)) is not None
            and _is_shown(script, command.node)
        ):
            yield secret, f"This secret is printed on line {w.line_of(command.node)}."


def _lists_environment(command: Command) -> bool:
    if command.program == "set":
        return not command.arguments
    return command.program in ("env", "printenv") and all(re.match(r"-|\w+=", a) for a in command.arguments)


def _secret_in(script: ScriptIndex, command: Command) -> Node | None:
    def hides(node: Node) -> bool:
        # A program's output is not taken to hold its secret arguments, unless it only prints them.
        inner = script.commands.get(node)
        if inner is not None:
            return inner.program not in (*_PRINTERS, "printenv", "env")
        return node.type == "expansion" and bool(_HIDES_VALUE.match(w.text(node).strip()))

    if command.program == "printf" and command.arguments[:1] == ["-v"]:
        return None
    given = [command.node, *(r for r in script.redirects[command.node] if r.type != "file_redirect")]
    for part in filter(None, (part for node in given for part in script.sources(node, hides))):
        if part.type in VARIABLES and _is_secret(w.variable_name(part)):
            return part
        if part in script.commands and _reads_secret(script.commands[part]):
            return part
    return None


def _is_secret(name: str) -> bool:
    """A variable named just `key` is usually a loop's, and a masked value is safe to print."""
    return is_secret_name(name) and not re.fullmatch(r"keys?|(?i:.*(mask|redact).*)", name)


def _reads_secret(command: Command) -> bool:
    if command.program in ("env", "printenv"):
        return _lists_environment(command) or any(map(is_secret_name, command.arguments))
    files = [] if command.program in ("echo", "printf", "tee", "logger") else operands_of(command.words)
    names = (paths.normalise(re.sub("[\"']", "", w.text(file))) for file in files)
    return any(paths.classify(name).read_as == "read-secret" for name in names if not name.startswith("$"))


def _is_shown(script: ScriptIndex, node: Node, callers: frozenset[str] = frozenset()) -> bool:
    """Whether what a command prints reaches the terminal or a log, rather than a variable or a program."""
    for step in (node, *w.ancestors(node)):
        for descriptor, operator, path in script.file_redirects(step):
            if w.text(descriptor) in ("", "1") and ">" in operator:
                if operator == ">&" or re.match(r"/dev/(std|tty)", w.spell(path)):
                    return True
                return "log" in w.text(path).lower() and not script.is_temporary(path)
        if step.type in SUBSTITUTIONS:
            return False
        if later := script.downstream(step):
            if not all(_passes_on(next(script.commands_under(stage), None)) for stage in later):
                return False
            return _is_shown(script, later[-1], callers)
    function = script.owner(node)
    if function in callers or not script.calls.get(function):
        return function not in callers
    return any(_is_shown(script, call.node, callers | {function}) for call in script.calls[function])


def _passes_on(command: Command | None) -> bool:
    if command is None or command.program == "read":
        return True
    quiet = command.program == "grep" and any(re.match(r"-[a-zA-Z]*[qc]", a) for a in command.arguments)
    return command.program in (*_PRINTERS, *_FILTERS) and not quiet
