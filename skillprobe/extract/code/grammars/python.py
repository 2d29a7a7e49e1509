"""Python's front end."""

import re
import unicodedata
from collections.abc import Sequence
from typing import ClassVar

from tree_sitter import Node as Tree

from skillprobe.extract.code import syntax as s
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

    def on_expression_statement(self, tree: Tree) -> s.Node:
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

    def on_string(self, tree: Tree) -> s.Node:
        # The commonest form is read from its text, which is quicker than a visit to its three parts.
        if tree.named_child_count == 3 and _PLAIN_STRING.fullmatch(written := text_of(tree)):
            return self.text(written[1:-1])
        start, *rest = tree.named_children or [tree]
        prefix = text_of(start).lower()
        parts: list[s.Node] = []
        for child in rest:
            if child.type == "string_content":
                raw = text_of(child)
                raw = raw.replace("{{", "{").replace("}}", "}") if "f" in prefix else raw
                parts.append(self.text(raw, escaped="r" not in prefix))
            elif child.type == "interpolation":
                parts.append(self.field(child, "expression"))
        return self.template(parts)

    def on_concatenated_string(self, tree: Tree) -> s.Node:
        return s.Template(self.each(tree.named_children))

    def on_attribute(self, tree: Tree) -> s.Node:
        name = text_of(tree.child_by_field_name("attribute"))
        return s.Member(self.field(tree, "object"), self.spelled(name), tree.start_point)

    def on_subscript(self, tree: Tree) -> s.Node:
        owner, key = self.field(tree, "value"), tree.child_by_field_name("subscript")
        if key is None or key.type != "slice":
            return s.Index(owner, self.lower(key), tree.start_point)
        bounds: list[s.Node] = [BLANK]
        for child in key.children:
            if child.type == ":":
                bounds.append(BLANK)
            else:
                bounds[-1] = self.lower(child)
        return s.Call(s.Member(owner, "slice", tree.start_point), bounds, tree.start_point)

    def on_call(self, tree: Tree) -> s.Node:
        given = tree.child_by_field_name("arguments")
        if given is None or given.type != "argument_list":
            return self.call(self.field(tree, "function"), [self.lower(given)], tree)
        arguments = []
        keywords: list[tuple[str | None, s.Node]] = []
        for child in given.named_children:
            kind = child.type
            if kind == "keyword_argument":
                keywords.append((text_of(child.child_by_field_name("name")), self.field(child, "value")))
            elif kind == "dictionary_splat":
                keywords.append((None, self.block(child)))
            else:
                arguments.append(child)
        return self.call(self.field(tree, "function"), self.each(arguments), tree, keywords)

    def on_dictionary(self, tree: Tree) -> s.Node:
        entries: list[tuple[s.Node | None, s.Node]] = []
        for child in tree.named_children:
            if child.type == "pair":
                entries.append((self.field(child, "key"), self.field(child, "value")))
            else:
                entries.append((None, self.lower(child) if child.is_extra else self.block(child)))
        return s.MapOf(entries, tree.start_point)

    def on_pair(self, tree: Tree) -> s.Node:
        return s.ListOf([self.field(tree, "key"), self.field(tree, "value")])

    def comprehension(self, tree: Tree) -> s.Node:
        node = self.field(tree, "body")
        for clause in reversed(tree.named_children):
            if clause.type == "if_clause":
                node = s.If(self.block(clause), node)
            elif clause.type == "for_in_clause":
                body = s.Spread(node) if isinstance(node, s.Loop) else node
                target, source = self.field(clause, "left"), self.field(clause, "right")
                node = s.Loop(target, source, body, tree.descendant_count, collects=True)
        return self.call(s.Name("dict"), [node], tree) if tree.type == "dictionary_comprehension" else node

    def on_assignment(self, tree: Tree) -> s.Node:
        target = self.field(tree, "left")
        outer = isinstance(target, s.Name) and target.name in self._outer
        return s.Assign(target, self.field(tree, "right"), declares=not outer)

    def on_named_expression(self, tree: Tree) -> s.Node:
        return s.Assign(self.field(tree, "name"), self.field(tree, "value"))

    def on_as_pattern(self, tree: Tree) -> s.Node:
        return s.Assign(self.field(tree, "alias"), self.lower(tree.named_children[0]))

    def outer_names(self, tree: Tree) -> s.Node:
        self._outer.update(map(text_of, tree.named_children))
        return BLANK

    def on_yield(self, tree: Tree) -> s.Node:
        value = self.block(tree)
        return s.Exit(value if any(child.type == "from" for child in tree.children) else s.ListOf([value]))

    def on_comparison_operator(self, tree: Tree) -> s.Node:
        operands = self.each(tree.named_children) or [BLANK]
        operator = text_of(tree.child_by_field_name("operators")).split() or [""]
        right = s.Mixture(operands[1:]) if operands[2:] else operands[-1]
        comparison = s.Comparison(operator[-1], operands[0], right)
        return s.Not(comparison) if operator == ["not", "in"] else comparison

    def on_conditional_expression(self, tree: Tree) -> s.Node:
        then, test, otherwise = [*self.each(tree.named_children), BLANK, BLANK, BLANK][:3]
        return s.If(test, then, otherwise)

    def on_if_statement(self, tree: Tree) -> s.Node:
        otherwise: s.Node | None = None
        for clause in reversed(tree.children_by_field_name("alternative")):
            if clause.type == "elif_clause":
                otherwise = s.If(
                    self.field(clause, "condition"), self.field(clause, "consequence"), otherwise
                )
            else:
                otherwise = self.block(clause)
        remarks = [child for child in tree.named_children if child.is_extra]
        branches = s.If(self.field(tree, "condition"), self.field(tree, "consequence"), otherwise)
        return s.Block([*self.each(remarks), branches]) if remarks else branches

    def on_while_statement(self, tree: Tree) -> s.Node:
        return self.branch(tree)

    def on_for_statement(self, tree: Tree) -> s.Node:
        target, source = self.field(tree, "left"), self.field(tree, "right")
        loop = s.Loop(target, source, self.field(tree, "body"), tree.descendant_count)
        return s.Block([loop, self.field(tree, "alternative")])

    def on_import_statement(self, tree: Tree) -> s.Node:
        steps: list[s.Node] = []
        for child in tree.children_by_field_name("name"):
            module, alias = _name_and_alias(child)
            if not alias and "." in module:
                steps.append(s.Import(module, tree.start_point))
                module = module.partition(".")[0]
            steps.append(s.Assign(s.Name(alias or module), s.Import(module, tree.start_point)))
        return s.Block(steps)

    def on_import_from_statement(self, tree: Tree) -> s.Node:
        at, names = tree.start_point, tree.children_by_field_name("name")
        module = s.Import(text_of(tree.child_by_field_name("module_name")), at, everything=not names)
        pairs = map(_name_and_alias, names)
        return s.Block(
            [s.Assign(s.Name(a or name), s.Member(module, name, at)) for name, a in pairs] or [module]
        )

    def on_decorated_definition(self, tree: Tree) -> s.Node:
        definition = self.field(tree, "definition")
        decorators = [child for child in tree.named_children if child.type == "decorator"]
        if isinstance(definition, s.Assign) and isinstance(definition.value, s.Routine):
            definition.value.decorators = [text_of(d).lstrip("@").partition("(")[0] for d in decorators]
        return s.Block([*(self.block(decorator) for decorator in decorators), definition])

    def on_function_definition(self, tree: Tree) -> s.Node:
        name = text_of(tree.child_by_field_name("name"))
        outer, self._outer = self._outer, set()
        self.each(child for child in tree.named_children if child.type == "comment")
        body = self.field(tree, "body")
        self._outer = outer
        routine = s.Routine(name, self._parameters(tree), body, tree.start_point, tree.descendant_count)
        return s.Assign(s.Name(name), routine)

    def on_lambda(self, tree: Tree) -> s.Node:
        body = self.field(tree, "body")
        return s.Routine(
            "", self._parameters(tree), body, tree.start_point, tree.descendant_count, gives_last=True
        )

    def on_class_definition(self, tree: Tree) -> s.Node:
        name, bases = text_of(tree.child_by_field_name("name")), tree.child_by_field_name("superclasses")
        body = tree.child_by_field_name("body")
        members, others = [], []
        for node in self.each(body.named_children if body else ()):
            *before, last = node.steps or [BLANK] if isinstance(node, s.Block) else [node]
            others += before
            if isinstance(last, s.Assign) and isinstance(last.target, s.Name):
                members.append((last.target.name, _as_member(last.value)))
            else:
                others.append(last)
        made = s.ClassOf(name, self.each(bases.named_children if bases else ()), members)
        return s.Block([*others, s.Assign(s.Name(name), made)])

    def on_print_statement(self, tree: Tree) -> s.Node:
        return self.call(s.Name("print"), self.each(tree.named_children), tree)

    def on_exec_statement(self, tree: Tree) -> s.Node:
        return self.call(s.Name("exec"), [self.field(tree, "code")], tree)

    def on_ellipsis(self, _tree: Tree) -> s.Node:
        return string("...")

    def _parameters(self, tree: Tree) -> list[s.Parameter]:
        listed = tree.child_by_field_name("parameters")
        parameters = []
        for child in listed.named_children if listed else ():
            named = child.named_children[0] if child.type == "typed_parameter" else child
            named = named.child_by_field_name("name") or named
            if named.type == "identifier" or named.type in _GATHERS:
                target = s.Name(text_of(named).lstrip("*"))
                parameters.append(
                    s.Parameter(target, self.optional(child, "value"), _GATHERS.get(named.type, ""))
                )
        return parameters


def _as_member(node: s.Node) -> s.Node:
    if isinstance(node, s.Routine) and node.parameters and "staticmethod" not in node.decorators:
        first = node.parameters[0]
        if isinstance(first.target, s.Name) and not first.gathers:
            node.receiver, node.parameters = first.target.name, node.parameters[1:]
    return node


def _name_and_alias(tree: Tree) -> tuple[str, str]:
    if tree.type != "aliased_import":
        return text_of(tree), ""
    return text_of(tree.child_by_field_name("name")), text_of(tree.child_by_field_name("alias"))
