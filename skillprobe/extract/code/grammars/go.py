"""Go's front end. Of several results only the data matters, so errors and flags are left out."""

from typing import ClassVar

from tree_sitter import Node as Tree

from skillprobe.extract.code import ir
from skillprobe.extract.code.grammars.base import BLANK, OPAQUE, FrontEnd, string, text_of

_ORDER = {"import_declaration": 0, "type_declaration": 1, "function_declaration": 2, "method_declaration": 2}
_NO_DATA = frozenset({"_", "err", "ok"})


class Go(FrontEnd):
    ALIASES: ClassVar[dict[str, str]] = {
        "block": "block statement_list expression_statement parenthesized_expression import_declaration"
        " import_spec_list const_declaration var_declaration var_spec_list type_declaration go_statement"
        " defer_statement literal_element expression_switch_statement type_switch_statement select_statement"
        " pointer_type labeled_statement",
        "branch": "expression_case default_case type_case communication_case",
        "name": "identifier type_identifier",
        "spread": "variadic_argument",
        "jump": "break_statement continue_statement",
        "blank": "nil package_clause",
        "number": "int_literal",
        "binary": "binary_expression",
        "unary": "unary_expression",
        "operand": "type_conversion_expression type_assertion_expression slice_expression",
        "specification": "var_spec const_spec",
        "on_assignment_statement": "short_var_declaration",
        "on_interpreted_string_literal": "rune_literal",
    }

    def in_running_order(self, trees: list[Tree]) -> list[Tree]:
        return sorted(trees, key=lambda tree: _ORDER.get(tree.type, len(_ORDER)))

    def on_interpreted_string_literal(self, tree: Tree) -> ir.Node:
        return self.text(text_of(tree)[1:-1])

    def on_raw_string_literal(self, tree: Tree) -> ir.Node:
        return self.text(text_of(tree)[1:-1], escaped=False)

    def operand(self, tree: Tree) -> ir.Node:
        return self.field(tree, "operand")

    def on_import_spec(self, tree: Tree) -> ir.Node:
        path, alias = (
            text_of(tree.child_by_field_name("path"))[1:-1],
            text_of(tree.child_by_field_name("name")),
        )
        module = ir.Import(path, tree.start_point, everything=alias == ".")
        return ir.Assign(ir.Name(alias or path.rpartition("/")[2]), module)

    def on_selector_expression(self, tree: Tree) -> ir.Node:
        return ir.Member(self.operand(tree), text_of(tree.child_by_field_name("field")), tree.start_point)

    def on_qualified_type(self, tree: Tree) -> ir.Node:
        package, _, name = text_of(tree).partition(".")
        return ir.Member(ir.Name(package), name, tree.start_point)

    def on_index_expression(self, tree: Tree) -> ir.Node:
        return ir.Subscript(self.operand(tree), self.field(tree, "index"), tree.start_point)

    def on_call_expression(self, tree: Tree) -> ir.Node:
        given = tree.child_by_field_name("arguments")
        return self.call(self.field(tree, "function"), self.each(given.named_children if given else ()), tree)

    def on_composite_literal(self, tree: Tree) -> ir.Node:
        kind, content = tree.child_by_field_name("type"), self.field(tree, "body")
        if kind is None or kind.type not in ("type_identifier", "qualified_type"):
            return content
        return self.call(self.lower(kind), [], tree, [(None, content)])

    def on_literal_value(self, tree: Tree) -> ir.Node:
        keyed = [child for child in tree.named_children if child.type == "keyed_element"]
        if not keyed and tree.named_child_count:
            return self.items(tree)
        entries = [(self.field(child, "key"), self.field(child, "value")) for child in keyed]
        named = [(string(key.name) if isinstance(key, ir.Name) else key, value) for key, value in entries]
        return ir.MapOf(named, tree.start_point)

    def specification(self, tree: Tree) -> ir.Node:
        values = self._listed(tree, "value") or [
            ir.MapOf([], tree.start_point) if _is_object(tree) else BLANK
        ]
        return _assignments(self.each(tree.children_by_field_name("name")), values, declares=True)

    def on_assignment_statement(self, tree: Tree) -> ir.Node:
        targets, values = self._listed(tree, "left"), self._listed(tree, "right")
        if targets and values and (operator := text_of(tree.child_by_field_name("operator"))[:-1]):
            values = [ir.Operation(targets[0], [(operator, values[0])])]
        return _assignments(targets, values, declares=tree.type == "short_var_declaration")

    def on_inc_statement(self, tree: Tree) -> ir.Node:
        return ir.Assign(self.block(tree), OPAQUE, declares=False)

    def on_return_statement(self, tree: Tree) -> ir.Node:
        values = self.each(value for child in tree.named_children for value in child.named_children)
        return ir.Exit(ir.Compound(values[::-1]))

    def on_if_statement(self, tree: Tree) -> ir.Node:
        return ir.Compound([self.field(tree, "initializer"), self.conditional(tree)])

    def on_for_statement(self, tree: Tree) -> ir.Node:
        clause = next((child for child in tree.named_children if child.type == "range_clause"), None)
        if clause is None:
            return self.branch(tree)
        target = (self._listed(clause, "left") or [BLANK])[-1]
        return ir.Loop(target, self.field(clause, "right"), self.field(tree, "body"), tree.descendant_count)

    def on_type_spec(self, tree: Tree) -> ir.Node:
        name = text_of(tree.child_by_field_name("name"))
        return ir.Assign(ir.Name(name), ir.ClassOf(name, [], []))

    def on_func_literal(self, tree: Tree) -> ir.Routine:
        name, body = text_of(tree.child_by_field_name("name")), self.field(tree, "body")
        parameters = [
            ir.Parameter(self.name(named), gathers="*" if declaration.type.startswith("variadic") else "")
            for declaration in _declarations(tree, "parameters")
            for named in declaration.children_by_field_name("name")
        ]
        return ir.Routine(name, parameters, body, tree.start_point, tree.descendant_count)

    def on_function_declaration(self, tree: Tree) -> ir.Node:
        routine = self.on_func_literal(tree)
        return ir.Assign(ir.Name(routine.name), routine)

    def on_method_declaration(self, tree: Tree) -> ir.Node:
        routine, receiver = self.on_func_literal(tree), (_declarations(tree, "receiver") or [tree])[0]
        routine.receiver = text_of(receiver.child_by_field_name("name"))
        return ir.Assign(ir.Member(self.field(receiver, "type"), routine.name, tree.start_point), routine)

    def _listed(self, tree: Tree, field: str) -> list[ir.Node]:
        listed = tree.child_by_field_name(field)
        return self.each(listed.named_children) if listed else []


def _declarations(tree: Tree, field: str) -> list[Tree]:
    listed = tree.child_by_field_name(field)
    return listed.named_children if listed else []


def _is_object(specification: Tree) -> bool:
    kind = specification.child_by_field_name("type")
    return kind is not None and text_of(kind)[:1].isupper()


def _assignments(targets: list[ir.Node], values: list[ir.Node], *, declares: bool) -> ir.Node:
    if len(targets) == len(values):
        return ir.Compound([ir.Assign(t, v, declares) for t, v in zip(targets, values, strict=True)])
    node = values[0] if values else BLANK
    for target in targets:
        if not (isinstance(target, ir.Name) and target.name in _NO_DATA):
            node = ir.Assign(target, node, declares)
    return node
