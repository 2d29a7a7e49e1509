"""What the front ends share: dispatch by node type, literals, and the handling of broken syntax."""

import re
from collections.abc import Callable, Iterable, Sequence
from typing import ClassVar

from tree_sitter import Node as Tree

from skillprobe.extract.code import syntax as s
from skillprobe.extract.code.objects import NOTHING
from skillprobe.extract.core.decoding import unescape
from skillprobe.extract.core.scope import Point
from skillprobe.extract.core.values import UNKNOWN, Value, concat, literal

BLANK = s.Constant(NOTHING)
OPAQUE = s.Constant(UNKNOWN)
TRUE = s.Constant(True)
FALSE = s.Constant(False)
STAND_IN = "__hole{}__"

_STAND_IN = re.compile(r"__hole(\d{1,3})__")
_COMPARISONS = frozenset({"==", "===", "!=", "!==", "<", ">", "<=", ">=", "in", "instanceof", "=~"})
_ALTERNATIVES = frozenset({"or", "||", "??"})
_CONJUNCTIONS = frozenset({"and", "&&"})
_SHORTEST_REMARK = 24
_LONGEST_NUMBER = 20


def text_of(tree: Tree | None) -> str:
    return "" if tree is None else (tree.text or b"").decode("utf-8", "replace")


def string(text: str) -> s.Constant:
    return s.Constant(literal(text))


