"""Safeguards 1 to 6: how a script is set up and written."""

import re
from collections.abc import Iterator

from tree_sitter import Node

from skillprobe.extract.core.decoding import unescape
from skillprobe.extract.shell.bash.words import SUBSTITUTIONS, VARIABLES
from skillprobe.workflows.script import conditions
from skillprobe.workflows.script import words as w
from skillprobe.workflows.script.commands import Command
from skillprobe.workflows.script.dry_run import Reachability
from skillprobe.workflows.script.index import ScriptIndex

Faults = Iterator[tuple[Node | None, str]]

_STRICT = ("errexit", "nounset", "pipefail")
_LETTERS = {"e": "errexit", "u": "nounset", "x": "xtrace"}
_SIGNALS = {"0": "EXIT", "2": "INT", "15": "TERM"}
# Here bash does not split words, or what it expands is always a number.
_UNSPLIT = ("string", "heredoc_body", "herestring_redirect", "arithmetic_expansion", "subscript", "expansion")
_UNSPLIT_PARENTS = ("variable_assignment", "case_statement", "case_item", "c_style_for_statement")
_NUMBER = re.compile(r"\$[#?$!]|\$\{[#?$!]\}|\$\{#.+\}|\$\{PIPESTATUS\[\d+\]\}")
_KEEPS_ARRAY_WHOLE = re.compile(r'\$\{\w+(\[@\])?:?\+.*".*"\}', re.DOTALL)
_TEMPORARY = re.compile(
    r"^(of=|--[\w-]+=)?((/var|/private)?/tmp|/dev/shm|\$\{?(TMPDIR|TMP|TEMP)\b[^/]*(/tmp/?\})?)/+[^/]"
    r"|[./_-](\$\$|\$\{?RANDOM\b)[^ ]*$|\.(tmp|temp)$"
)
_ONLY_LOOKS = (
    "mktemp echo printf find ls rm rmdir cat du df stat test cd grep wc head tail source . trap eval"
)


def options_set(command: Command) -> dict[str, bool]:
    """The options that a `set` command turns on and off."""
    options, arguments = {}, iter(command.arguments)
    for argument in arguments:
        if argument == "--" or argument[:1] not in ("-", "+"):
            break
        for letter in argument[1:]:
            options[next(arguments, "") if letter == "o" else _LETTERS.get(letter, letter)] = (
                argument[0] == "-"
            )
    return options


def strict_mode(script: ScriptIndex) -> Faults:
    options: dict[str, bool] = {}
    opening = w.statements(script.root)
    for node in opening:
        if node not in script.commands or script.commands[node].program != "set":
            break
        options |= options_set(script.commands[node])
    if lacking := [option for option in _STRICT if not options.get(option)]:
        yield opening[0] if opening else None, f"Start with set -euo pipefail: {', '.join(lacking)} not set."
        return
    last = {option: (on, c.node) for c in script.running("set") for option, on in options_set(c).items()}
    for option in _STRICT:
        if not last[option][0] and not any(node.type == "subshell" for node in w.ancestors(last[option][1])):
            yield last[option][1], f"{option} is turned off and never on again."


def safe_separators(script: ScriptIndex) -> Faults:
    lasting = [
        node
        for node in script.of_type("variable_assignment")
        if w.variable_name(node) == "IFS"
        and all(above.type in ("program", "declaration_command") for above in w.ancestors(node))
    ]
    values = [(node, _separators(script, node.child_by_field_name("value"))) for node in lasting]
    if not any(set(value) == {"\n", "\t"} for _, value in values):
        yield lasting[0] if lasting else None, "Set IFS=$'\\n\\t' at the top."
    elif w.HOLE not in values[-1][1] and set(values[-1][1]) != {"\n", "\t"}:
        yield values[-1][0], "IFS is changed for the rest of the script; change it for one command only."


def _separators(script: ScriptIndex, value: Node | None) -> str:
    printed = next(script.commands_under(value), None) if value is not None else None
    if printed is not None and printed.program == "printf" and len(printed.arguments) == 1:
        return unescape(printed.arguments[0]).rstrip("\n")
    return w.spell(value)


