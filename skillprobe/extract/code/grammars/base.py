"""What the front ends share: dispatch by node type, literals, and the handling of broken syntax."""

import re
from collections.abc import Callable, Iterable, Sequence
from typing import ClassVar

from tree_sitter import Node as Tree

from skillprobe.extract.code import ir
from skillprobe.extract.code.objects import NOTHING
from skillprobe.extract.core.decoding import unescape
from skillprobe.extract.core.scope import Point
from skillprobe.extract.core.values import UNKNOWN, Value, concat, literal

BLANK = ir.Constant(NOTHING)
OPAQUE = ir.Constant(UNKNOWN)
TRUE = ir.Constant(True)
FALSE = ir.Constant(False)
STAND_IN = "__hole{}__"

_STAND_IN = re.compile(r"__hole(\d{1,3})__")
_COMPARISONS = frozenset({"==", "===", "!=", "!==", "<", ">", "<=", ">=", "in", "instanceof", "=~"})
_ALTERNATIVES = frozenset({"or", "||", "??"})
_CONJUNCTIONS = frozenset({"and", "&&"})
_SHORTEST_REMARK = 24
_LONGEST_NUMBER = 20


def text_of(tree: Tree | None) -> str:
    return "" if tree is None else (tree.text or b"").decode("utf-8", "replace")


def string(text: str) -> ir.Constant:
    return ir.Constant(literal(text))


