"""The front end for JavaScript, TypeScript and their JSX forms."""

from typing import ClassVar

from tree_sitter import Node as Tree

from skillprobe.extract.code import ir
from skillprobe.extract.code.grammars.base import BLANK, OPAQUE, FrontEnd, string, text_of
from skillprobe.extract.core.decoding import unescape

_HOISTED = frozenset({"function_declaration", "generator_function_declaration", "import_statement"})
_FIELDS = frozenset({"field_definition", "public_field_definition"})


class JavaScript(FrontEnd):
    ALIASES: ClassVar[dict[str, str]] = {
        "block": "statement_block expression_statement parenthesized_expression sequence_expression"
        " lexical_declaration variable_declaration await_expression else_clause finally_clause"
        " switch_statement switch_body computed_property_name non_null_expression type_assertion"
        " template_substitution labeled_statement",
        "branch": "catch_clause switch_case switch_default while_statement do_statement",
        "first": "as_expression satisfies_expression",
        "identifier": "identifier",
        "name": "this super shorthand_property_identifier_pattern",
        "items": "array array_pattern",
        "spread": "spread_element rest_pattern",
        "result": "return_statement",
        "jump": "throw_statement break_statement continue_statement",
        "blank": "null undefined empty_statement hash_bang_line type_annotation type_arguments jsx_text"
        " interface_declaration type_alias_declaration ambient_declaration function_signature"
        " jsx_closing_element property_identifier",
        "number": "number",
        "binary": "binary_expression",
        "unary": "unary_expression",
        "update": "augmented_assignment_expression",
        "conditional": "if_statement ternary_expression",
        "routine": "function_expression generator_function arrow_function method_definition",
        "declared": "function_declaration generator_function_declaration class_declaration"
        " abstract_class_declaration",
        "on_object": "object_pattern",
        "defaulted": "assignment_pattern object_assignment_pattern",
    }

    def in_running_order(self, trees: list[Tree]) -> list[Tree]:
        return sorted(trees, key=_runs_in_turn)

    def spelled(self, name: str) -> str:
        return unescape(name)

    def on_string(self, tree: Tree) -> ir.Node:
        return self.text(text_of(tree)[1:-1])

    def on_regex(self, tree: Tree) -> ir.Node:
        return string(text_of(tree.child_by_field_name("pattern")))

    def on_template_string(self, tree: Tree) -> ir.Node:
        return self.template(
            [
                self.block(child) if child.type == "template_substitution" else self.text(text_of(child))
                for child in tree.named_children
            ]
        )

    def on_member_expression(self, tree: Tree) -> ir.Node:
        name = unescape(text_of(tree.child_by_field_name("property")))
        return ir.Member(self.field(tree, "object"), name, tree.start_point)

    def on_meta_property(self, tree: Tree) -> ir.Node:
        return ir.Name(text_of(tree).replace(".", "_"))

    def on_import(self, _tree: Tree) -> ir.Node:
        return ir.Name("require")

    def on_subscript_expression(self, tree: Tree) -> ir.Node:
        return ir.Subscript(self.field(tree, "object"), self.field(tree, "index"), tree.start_point)

    def on_call_expression(self, tree: Tree) -> ir.Node:
        return self.call(self.field(tree, "function"), self._arguments(tree), tree)

    def on_new_expression(self, tree: Tree) -> ir.Node:
        return self.call(self.field(tree, "constructor"), self._arguments(tree), tree)

    def on_object(self, tree: Tree) -> ir.Node:
        entries: list[tuple[ir.Node | None, ir.Node]] = []
        for child in tree.named_children:
            kind = child.type
            if kind in ("pair", "pair_pattern"):
                entries.append((self._key(child.child_by_field_name("key")), self.field(child, "value")))
            elif kind.startswith("shorthand"):
                entries.append((string(text_of(child)), self.name(child)))
            elif kind == "method_definition":
                entries.append((self._key(child.child_by_field_name("name")), self.routine(child)))
            elif kind == "object_assignment_pattern":
                entries.append((string(text_of(child.child_by_field_name("left"))), self.defaulted(child)))
            else:
                entries.append((None, self.lower(child) if child.is_extra else self.block(child)))
        return ir.MapOf(entries, tree.start_point)

    def defaulted(self, tree: Tree) -> ir.Node:
        return ir.Assign(self.field(tree, "left"), self.field(tree, "right"))

    def on_variable_declarator(self, tree: Tree) -> ir.Node:
        target, value = self.field(tree, "name"), self.field(tree, "value")
        if isinstance(value, ir.Routine) and isinstance(target, ir.Name):
            value.name = target.name
        return ir.Assign(target, value)

    def on_assignment_expression(self, tree: Tree) -> ir.Node:
        return ir.Assign(self.field(tree, "left"), self.field(tree, "right"), declares=False)

    def on_update_expression(self, tree: Tree) -> ir.Node:
        counter = self.field(tree, "argument")
        return ir.Assign(counter, OPAQUE, declares=False) if isinstance(counter, ir.Name) else counter

    def on_yield_expression(self, tree: Tree) -> ir.Node:
        return ir.Exit(ir.ListOf([self.block(tree)]))

    def on_for_statement(self, tree: Tree) -> ir.Node:
        start, test = self.field(tree, "initializer"), self.field(tree, "condition")
        step, body = self.field(tree, "increment"), self.field(tree, "body")
        # `for (i = 0; i < n; i++)` is a loop over a range, which lets a home-made decoder be followed.
        if (
            isinstance(start, ir.Assign)
            and isinstance(test, ir.Compare)
            and test.operator == "<"
            and isinstance(step, ir.Assign)
            and step.value is OPAQUE
        ):
            counts = ir.CallExpression(ir.Name("__range"), [start.value, test.right], tree.start_point)
            return ir.Loop(start.target, counts, body, tree.descendant_count)
        return ir.Compound([start, test, step, ir.If(None, body)])

    def on_for_in_statement(self, tree: Tree) -> ir.Node:
        source = self.field(tree, "right")
        if text_of(tree.child_by_field_name("operator")) == "in":
            source = ir.CallExpression(
                ir.Member(ir.Name("Object"), "keys", tree.start_point), [source], tree.start_point
            )
        return ir.Loop(self.field(tree, "left"), source, self.field(tree, "body"), tree.descendant_count)

    def declared(self, tree: Tree) -> ir.Node:
        value = self.on_class(tree) if "class" in tree.type else self.routine(tree)
        return ir.Assign(_named(tree), value)

    def routine(self, tree: Tree) -> ir.Node:
        listed, single = tree.child_by_field_name("parameters"), tree.child_by_field_name("parameter")
        given = [single] if single else [c for c in listed.named_children if not c.is_extra] if listed else []
        parameters = [self._parameter(child) for child in given]
        written = tree.child_by_field_name("body")
        body, at = self.lower(written), tree.start_point
        name = text_of(tree.child_by_field_name("name"))
        if name == "constructor":
            kept = [p.target for p, c in zip(parameters, given, strict=True) if _declares_field(c)]
            fields = [
                ir.Assign(ir.Member(ir.Name("this"), t.name, at), t) for t in kept if isinstance(t, ir.Name)
            ]
            body = ir.Compound([*fields, body])
        receiver = "" if tree.type == "arrow_function" else "this"
        decorators = ["property"] if tree.children[0].type == "get" else []
        gives_last = written is not None and written.type != "statement_block"
        return ir.Routine(name, parameters, body, at, tree.descendant_count, receiver, decorators, gives_last)

    def on_class(self, tree: Tree) -> ir.Node:
        heritage = [
            c.named_children[0]
            for c in tree.named_children
            if c.type == "class_heritage" and c.named_children
        ]
        bases = [self.lower(base.child_by_field_name("value") or base) for base in heritage]
        body = tree.child_by_field_name("body")
        members = []
        for child in body.named_children if body else ():
            name = text_of(child.child_by_field_name("name") or child.child_by_field_name("property"))
            members.append((name, self.field(child, "value") if child.type in _FIELDS else self.lower(child)))
        return ir.ClassOf(text_of(tree.child_by_field_name("name")), bases, members)

    def on_enum_assignment(self, tree: Tree) -> ir.Node:
        return self.field(tree, "value")

    def on_import_statement(self, tree: Tree) -> ir.Node:
        at = tree.start_point
        clause = next((c for c in tree.named_children if c.type.startswith("import_")), tree)
        source = tree.child_by_field_name("source") or clause.child_by_field_name("source")
        if tree.child_count > 1 and tree.children[1].type == "type":
            return BLANK
        module = ir.Import(unescape(text_of(source)[1:-1]), at)
        steps: list[ir.Node] = []
        for child in clause.named_children:
            if child.type == "identifier":
                steps.append(ir.Assign(self.name(child), ir.Member(module, "default", at)))
            elif child.type == "namespace_import":
                steps.append(ir.Assign(self.block(child), module))
            elif child.type == "named_imports":
                steps += [
                    ir.Assign(ir.Name(new), ir.Member(module, old, at)) for old, new in _renamings(child)
                ]
        return ir.Compound(steps or [module])

    def on_export_statement(self, tree: Tree) -> ir.Node:
        at, exports = tree.start_point, ir.Name("exports")
        source = tree.child_by_field_name("source")
        module = ir.Import(text_of(source)[1:-1], at) if source else None
        clause = next((child for child in tree.named_children if child.type == "export_clause"), None)
        if module and not clause:
            return ir.CallExpression(ir.Member(ir.Name("Object"), "assign", at), [exports, module], at)
        made = self.optional(tree, "declaration") or self.optional(tree, "value") or BLANK
        pairs = [
            (ir.Member(module, old, at) if module else ir.Name(old), new) for old, new in _renamings(clause)
        ]
        if any(child.type == "default" for child in tree.children):
            return ir.Assign(ir.Member(exports, "default", at), made)
        for step in made.steps if isinstance(made, ir.Compound) else [made]:
            if isinstance(step, ir.Assign) and isinstance(step.target, ir.Name):
                pairs.append((step.target, step.target.name))
        return ir.Compound([made, *(ir.Assign(ir.Member(exports, name, at), value) for value, name in pairs)])

    def _arguments(self, tree: Tree) -> list[ir.Node]:
        given = tree.child_by_field_name("arguments")
        if given is None:
            return []
        return self.each(given.named_children) if given.type == "arguments" else [self.lower(given)]

    def _key(self, tree: Tree | None) -> ir.Node:
        return string(text_of(tree)) if tree is None or tree.type.endswith("identifier") else self.lower(tree)

    def _parameter(self, tree: Tree) -> ir.Parameter:
        target = self.lower(tree.child_by_field_name("pattern") or tree)
        if isinstance(target, ir.Spread):
            return ir.Parameter(target.value, gathers="*")
        if isinstance(target, ir.Assign):
            return ir.Parameter(target.target, target.value)
        return ir.Parameter(target, self.optional(tree, "value"))


def _runs_in_turn(tree: Tree) -> bool:
    kind = tree.type
    if kind == "export_statement":
        kind = (tree.child_by_field_name("declaration") or tree).type
    return kind not in _HOISTED


def _named(tree: Tree) -> ir.Name:
    return ir.Name(text_of(tree.child_by_field_name("name")))


def _declares_field(parameter: Tree) -> bool:
    return any(child.type in ("accessibility_modifier", "readonly") for child in parameter.children)


def _renamings(clause: Tree | None) -> list[tuple[str, str]]:
    names = (
        [(c.child_by_field_name("name"), c.child_by_field_name("alias")) for c in clause.named_children]
        if clause
        else []
    )
    return [(text_of(name), text_of(alias or name)) for name, alias in names if name]
