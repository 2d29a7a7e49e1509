"""Follows a script's control flow to find what can run when --apply is not given."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Flag, auto
from fnmatch import fnmatchcase

from tree_sitter import Node

from skillprobe.extract.shell.bash.words import VARIABLES
from skillprobe.workflows.script import conditions
from skillprobe.workflows.script import words as w
from skillprobe.workflows.script.commands import program_of, unwrapped
from skillprobe.workflows.script.index import ScriptIndex, Variable

_MOST_PASSES = 6
_MOST_ARGUMENTS = 64


class Ends(Flag):
    """The ways in which a statement may end. With none of them, the script has exited."""

    TRUE = auto()
    FALSE = auto()
    RETURNS_TRUE = auto()
    RETURNS_FALSE = auto()
    JUMPS = auto()


_EXITS = Ends(0)
_GOES_ON = Ends.TRUE | Ends.FALSE
_RETURNS = Ends.RETURNS_TRUE | Ends.RETURNS_FALSE
_TRUTHS = {True: Ends.TRUE, False: Ends.FALSE, None: _GOES_ON}
_BUILTINS = {"true": Ends.TRUE, ":": Ends.TRUE, "false": Ends.FALSE, "exit": _EXITS}
_BUILTINS |= {"break": Ends.JUMPS, "continue": Ends.JUMPS}


@dataclass(frozen=True)
class _Frame:
    arguments: tuple[Node, ...] | None = None
    """The running function's, or None for the script's own."""
    certain: bool = True
    """Whether every run that gets past this point has come through it."""

    def maybe(self, certain: bool = False) -> "_Frame":
        return replace(self, certain=self.certain and certain)


class Reachability:
    """An over-approximation of what the script can reach, given some variables' values."""

    def __init__(self, script: ScriptIndex, known: Mapping[Variable, str], *, dry: bool) -> None:
        self.script, self.known, self._dry = script, known, dry
        self.reached: set[Node] = set()
        self.commands: dict[tuple[Node, ...], Node] = {}
        """The words of each program that is started, with the statement that starts it."""
        self.assigned: defaultdict[Variable, set[str]] = defaultdict(set)
        self.defaulted: set[Variable] = set()
        """Variables that are set whatever the arguments are."""
        self.reads_apply = False
        self._calls: dict[tuple[str, _Frame], Ends] = {}
        self._run(script.root, _Frame())

    def _lookup(self, frame: _Frame) -> w.Lookup:
        def value(node: Node) -> str | None:
            name, arguments = w.variable_name(node), frame.arguments or ()
            if name.isdigit() and 0 < int(name) <= len(arguments):
                shifted = self.script.shifts(self.script.owner(node))
                spelt = w.spell(arguments[int(name) - 1], self._lookup(_Frame()))
                return None if shifted or w.HOLE in spelt else spelt
            return self.known.get(self.script.variable(node))

        return value

    def _run(self, node: Node, frame: _Frame) -> Ends:
        self.reached.add(node)
        children = w.statements(node)
        match node.type:
            case "function_definition":
                return Ends.TRUE
            case "compound_statement" if node.children[0].type == "((":
                self._each(children, frame)
                value = conditions.arithmetic_value(children[-1], self._lookup(frame)) if children else None
                return _TRUTHS[None if value is None else value != 0]
            case "program" | "compound_statement" | "do_group" | "else_clause":
                return self._sequence(children, frame)
            case "subshell" | "command_substitution" | "process_substitution":
                ends = self._sequence(children, frame.maybe())
                return ends if ends in (Ends.TRUE, Ends.FALSE) and not self._exits(node) else _GOES_ON
            case "list" if len(children) == 2:
                first = self._run(children[0], frame)
                onward = Ends.TRUE if any(child.type == "&&" for child in node.children) else Ends.FALSE
                rest = self._run(children[1], frame.maybe(first == onward)) if first & onward else _EXITS
                return first & ~onward | rest
            case "negated_command":
                ends = self._run(children[0], frame)
                swapped = [_GOES_ON & ~end for end in ends & _GOES_ON]
                return ends & ~_GOES_ON | Ends(sum(end.value for end in swapped))
            case "redirected_statement":
                self._each(children[1:], frame)
                return self._run(children[0], frame)
            case "if_statement":
                return self._if(
                    node, [c for c in children if c.type in ("elif_clause", "else_clause")], frame
                )
            case "case_statement":
                return self._case(node, frame)
            case "while_statement" | "for_statement" | "c_style_for_statement":
                return self._loop(node, frame)
        self._each(children, frame.maybe(node.type != "pipeline"))
        return self._simple(node, frame)

    def _each(self, nodes: Sequence[Node], frame: _Frame) -> None:
        for node in nodes:
            self._run(node, frame)

    def _exits(self, subshell: Node) -> bool:
        return any(command.program == "exit" for command in self.script.commands_under(subshell))

    def _sequence(self, nodes: Sequence[Node], frame: _Frame) -> Ends:
        ends, left = Ends.TRUE, _EXITS
        for node in nodes:
            ends = self._run(node, frame.maybe(not left))
            left |= ends & ~_GOES_ON
            if not ends & _GOES_ON:
                break
        return ends | left

    def _if(self, clause: Node, later: Sequence[Node], frame: _Frame) -> Ends:
        if clause.type == "else_clause":
            return self._run(clause, frame)
        then = next((child.start_byte for child in clause.children if child.type == "then"), clause.end_byte)
        own = [child for child in w.statements(clause) if child not in later]
        test = self._sequence([child for child in own if child.start_byte < then], frame)
        ends, branch = test & ~_GOES_ON, frame.maybe(test & _GOES_ON != _GOES_ON)
        if test & Ends.TRUE:
            ends |= self._sequence([child for child in own if child.start_byte > then], branch)
        if test & Ends.FALSE:
            ends |= self._if(later[0], later[1:], branch) if later else Ends.TRUE
        return ends

    def _case(self, node: Node, frame: _Frame) -> Ends:
        subject = node.child_by_field_name("value")
        self._each([subject] if subject else [], frame)
        value = w.spell(subject, self._lookup(frame))
        ends, falls_in, only = _EXITS, False, True
        for item in (child for child in node.named_children if child.type == "case_item"):
            patterns = item.children_by_field_name("value")
            matches = self._matches(value, [w.spell(pattern) for pattern in patterns], subject)
            if matches is False and not falls_in:
                continue
            self.reached.add(item)
            only = only and bool(matches)
            ends |= self._sequence([c for c in w.statements(item) if c not in patterns], frame.maybe(only))
            ending = item.children[-1].type
            falls_in = ending == ";&"
            if matches and ending not in (";&", ";;&"):
                return ends
        return ends | Ends.TRUE

    def _matches(self, value: str, patterns: list[str], subject: Node | None) -> conditions.Truth:
        if w.HOLE not in value and not any(w.HOLE in pattern or "(" in pattern for pattern in patterns):
            return any(fnmatchcase(value, pattern) for pattern in patterns)
        if "*" in patterns:
            return True
        by_getopts = "apply" in patterns and "OPTARG" in w.text(subject)
        if by_getopts or any(map(conditions.is_apply, patterns)):
            self.reads_apply = True
            return False if self._dry and "" not in patterns else None
        return None

    def _loop(self, node: Node, frame: _Frame) -> Ends:
        body = node.child_by_field_name("body")
        test = self._sequence([child for child in w.statements(node) if child != body], frame.maybe())
        entered = {"while": Ends.TRUE, "until": Ends.FALSE}.get(node.children[0].type, _GOES_ON)
        ends = self._run(body, frame.maybe()) if body is not None and test & entered else _EXITS
        return _GOES_ON | (ends | test) & _RETURNS

    def _simple(self, node: Node, frame: _Frame) -> Ends:
        lookup = self._lookup(frame)
        if node.type == "test_command":
            return self._test(conditions.test_words(node, lookup))
        if node.type == "variable_assignment":
            appends = any(child.type == "+=" for child in node.children)
            self._assign(
                node, w.HOLE if appends else w.spell(node.child_by_field_name("value"), lookup), frame
            )
        elif node.type == "variable_name" and node.parent and node.parent.type == "declaration_command":
            if w.text(node.parent).startswith("local"):
                self._assign(node, "", frame)
        elif node.type == "command":
            if node in self.script.embedded:
                self._run(self.script.embedded[node], frame.maybe())
            return self._start(node, self.script.commands[node].words, frame)
        return _GOES_ON

    def _assign(self, node: Node, value: str, frame: _Frame) -> None:
        variable = self.script.variable(node)
        self.assigned[variable].add(value)
        # A local can't be read unless its function runs, however uncertain that is.
        at_top = node.parent is not None and node.parent.type == "declaration_command" and bool(variable[0])
        if frame.certain or at_top:
            self.defaulted.add(variable)

    def _test(self, words: list[str]) -> Ends:
        if any(map(conditions.is_apply, words)):
            self.reads_apply = True
            if not self._dry:
                return _GOES_ON
        return _TRUTHS[conditions.test_truth(words)]

    def _start(self, node: Node, words: Sequence[Node], frame: _Frame) -> Ends:
        lookup = self._lookup(frame)
        program = program_of(words, lookup)
        if program.startswith(w.HOLE) or (w.HOLE in program and " " not in program):
            self._start_unknown(node, words, frame)
        elif program in self.script.functions:
            arguments = [argument for word in words[1:] for argument in _forwarded(word, frame) or [word]]
            return self._call(program, replace(frame, arguments=tuple(arguments[:_MOST_ARGUMENTS])))
        elif program == "test":
            return self._test([w.spell(word, lookup) for word in words[1:]])
        elif program == "return":
            status = w.spell(words[1], lookup) if len(words) > 1 else w.HOLE
            return (
                _RETURNS if w.HOLE in status else Ends.RETURNS_TRUE if status == "0" else Ends.RETURNS_FALSE
            )
        elif words:
            self.commands[tuple(words)] = node
        return _BUILTINS.get(program, _GOES_ON)

    def _start_unknown(self, node: Node, words: Sequence[Node], frame: _Frame) -> None:
        """A command whose name is in a variable or an argument: each thing that it may be."""
        if passed := _forwarded(words[0], frame):
            shifted = self.script.shifts(self.script.owner(node))
            for start in range(len(passed) if shifted else 1):
                self._start(passed[start], unwrapped([*passed[start:], *words[1:]]), _Frame(certain=False))
            return
        names: list[Sequence[Node] | None] = [None]
        if w.leading(words[0]).type in VARIABLES and w.spell(words[0]) == w.HOLE:
            names = [_as_words(value) for value in self.script.values(w.leading(words[0]))]
        for name in names:
            if name and w.HOLE not in program_of(name):
                self._start(node, unwrapped([*name, *words[1:]]), frame.maybe())
                continue
            self.commands[tuple(words)] = node
            for function in self.script.functions:
                if fnmatchcase(function, program_of(words).replace(w.HOLE, "*")):
                    self._call(function, _Frame((), certain=False))

    def _call(self, function: str, frame: _Frame) -> Ends:
        if (function, frame) not in self._calls:
            self._calls[function, frame] = _GOES_ON
            body = self.script.functions[function].child_by_field_name("body")
            ends = self._run(body, frame) if body is not None else _GOES_ON
            returned = [_TRUTHS[end is Ends.RETURNS_TRUE] for end in ends & _RETURNS]
            self._calls[function, frame] = ends & _GOES_ON | Ends(sum(end.value for end in returned))
        return self._calls[function, frame]


def _forwarded(word: Node, frame: _Frame) -> Sequence[Node]:
    """The function's arguments, if the word is all of them."""
    first = w.leading(word)
    whole = first.type in VARIABLES and w.variable_name(first) in ("@", "*")
    return frame.arguments or () if whole else ()


def _as_words(value: Node | None) -> Sequence[Node] | None:
    return None if value is None else w.statements(value) if value.type == "array" else [value]


def follow(script: ScriptIndex) -> tuple[Reachability, Reachability]:
    """A run with any arguments, and one without --apply, which knows the variables that the flag sets."""
    any_run = Reachability(script, {}, dry=False)
    dry = Reachability(script, {}, dry=True)
    for _ in range(_MOST_PASSES):
        switches = {
            variable: min(values)
            for variable, values in dry.assigned.items()
            if len(values) == 1
            and w.HOLE not in min(values)
            and variable in dry.defaulted
            and any_run.assigned[variable] != values
            and None not in script.bindings.get(variable, ())
        }
        if switches == dry.known:
            break
        dry = Reachability(script, switches, dry=True)
    return any_run, dry