class FrontEnd:
    """Translates one syntax tree. A method `on_TYPE` handles nodes of that type."""

    ALIASES: ClassVar[dict[str, str]] = {}
    """For each handler, the further node types that it takes."""
    _handlers: ClassVar[dict[str, Callable[["FrontEnd", Tree], ir.Node]]]

    def __init_subclass__(cls) -> None:
        cls._handlers = {name[3:]: getattr(cls, name) for name in dir(cls) if name.startswith("on_")}
        for handler, types in cls.ALIASES.items():
            cls._handlers |= dict.fromkeys(types.split(), getattr(cls, handler))

    def __init__(self, holes: Sequence[Value]) -> None:
        self.holes = holes
        self._names: dict[bytes | None, ir.Name] = {}
        self.called_names: set[str] = set()
        self.remarks: list[tuple[Point, str]] = []
        self.unparsed: list[tuple[int, int]] = []

    def program(self, root: Tree) -> ir.Program:
        body = []
        for tree in self.in_running_order(root.named_children):
            try:
                body.append(self.lower(tree))
            except RecursionError:
                self.unparsed.append(tree.byte_range)
        if root.is_error:
            self.unparsed.append(root.byte_range)
        return ir.Program(body, root.descendant_count, self.called_names, self.remarks, self.unparsed)

    def in_running_order(self, trees: list[Tree]) -> list[Tree]:
        return trees

    def lower(self, tree: Tree | None) -> ir.Node:
        if tree is None:
            return BLANK
        return self._handlers.get(tree.type, FrontEnd.mixture)(self, tree)

    def field(self, tree: Tree, name: str) -> ir.Node:
        # `lower`, written out here and in `each`: most nodes pass through one of the two.
        if (child := tree.child_by_field_name(name)) is None:
            return BLANK
        return self._handlers.get(child.type, FrontEnd.mixture)(self, child)

    def optional(self, tree: Tree, name: str) -> ir.Node | None:
        child = tree.child_by_field_name(name)
        return None if child is None else self.lower(child)

    def each(self, trees: Iterable[Tree]) -> list[ir.Node]:
        lowered = []
        for tree in trees:
            node = self._handlers.get(tree.type, FrontEnd.mixture)(self, tree)
            if node is not BLANK or not tree.is_extra:
                lowered.append(node)
        return lowered

    def mixture(self, tree: Tree) -> ir.Node:
        parts = self.each(tree.named_children)
        return ir.Mixture(parts) if parts else OPAQUE

    def block(self, tree: Tree) -> ir.Node:
        children = tree.named_children
        steps = self.each(self.in_running_order(children) if len(children) > 1 else children)
        return steps[0] if len(steps) == 1 else ir.Compound(steps)

    def branch(self, tree: Tree) -> ir.Node:
        """Code that may or may not run."""
        return ir.If(None, self.block(tree))

    def on_try_statement(self, tree: Tree) -> ir.Node:
        body = self.block(tree)
        handlers = [child for child in tree.named_children if child.type in ("except_clause", "catch_clause")]
        steps = [step for handler in handlers for step in handler.children[-1].named_children]
        silent = handlers and all(step.type in ("pass_statement", "comment") for step in steps)
        return ir.Silenced(body) if silent else body

    def first(self, tree: Tree) -> ir.Node:
        return next(iter(self.each(tree.named_children[:1])), None) or self.block(tree)

    def name(self, tree: Tree) -> ir.Node:
        return ir.Name(text_of(tree))

    def identifier(self, tree: Tree) -> ir.Node:
        """One node for all uses of a name."""
        written = tree.text
        if (name := self._names.get(written)) is None:
            name = self._names[written] = ir.Name(self.spelled(text_of(tree)))
        return name

    def spelled(self, name: str) -> str:
        """The name that the language takes a written one for."""
        return name

    def items(self, tree: Tree) -> ir.Node:
        return ir.ListOf(self.each(tree.named_children))

    def spread(self, tree: Tree) -> ir.Node:
        return ir.Spread(self.block(tree))

    def result(self, tree: Tree) -> ir.Node:
        return ir.Exit(self.block(tree))

    def jump(self, tree: Tree) -> ir.Node:
        return ir.Compound([self.block(tree), ir.Exit()])

    def blank(self, _tree: Tree) -> ir.Node:
        return BLANK

    def on_true(self, _tree: Tree) -> ir.Node:
        return TRUE

    def on_false(self, _tree: Tree) -> ir.Node:
        return FALSE

    def number(self, tree: Tree) -> ir.Node:
        try:
            return ir.Constant(int(text_of(tree)[:_LONGEST_NUMBER], 0))
        except ValueError:
            return OPAQUE

    def on_comment(self, tree: Tree) -> ir.Node:
        if tree.end_byte - tree.start_byte >= _SHORTEST_REMARK:
            self.remarks.append((tree.start_point, text_of(tree)))
        return BLANK

    def on_ERROR(self, tree: Tree) -> ir.Node:
        self.unparsed.append(tree.byte_range)
        return self.block(tree)

    def text(self, raw: str, *, escaped: bool = True) -> ir.Constant:
        """A string's content, with the data of the enclosing code put back in place of its stand-ins."""
        text = unescape(raw) if escaped else raw
        if not self.holes:
            return ir.Constant(literal(text))
        pieces = _STAND_IN.split(text)
        values = [self.holes[int(p) % len(self.holes)] if n % 2 else literal(p) for n, p in enumerate(pieces)]
        return ir.Constant(concat(*values))

    def template(self, parts: Sequence[ir.Node]) -> ir.Node:
        return parts[0] if len(parts) == 1 and isinstance(parts[0], ir.Constant) else ir.Interpolation(parts)

    def call(
        self,
        callee: ir.Node,
        arguments: Sequence[ir.Node],
        tree: Tree,
        keywords: Sequence[tuple[str | None, ir.Node]] = (),
    ) -> ir.Node:
        if isinstance(callee, (ir.Name, ir.Member)):
            self.called_names.add(callee.name)
        return ir.CallExpression(callee, arguments, tree.start_point, keywords)

    def binary(self, tree: Tree) -> ir.Node:
        operator = _operator(tree)
        if operator in _COMPARISONS:
            return ir.Compare(operator, self.field(tree, "left"), self.field(tree, "right"))
        if operator in _ALTERNATIVES:
            return ir.Either([self.field(tree, "left"), self.field(tree, "right")])
        if operator in _CONJUNCTIONS:
            return ir.Compound([self.field(tree, "left"), self.field(tree, "right")])
        # A loop, because generated code chains thousands of terms.
        steps, kind = [], tree.type
        while True:
            steps.append((operator, self.field(tree, "right")))
            left = tree.child_by_field_name("left")
            if left is None or left.type != kind or _operator(left) != operator:
                return ir.Operation(self.lower(left), steps[::-1], tree.start_point)
            tree = left

    def unary(self, tree: Tree) -> ir.Node:
        operand, sign = self.block(tree), tree.children[0].type
        if sign in ("!", "not"):
            return ir.Not(operand)
        if sign == "-":
            return ir.Operation(FALSE, [("-", operand)])
        return ir.Compound([operand, OPAQUE]) if sign in ("typeof", "void", "delete") else operand

    def update(self, tree: Tree) -> ir.Node:
        """`a += b`"""
        target, value = self.field(tree, "left"), self.field(tree, "right")
        operator = _operator(tree).removesuffix("=")
        both = (
            ir.Either([target, value])
            if operator in _ALTERNATIVES
            else ir.Operation(target, [(operator, value)])
        )
        return ir.Assign(target, both, declares=False)

    def conditional(self, tree: Tree) -> ir.Node:
        test = self.field(tree, "condition")
        return ir.If(test, self.field(tree, "consequence"), self.optional(tree, "alternative"))


def _operator(tree: Tree) -> str:
    operator = tree.child_by_field_name("operator")
    return "" if operator is None else operator.type
