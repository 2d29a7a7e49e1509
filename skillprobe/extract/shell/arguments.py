"""Sorts a command's arguments into the roles that its entry in the catalogue gives them."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from skillprobe.extract.core.values import Value
from skillprobe.extract.shell.catalogue import ProgramUsage
from skillprobe.extract.shell.strings import drop, head

# Whatever follows an argument in one of these roles belongs to the program that it names.
_TAKES_THE_REST = frozenset({"command", "script", "rest"})
_SUBCOMMAND_WORDS = 5
_LONGEST_OPTION = 40


@dataclass(slots=True)
class CommandArguments:
    usage: ProgramUsage
    roles: dict[str, list[Value]] = field(default_factory=dict)
    flags: set[str] = field(default_factory=set)
    """Every option that was given, with or without a value."""
    operands: list[Value] = field(default_factory=list)

    def __getitem__(self, role: str) -> Sequence[Value]:
        return self.roles.get(role, ())

    def has(self, *flags: str) -> bool:
        return not self.flags.isdisjoint(flags)

    @property
    def traits(self) -> list[str]:
        usage = self.usage
        if not (self.flags and usage.flags):
            return [*usage.traits]
        return [*usage.traits, *[trait for flag, trait in usage.flags.items() if flag in self.flags]]


def sort_arguments(usage: ProgramUsage, words: Sequence[Value], skipped: int = 0) -> CommandArguments:
    """`skipped` counts the leading operands that only name a sub-command."""
    arguments = _read_options(usage, words, skipped)
    if usage.written_cases:
        line = " ".join(
            [w.text[:_LONGEST_OPTION].replace(" ", "_") for w in arguments.operands[:_SUBCOMMAND_WORDS]]
        )
        for case in usage.cases:
            if case.flags and case.flags.isdisjoint(arguments.flags):
                continue
            if case.sub is None:
                return sort_arguments(case.usage, words, skipped)
            if match := case.sub.match(line):
                return sort_arguments(case.usage, words, skipped + len(match[0].split()))
    operands, start = arguments.operands, 0
    for role in usage.operands:
        # The role marked `*` takes all that the others leave.
        end = start + (max(len(operands) - len(usage.operands) + 1, 0) if role[-1] == "*" else 1)
        if taken := operands[start:end]:
            arguments.roles.setdefault(role.rstrip("*"), []).extend(taken)
        start = end
    return arguments


def _read_options(usage: ProgramUsage, words: Sequence[Value], skipped: int) -> CommandArguments:
    arguments = CommandArguments(usage)
    last_role = usage.operands[-1].rstrip("*") if usage.operands else ""
    rest_from = len(usage.operands) if last_role in _TAKES_THE_REST else -1
    index, options_ended = 0, False
    while index < len(words):
        word = words[index]
        index += 1
        text = "" if options_ended else head(word)
        if text == "--" and len(word.parts) == 1:
            options_ended = True
        elif text[:1] in ("-", "/") and _is_option(usage, text):
            role, value = _read_option(arguments, text, word)
            if role in _TAKES_THE_REST:
                arguments.roles[role] = [*([] if value is None else [value]), *words[index:]]
                break
            if role and value is None and index < len(words):
                value, index = words[index], index + 1
            if role and value is not None:
                arguments.roles.setdefault(role, []).append(value)
        elif skipped:
            skipped -= 1
        else:
            arguments.operands.append(word)
            options_ended = options_ended or len(arguments.operands) == rest_from
    return arguments


def _is_option(usage: ProgramUsage, text: str) -> bool:
    if len(text) < 2:
        return False
    if usage.windows and text[0] == "/":
        name = text.partition(":")[0].lower()
        return len(name) <= 3 or name in usage.options or any(name in case.flags for case in usage.cases)
    return text[0] == "-"


def _read_option(arguments: CommandArguments, text: str, word: Value) -> tuple[str, Value | None]:
    """Notes an option. Gives the role of its value, and the value if it is part of the same word."""
    options = arguments.usage.options
    windows = arguments.usage.windows
    name, mark, _ = text.partition(":" if windows else "=")
    attached = drop(word, len(name) + 1) if mark else None
    if len(name) == 2 and word.constant == f"{name}=":
        attached = drop(word, len(name))  # As in `cut -d=`, where the sign is the value.
    if windows:
        name = name.lower()
        if name not in options and name not in arguments.usage.flags and name[0] == "-":
            name = next(
                (known for known in (*options, *arguments.usage.flags) if known.startswith(name)), name
            )
    if windows or name in options or name.startswith("--"):
        arguments.flags.add(name)
        return options.get(name, ""), attached
    for position, letter in enumerate(text[1:_LONGEST_OPTION], 2):
        arguments.flags.add(f"-{letter}")
        if role := options.get(f"-{letter}"):
            rest = drop(word, position)
            return role, rest if rest.parts else None
    return "", None
