"""Python's front end."""

import re
import unicodedata
from collections.abc import Sequence
from typing import ClassVar

from tree_sitter import Node as Tree

from skillprobe.extract.code import ir
from skillprobe.extract.code.grammars.base import BLANK, FrontEnd, string, text_of
from skillprobe.extract.core.values import Value

_PLAIN_STRING = re.compile(r"\"[^\"\n]+\"|'[^'\n]+'")
_GATHERS = {"list_splat_pattern": "*", "dictionary_splat_pattern": "**"}


class Python(FrontEnd):
    ALIASES: ClassVar[dict[str, str]] = {
        "block": "block parenthesized_expression await with_statement with_clause with_item else_clause"
        " finally_clause as_pattern_target match_statement",
        "branch": "except_clause case_clause",
        "items": "list tuple set expression_list pattern_list tuple_pattern list_pattern",
        "spread": "list_splat list_splat_pattern",
        "result": "return_statement",
        "jump": "raise_statement break_statement continue_statement",
        "blank": "none pass_statement type future_import_statement case_pattern line_continuation",
        "identifier": "identifier",
        "number": "integer",
        "binary": "binary_operator boolean_operator",
        "unary": "unary_operator not_operator",
        "update": "augmented_assignment",
        "comprehension": "list_comprehension set_comprehension generator_expression dictionary_comprehension",
        "outer_names": "global_statement nonlocal_statement",
    }

    def __init__(self, holes: Sequence[Value]) -> None:
        super().__init__(holes)
        self._outer: set[str] = set()

    def spelled(self, name: str) -> str:
        # Python folds compatible letters in names, so a fancy spelling of `exec` is still `exec`.
        return name if name.isascii() else unicodedata.normalize("NFKC", name)

    def on_expression_statement(self, tree: Tree) -> ir.Node:
        children = tree.named_children
        if len(children) != 1:
            return self.block(tree)
        kind = children[0].type
        if kind == "assignment":
            return self.on_assignment(children[0])
        inside = children[0].named_children[1:-1] if kind == "string" else ()
        if len(inside) == 1 and inside[0].type == "string_content":
            return self.on_comment(inside[0])
        return self.lower(children[0])

    def on_string(self, tree: Tree) -> ir.Node:
        # The commonest form is read from its text, which is quicker than a visit to its three parts.
        if tree.named_child_count == 3 and _PLAIN_STRING.fullmatch(written := text_of(tree)):
            return self.text(written[1:-1])
        start, *rest = tree.named_children or [tree]
        prefix = text_of(start).lower()
        parts: list[ir.Node] = []
        for child in rest:
            if child.type == "string_content":
                raw = text_of(child)
                raw = raw.replace("{{", "{").replace("}}", "}") if "f" in prefix else raw
                parts.append(self.text(raw, escaped="r" not in prefix))
            elif child.type == "interpolation":
                parts.append(self.field(child, "expression"))
        return self.template(parts)

    def on_concatenated_string(self, tree: Tree) -> ir.Node:
        return ir.Interpolation(self.each(tree.named_children))

    def on_attribute(self, tree: Tree) -> ir.Node:
        name = text_of(tree.child_by_field_name("attribute"))
        return ir.Member(self.field(tree, "object"), self.spelled(name), tree.start_point)

    def on_subscript(self, tree: Tree) -> ir.Node:
        owner, key = self.field(tree, "value"), tree.child_by_field_name("subscript")
        if key is None or key.type != "slice":
            return ir.Subscript(owner, self.lower(key), tree.start_point)
        bounds: list[ir.Node] = [BLANK]
        for child in key.children:
            if child.type == ":":
                bounds.append(BLANK)
            else:
                bounds[-1] = self.lower(child)
        return ir.CallExpression(ir.Member(owner, "slice", tree.start_point), bounds, tree.start_point)

    def on_call(self, tree: Tree) -> ir.Node:
        given = tree.child_by_field_name("arguments")
        if given is None or given.type != "argument_list":
            return self.call(self.field(tree, "function"), [self.lower(given)], tree)
        arguments = []
        keywords: list[tuple[str | None, ir.Node]] = []
        for child in given.named_children:
            kind = child.type
            if kind == "keyword_argument":
                keywords.append((text_of(child.child_by_field_name("name")), self.field(child, "value")))
            elif kind == "dictionary_splat":
                keywords.append((None, self.block(child)))
            else:
                arguments.append(child)
        return self.call(self.field(tree, "function"), self.each(arguments), tree, keywords)

    def on_dictionary(self, tree: Tree) -> ir.Node:
        entries: list[tuple[ir.Node | None, ir.Node]] = []
        for child in tree.named_children:
            if child.type == "pair":
                entries.append((self.field(child, "key"), self.field(child, "value")))
            else:
                entries.append((None, self.lower(child) if child.is_extra else self.block(child)))
        return ir.MapOf(entries, tree.start_point)

    def on_pair(self, tree: Tree) -> ir.Node:
        return ir.ListOf([self.field(tree, "key"), self.field(tree, "value")])

    def comprehension(self, tree: Tree) -> ir.Node:
        node = self.field(tree, "body")
        for clause in reversed(tree.named_children):
            if clause.type == "if_clause":
                node = ir.If(self.block(clause), node)
            elif clause.type == "for_in_clause":
                body = ir.Spread(node) if isinstance(node, ir.Loop) else node
                target, source = self.field(clause, "left"), self.field(clause, "right")
                node = ir.Loop(target, source, body, tree.descendant_count, collects=True)
        return self.call(ir.Name("dict"), [node], tree) if tree.type == "dictionary_comprehension" else node

    def on_assignment(self, tree: Tree) -> ir.Node:
        target = self.field(tree, "left")
        outer = isinstance(target, ir.Name) and target.name in self._outer
        return ir.Assign(target, self.field(tree, "right"), declares=not outer)

    def on_named_expression(self, tree: Tree) -> ir.Node:
        return ir.Assign(self.field(tree, "name"), self.field(tree, "value"))

    def on_as_pattern(self, tree: Tree) -> ir.Node:
        return ir.Assign(self.field(tree, "alias"), self.lower(tree.named_children[0]))

    def outer_names(self, tree: Tree) -> ir.Node:
        self._outer.update(map(text_of, tree.named_children))
        return BLANK

    def on_yield(self, tree: Tree) -> ir.Node:
        value = self.block(tree)
        return ir.Exit(value if any(child.type == "from" for child in tree.children) else ir.ListOf([value]))

    def on_comparison_operator(self, tree: Tree) -> ir.Node:
        operands = self.each(tree.named_children) or [BLANK]
        operator = text_of(tree.child_by_field_name("operators")).split() or [""]
        right = ir.Mixture(operands[1:]) if operands[2:] else operands[-1]
        comparison = ir.Compare(operator[-1], operands[0], right)
        return ir.Not(comparison) if operator == ["not", "in"] else comparison

    def on_conditional_expression(self, tree: Tree) -> ir.Node:
        then, test, otherwise = [*self.each(tree.named_children), BLANK, BLANK, BLANK][:3]
        return ir.If(test, then, otherwise)

    def on_if_statement(self, tree: Tree) -> ir.Node:
        otherwise: ir.Node | None = None
        for clause in reversed(tree.children_by_field_name("alternative")):
            if clause.type == "elif_clause":
                otherwise = ir.If(
                    self.field(clause, "condition"), self.field(clause, "consequence"), otherwise
                )
            else:
                otherwise = self.block(clause)
        remarks = [child for child in tree.named_children if child.is_extra]
        branches = ir.If(self.field(tree, "condition"), self.field(tree, "consequence"), otherwise)
        return ir.Compound([*self.each(remarks), branches]) if remarks else branches

    def on_while_statement(self, tree: Tree) -> ir.Node:
        return self.branch(tree)

    def on_for_statement(self, tree: Tree) -> ir.Node:
        target, source = self.field(tree, "left"), self.field(tree, "right")
        loop = ir.Loop(target, source, self.field(tree, "body"), tree.descendant_count)
        return ir.Compound([loop, self.field(tree, "alternative")])

    def on_import_statement(self, tree: Tree) -> ir.Node:
        steps: list[ir.Node] = []
        for child in tree.children_by_field_name("name"):
            module, alias = _name_and_alias(child)
            if not alias and "." in module:
                steps.append(ir.Import(module, tree.start_point))
                module = module.partition(".")[0]
            steps.append(ir.Assign(ir.Name(alias or module), ir.Import(module, tree.start_point)))
        return ir.Compound(steps)

    def on_import_from_statement(self, tree: Tree) -> ir.Node:
        at, names = tree.start_point, tree.children_by_field_name("name")
        module = ir.Import(text_of(tree.child_by_field_name("module_name")), at, everything=not names)
        pairs = map(_name_and_alias, names)
        return ir.Compound(
            [ir.Assign(ir.Name(a or name), ir.Member(module, name, at)) for name, a in pairs] or [module]
        )

    def on_decorated_definition(self, tree: Tree) -> ir.Node:
        definition = self.field(tree, "definition")
        decorators = [child for child in tree.named_children if child.type == "decorator"]
        if isinstance(definition, ir.Assign) and isinstance(definition.value, ir.Routine):
            definition.value.decorators = [text_of(d).lstrip("@").partition("(")[0] for d in decorators]
        return ir.Compound([*(self.block(decorator) for decorator in decorators), definition])

    def on_function_definition(self, tree: Tree) -> ir.Node:
        name = text_of(tree.child_by_field_name("name"))
        outer, self._outer = self._outer, set()
        self.each(child for child in tree.named_children if child.type == "comment")
        body = self.field(tree, "body")
        self._outer = outer
        routine = ir.Routine(name, self._parameters(tree), body, tree.start_point, tree.descendant_count)
        return ir.Assign(ir.Name(name), routine)

    def on_lambda(self, tree: Tree) -> ir.Node:
        body = self.field(tree, "body")
        return ir.Routine(
            "", self._parameters(tree), body, tree.start_point, tree.descendant_count, gives_last=True
        )

    def on_class_definition(self, tree: Tree) -> ir.Node:
        name, bases = text_of(tree.child_by_field_name("name")), tree.child_by_field_name("superclasses")
        body = tree.child_by_field_name("body")
        members, others = [], []
        for node in self.each(body.named_children if body else ()):
            *before, last = node.steps or [BLANK] if isinstance(node, ir.Compound) else [node]
            others += before
            if isinstance(last, ir.Assign) and isinstance(last.target, ir.Name):
                members.append((last.target.name, _as_member(last.value)))
            else:
                others.append(last)
        made = ir.ClassOf(name, self.each(bases.named_children if bases else ()), members)
        return ir.Compound([*others, ir.Assign(ir.Name(name), made)])

    def on_print_statement(self, tree: Tree) -> ir.Node:
        return self.call(ir.Name("print"), self.each(tree.named_children), tree)

    def on_exec_statement(self, tree: Tree) -> ir.Node:
        return self.call(ir.Name("exec"), [self.field(tree, "code")], tree)

    def on_ellipsis(self, _tree: Tree) -> ir.Node:
        return string("...")

    def _parameters(self, tree: Tree) -> list[ir.Parameter]:
        listed = tree.child_by_field_name("parameters")
        parameters = []
        for child in listed.named_children if listed else ():
            named = child.named_children[0] if child.type == "typed_parameter" else child
            named = named.child_by_field_name("name") or named
            if named.type == "identifier" or named.type in _GATHERS:
                target = ir.Name(text_of(named).lstrip("*"))
                parameters.append(
                    ir.Parameter(target, self.optional(child, "value"), _GATHERS.get(named.type, ""))
                )
        return parameters


def _as_member(node: ir.Node) -> ir.Node:
    if isinstance(node, ir.Routine) and node.parameters and "staticmethod" not in node.decorators:
        first = node.parameters[0]
        if isinstance(first.target, ir.Name) and not first.gathers:
            node.receiver, node.parameters = first.target.name, node.parameters[1:]
    return node


def _name_and_alias(tree: Tree) -> tuple[str, str]:
    if tree.type != "aliased_import":
        return text_of(tree), ""
    return text_of(tree.child_by_field_name("name")), text_of(tree.child_by_field_name("alias"))