def quoted_expansions(script: ScriptIndex) -> Faults:
    # In code within double quotes, the outer shell does the expanding, and there it is quoted.
    roots = [
        root
        for node, root in script.embedded.items()
        if script.commands[node].shell_code[0].type == "raw_string"
    ]
    for node in (node for root in (script.root, *roots) for node in w.walk(root)):
        if node.type not in (*VARIABLES, "command_substitution"):
            continue
        written = w.text(node).strip()
        if _is_split(node) and not _NUMBER.fullmatch(written) and not _KEEPS_ARRAY_WHOLE.fullmatch(written):
            yield node, "Put the expansion in double quotes."


def _is_split(node: Node) -> bool:
    holder = next(a for a in w.ancestors(node) if not a.type.endswith(("concatenation", "_expression")))
    if holder.type in ("test_command", "compound_statement"):
        return holder.children[0].type == "["
    return holder.type not in (*_UNSPLIT, *_UNSPLIT_PARENTS, "translated_string")


def temporary_files(script: ScriptIndex) -> Faults:
    for command in script.running("mktemp"):
        if any(re.fullmatch(r"-[a-z]*u[a-z]*|--dry-run", argument) for argument in command.arguments):
            yield command.node, "mktemp -u only picks a name; let mktemp make the file."
    paths = [r.path for node in script.redirects for r in script.file_redirects(node) if ">" in r.operator]
    for command in script.commands.values():
        if command.program not in (*_ONLY_LOOKS.split(), *script.functions):
            paths += command.words[1:]
    for path in (path for path in paths if not script.is_temporary(path)):
        for word in filter(None, script.beginnings(path)):
            name = re.sub("[\"']", "", w.text(word))
            pattern_or_address = "*" in name or "://" in name
            if (
                w.leading(word).type not in SUBSTITUTIONS
                and not pattern_or_address
                and _TEMPORARY.search(name)
            ):
                yield word, "Others can guess this temporary name; get it from mktemp."


def cleanup_trap(script: ScriptIndex, run: Reachability) -> Faults:
    handlers: dict[str, list[Command]] = {}
    for trap in script.running("trap"):
        action, *signals = [argument for argument in trap.arguments if argument != "--"] or [""]
        if trap.node not in run.reached or action in ("-p", "-l"):
            continue
        if not signals:
            action, signals = "-", [action]
        for signal in signals:
            name = signal.upper().removeprefix("SIG")
            name = _SIGNALS.get(name, name)
            if action not in ("", "-"):
                handlers.setdefault(name, []).append(trap)
            elif not _is_in_handler(script, trap):
                handlers.pop(name, None)
    if lacking := [signal for signal in _SIGNALS.values() if signal not in handlers]:
        some = next((traps[0].node for traps in handlers.values()), None)
        yield some, f"No trap handles {', '.join(lacking)}."
    if "EXIT" not in handlers:
        return
    last = handlers["EXIT"][-1]
    steps = {
        c.program for trap in handlers["EXIT"] for c in script.commands_under(script.embedded[trap.node])
    }
    action = next(argument for argument in last.arguments if argument != "--")
    if action.isidentifier() and action not in (*script.functions, "exit", "true"):
        yield last.node, "The trap calls a function that is not defined."
    elif script.running("mktemp") and steps.isdisjoint(("rm", "rmdir", "unlink", "shred", "find", "mv")):
        yield last.node, "The trap on EXIT does not remove what mktemp made."


def _is_in_handler(script: ScriptIndex, command: Command) -> bool:
    """A handler may take its own trap away, so that it does not run twice."""
    bodies = (script.embedded[trap.node] for trap in script.running("trap") if trap.node in script.embedded)
    return any(inner.node == command.node for body in bodies for inner in script.commands_under(body))


def has_help(script: ScriptIndex, run: Reachability) -> Faults:
    for node in script.of_type("case_item", "test_command", "command"):
        if node.type == "case_item":
            words = [w.spell(pattern) for pattern in node.children_by_field_name("value")]
            words += ["--help"] if "help" in words and script.running("getopts") else []
        elif node.type == "test_command":
            words = conditions.test_words(node, lambda _: None)
        else:
            words = script.commands[node].arguments if script.commands[node].program == "test" else []
        if node in run.reached and any(re.search(r"--help\b", word) for word in words):
            return
    yield None, "No branch handles --help."