class FrontEnd:
    """Translates one syntax tree. A method `on_TYPE` handles nodes of that type."""

    ALIASES: ClassVar[dict[str, str]] = {}
    """For each handler, the further node types that it takes."""
    _handlers: ClassVar[dict[str, Callable[["FrontEnd", Tree], s.Node]]]

    def __init_subclass__(cls) -> None:
        cls._handlers = {name[3:]: getattr(cls, name) for name in dir(cls) if name.startswith("on_")}
        for handler, types in cls.ALIASES.items():
            cls._handlers |= dict.fromkeys(types.split(), getattr(cls, handler))

    def __init__(self, holes: Sequence[Value]) -> None:
        self.holes = holes
        self._names: dict[bytes | None, s.Name] = {}
        self.called_names: set[str] = set()
        self.remarks: list[tuple[Point, str]] = []
        self.unparsed: list[tuple[int, int]] = []

    def program(self, root: Tree) -> s.Program:
        body = []
        for tree in self.in_running_order(root.named_children):
            try:
                body.append(self.lower(tree))
            except RecursionError:
                self.unparsed.append(tree.byte_range)
        if root.is_error:
            self.unparsed.append(root.byte_range)
        return s.Program(body, root.descendant_count, self.called_names, self.remarks, self.unparsed)

    def in_running_order(self, trees: list[Tree]) -> list[Tree]:
        return trees

    def lower(self, tree: Tree | None) -> s.Node:
        if tree is None:
            return BLANK
        return self._handlers.get(tree.type, FrontEnd.mixture)(self, tree)

    def field(self, tree: Tree, name: str) -> s.Node:
        # `lower`, written out here and in `each`: most nodes pass through one of the two.
        if (child := tree.child_by_field_name(name)) is None:
            return BLANK
        return self._handlers.get(child.type, FrontEnd.mixture)(self, child)

    def optional(self, tree: Tree, name: str) -> s.Node | None:
        child = tree.child_by_field_name(name)
        return None if child is None else self.lower(child)

    def each(self, trees: Iterable[Tree]) -> list[s.Node]:
        lowered = []
        for tree in trees:
            node = self._handlers.get(tree.type, FrontEnd.mixture)(self, tree)
            if node is not BLANK or not tree.is_extra:
                lowered.append(node)
        return lowered

    def mixture(self, tree: Tree) -> s.Node:
        parts = self.each(tree.named_children)
        return s.Mixture(parts) if parts else OPAQUE

    def block(self, tree: Tree) -> s.Node:
        children = tree.named_children
        steps = self.each(self.in_running_order(children) if len(children) > 1 else children)
        return steps[0] if len(steps) == 1 else s.Block(steps)

    def branch(self, tree: Tree) -> s.Node:
        """Code that may or may not run."""
        return s.If(None, self.block(tree))

    def on_try_statement(self, tree: Tree) -> s.Node:
        body = self.block(tree)
        handlers = [child for child in tree.named_children if child.type in ("except_clause", "catch_clause")]
        steps = [step for handler in handlers for step in handler.children[-1].named_children]
        silent = handlers and all(step.type in ("pass_statement", "comment") for step in steps)
        return s.Silenced(body) if silent else body

    def first(self, tree: Tree) -> s.Node:
        return next(iter(self.each(tree.named_children[:1])), None) or self.block(tree)

    def name(self, tree: Tree) -> s.Node:
        return s.Name(text_of(tree))

    def identifier(self, tree: Tree) -> s.Node:
        """One node for all uses of a name."""
        written = tree.text
        if (name := self._names.get(written)) is None:
            name = self._names[written] = s.Name(self.spelled(text_of(tree)))
        return name

    def spelled(self, name: str) -> str:
        """The name that the language takes a written one for."""
        return name

    def items(self, tree: Tree) -> s.Node:
        return s.ListOf(self.each(tree.named_children))

    def spread(self, tree: Tree) -> s.Node:
        return s.Spread(self.block(tree))

    def result(self, tree: Tree) -> s.Node:
        return s.Exit(self.block(tree))

    def jump(self, tree: Tree) -> s.Node:
        return s.Block([self.block(tree), s.Exit()])

    def blank(self, _tree: Tree) -> s.Node:
        return BLANK

    def on_true(self, _tree: Tree) -> s.Node:
        return TRUE

    def on_false(self, _tree: Tree) -> s.Node:
        return FALSE

    def number(self, tree: Tree) -> s.Node:
        try:
            return s.Constant(int(text_of(tree)[:_LONGEST_NUMBER], 0))
        except ValueError:
            return OPAQUE

    def on_comment(self, tree: Tree) -> s.Node:
        if tree.end_byte - tree.start_byte >= _SHORTEST_REMARK:
            self.remarks.append((tree.start_point, text_of(tree)))
        return BLANK

    def on_ERROR(self, tree: Tree) -> s.Node:
        self.unparsed.append(tree.byte_range)
        return self.block(tree)

    def text(self, raw: str, *, escaped: bool = True) -> s.Constant:
        """A string's content, with the data of the enclosing code put back in place of its stand-ins."""
        text = unescape(raw) if escaped else raw
        if not self.holes:
            return s.Constant(literal(text))
        pieces = _STAND_IN.split(text)
        values = [self.holes[int(p) % len(self.holes)] if n % 2 else literal(p) for n, p in enumerate(pieces)]
        return s.Constant(concat(*values))

    def template(self, parts: Sequence[s.Node]) -> s.Node:
        return parts[0] if len(parts) == 1 and isinstance(parts[0], s.Constant) else s.Template(parts)

    def call(
        self,
        callee: s.Node,
        arguments: Sequence[s.Node],
        tree: Tree,
        keywords: Sequence[tuple[str | None, s.Node]] = (),
    ) -> s.Node:
        if isinstance(callee, (s.Name, s.Member)):
            self.called_names.add(callee.name)
        return s.Call(callee, arguments, tree.start_point, keywords)

    def binary(self, tree: Tree) -> s.Node:
        operator = _operator(tree)
        if operator in _COMPARISONS:
            return s.Comparison(operator, self.field(tree, "left"), self.field(tree, "right"))
        if operator in _ALTERNATIVES:
            return s.Either([self.field(tree, "left"), self.field(tree, "right")])
        if operator in _CONJUNCTIONS:
            return s.Block([self.field(tree, "left"), self.field(tree, "right")])
        # A loop, because generated code chains thousands of terms.
        steps, kind = [], tree.type
        while True:
            steps.append((operator, self.field(tree, "right")))
            left = tree.child_by_field_name("left")
            if left is None or left.type != kind or _operator(left) != operator:
                return s.Operation(self.lower(left), steps[::-1], tree.start_point)
            tree = left

    def unary(self, tree: Tree) -> s.Node:
        operand, sign = self.block(tree), tree.children[0].type
        if sign in ("!", "not"):
            return s.Not(operand)
        if sign == "-":
            return s.Operation(FALSE, [("-", operand)])
        return s.Block([operand, OPAQUE]) if sign in ("typeof", "void", "delete") else operand

    def update(self, tree: Tree) -> s.Node:
        """`a += b`"""
        target, value = self.field(tree, "left"), self.field(tree, "right")
        operator = _operator(tree).removesuffix("=")
        both = (
            s.Either([target, value])
            if operator in _ALTERNATIVES
            else s.Operation(target, [(operator, value)])
        )
        return s.Assign(target, both, declares=False)

    def conditional(self, tree: Tree) -> s.Node:
        test = self.field(tree, "condition")
        return s.If(test, self.field(tree, "consequence"), self.optional(tree, "alternative"))


def _operator(tree: Tree) -> str:
    operator = tree.child_by_field_name("operator")
    return "" if operator is None else operator.type
