"""Ruby's front end."""

from collections.abc import Sequence
from typing import ClassVar

from tree_sitter import Node as Tree

from skillprobe.extract.code import ir
from skillprobe.extract.code.grammars.base import BLANK, FrontEnd, string, text_of
from skillprobe.extract.core.values import Value

_GATHERS = {"splat_parameter": "*", "hash_splat_parameter": "**"}
_REQUIRES = {"require": "", "require_relative": "./", "load": "./"}


class Ruby(FrontEnd):
    ALIASES: ClassVar[dict[str, str]] = {
        "block": "body_statement block_body then else do begin ensure parenthesized_statements interpolation"
        " in superclass argument_list block_argument case",
        "branch": "rescue when while until while_modifier until_modifier rescue_modifier",
        "name": "self global_variable class_variable",
        "items": "array string_array left_assignment_list right_assignment_list destructured_parameter",
        "spread": "splat_argument rest_assignment",
        "result": "return",
        "jump": "break next",
        "blank": "nil heredoc_body",
        "number": "integer",
        "binary": "binary",
        "unary": "unary",
        "update": "operator_assignment",
        "conditional": "if elsif conditional",
        "on_string": "bare_string regex delimited_symbol",
        "on_method": "singleton_method",
        "on_class": "module",
        "on_block": "do_block",
        "symbol": "simple_symbol hash_key_symbol",
    }

    def __init__(self, holes: Sequence[Value]) -> None:
        super().__init__(holes)
        self._methods: set[str] = set()

    def in_running_order(self, trees: list[Tree]) -> list[Tree]:
        self._methods.update(
            text_of(t.child_by_field_name("name")) for t in trees if t.type.endswith("method")
        )
        return trees

    def on_identifier(self, tree: Tree) -> ir.Node:
        name = ir.Name(text_of(tree), tree.start_point)
        return self.call(name, [], tree) if name.name in self._methods or name.name == "gets" else name

    def on_constant(self, tree: Tree) -> ir.Node:
        return ir.Name(text_of(tree), tree.start_point)

    def on_instance_variable(self, tree: Tree) -> ir.Node:
        return ir.Member(ir.Name("self"), text_of(tree).lstrip("@"), tree.start_point)

    def on_scope_resolution(self, tree: Tree) -> ir.Node:
        owner = self.optional(tree, "scope")
        name = text_of(tree.child_by_field_name("name"))
        return ir.Member(owner, name, tree.start_point) if owner else ir.Name(name, tree.start_point)

    def symbol(self, tree: Tree) -> ir.Node:
        return string(text_of(tree).lstrip(":"))

    def on_string(self, tree: Tree) -> ir.Node:
        return self.template(self._string_parts(tree))

    def on_subshell(self, tree: Tree) -> ir.Node:
        return self.call(ir.Name("system"), [self.on_string(tree)], tree)

    def on_heredoc_beginning(self, tree: Tree) -> ir.Node:
        """The body stands after the statement, as a sibling of one of its ancestors."""
        around: Tree | None = tree
        while around is not None:
            after = around.next_named_sibling
            if after is not None and after.type == "heredoc_body":
                return ir.Interpolation(self._string_parts(after))
            around = around.parent
        return BLANK

    def on_hash(self, tree: Tree) -> ir.Node:
        return ir.MapOf([self._entry(child) for child in tree.named_children], tree.start_point)

    def on_element_reference(self, tree: Tree) -> ir.Node:
        owner, key = [*self.each(tree.named_children), BLANK][:2]
        return ir.Subscript(owner, key, tree.start_point)

    def on_assignment(self, tree: Tree) -> ir.Node:
        left = tree.child_by_field_name("left")
        target = self.name(left) if left and left.type == "identifier" else self.lower(left)
        if isinstance(target, ir.CallExpression):
            target = target.callee
        return ir.Assign(target, self.field(tree, "right"), declares=False)

    def on_call(self, tree: Tree) -> ir.Node:
        name, owner = text_of(tree.child_by_field_name("method")), self.optional(tree, "receiver")
        listed = tree.child_by_field_name("arguments")
        given = listed.named_children if listed else []
        arguments = self.each(child for child in given if child.type != "pair")
        if name in _REQUIRES and owner is None and given and given[0].type == "string":
            return ir.Import(_REQUIRES[name] + text_of(given[0])[1:-1], tree.start_point, everything=True)
        if pairs := [self._entry(child) for child in given if child.type == "pair"]:
            arguments.append(ir.MapOf(pairs, tree.start_point))
        if block := self.optional(tree, "block"):
            arguments.append(block)
        if owner is None:
            return self.call(ir.Name(name, tree.start_point), arguments, tree)
        return self.call(
            owner if name in ("new", "call", "") else ir.Member(owner, name, tree.start_point),
            arguments,
            tree,
        )

    def on_if_modifier(self, tree: Tree) -> ir.Node:
        return ir.If(self.field(tree, "condition"), self.field(tree, "body"))

    def on_unless_modifier(self, tree: Tree) -> ir.Node:
        return ir.If(ir.Not(self.field(tree, "condition")), self.field(tree, "body"))

    def on_unless(self, tree: Tree) -> ir.Node:
        test = ir.Not(self.field(tree, "condition"))
        return ir.If(test, self.field(tree, "consequence"), self.optional(tree, "alternative"))

    def on_for(self, tree: Tree) -> ir.Node:
        target, source = self.field(tree, "pattern"), self.field(tree, "value")
        return ir.Loop(target, source, self.field(tree, "body"), tree.descendant_count)

    def on_block(self, tree: Tree) -> ir.Routine:
        listed = tree.child_by_field_name("parameters")
        parameters = [self._parameter(child) for child in listed.named_children] if listed else []
        body = self.field(tree, "body")
        return ir.Routine("", parameters, body, tree.start_point, tree.descendant_count, gives_last=True)

    def on_lambda(self, tree: Tree) -> ir.Node:
        routine = self.on_block(tree)
        if isinstance(routine.body, ir.Routine):
            routine.body = routine.body.body
        return routine

    def on_method(self, tree: Tree) -> ir.Node:
        routine = self.on_block(tree)
        routine.name, routine.receiver = text_of(tree.child_by_field_name("name")), "self"
        return ir.Assign(ir.Name(routine.name), routine)

    def on_class(self, tree: Tree) -> ir.Node:
        name, body = text_of(tree.child_by_field_name("name")), tree.child_by_field_name("body")
        members = [
            (node.target.name, node.value)
            if isinstance(node, ir.Assign) and isinstance(node.target, ir.Name)
            else ("", node)
            for node in self.each(self.in_running_order(body.named_children if body else []))
        ]
        return ir.Assign(ir.Name(name), ir.ClassOf(name, [self.field(tree, "superclass")], members))

    def _string_parts(self, tree: Tree) -> list[ir.Node]:
        return [
            self.block(child) if child.type == "interpolation" else self.text(text_of(child))
            for child in tree.named_children
            if child.type != "heredoc_end"
        ]

    def _entry(self, tree: Tree) -> tuple[ir.Node | None, ir.Node]:
        if tree.type != "pair":
            return None, self.lower(tree)
        return self.field(tree, "key"), self.field(tree, "value")

    def _parameter(self, tree: Tree) -> ir.Parameter:
        if tree.type == "destructured_parameter":
            return ir.Parameter(self.items(tree))
        target = self.name(tree.child_by_field_name("name") or tree)
        return ir.Parameter(target, self.optional(tree, "value"), _GATHERS.get(tree.type, ""))
