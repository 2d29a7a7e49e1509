"""The front end for JavaScript, TypeScript and their JSX forms."""

from typing import ClassVar

from tree_sitter import Node as Tree

from skillprobe.extract.code import syntax as s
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

    def on_string(self, tree: Tree) -> s.Node:
        return self.text(text_of(tree)[1:-1])

    def on_regex(self, tree: Tree) -> s.Node:
        return string(text_of(tree.child_by_field_name("pattern")))

    def on_template_string(self, tree: Tree) -> s.Node:
        return self.template(
            [
                self.block(child) if child.type == "template_substitution" else self.text(text_of(child))
                for child in tree.named_children
            ]
        )

    def on_member_expression(self, tree: Tree) -> s.Node:
        name = unescape(text_of(tree.child_by_field_name("property")))
        return s.Member(self.field(tree, "object"), name, tree.start_point)

    def on_meta_property(self, tree: Tree) -> s.Node:
        return s.Name(text_of(tree).replace(".", "_"))

    def on_import(self, _tree: Tree) -> s.Node:
        return s.Name("require")

    def on_subscript_expression(self, tree: Tree) -> s.Node:
        return s.Index(self.field(tree, "object"), self.field(tree, "index"), tree.start_point)

    def on_call_expression(self, tree: Tree) -> s.Node:
        return self.call(self.field(tree, "function"), self._arguments(tree), tree)

    def on_new_expression(self, tree: Tree) -> s.Node:
        return self.call(self.field(tree, "constructor"), self._arguments(tree), tree)

    def on_object(self, tree: Tree) -> s.Node:
        entries: list[tuple[s.Node | None, s.Node]] = []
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
        return s.MapOf(entries, tree.start_point)

    def defaulted(self, tree: Tree) -> s.Node:
        return s.Assign(self.field(tree, "left"), self.field(tree, "right"))

    def on_variable_declarator(self, tree: Tree) -> s.Node:
        target, value = self.field(tree, "name"), self.field(tree, "value")
        if isinstance(value, s.Routine) and isinstance(target, s.Name):
            value.name = target.name
        return s.Assign(target, value)

    def on_assignment_expression(self, tree: Tree) -> s.Node:
        return s.Assign(self.field(tree, "left"), self.field(tree, "right"), declares=False)

    def on_update_expression(self, tree: Tree) -> s.Node:
        counter = self.field(tree, "argument")
        return s.Assign(counter, OPAQUE, declares=False) if isinstance(counter, s.Name) else counter

    def on_yield_expression(self, tree: Tree) -> s.Node:
        return s.Exit(s.ListOf([self.block(tree)]))

    def on_for_statement(self, tree: Tree) -> s.Node:
        start, test = self.field(tree, "initializer"), self.field(tree, "condition")
        step, body = self.field(tree, "increment"), self.field(tree, "body")
        # `for (i = 0; i < n; i++)` is a loop over a range, which lets a home-made decoder be followed.
        if (
            isinstance(start, s.Assign)
            and isinstance(test, s.Comparison)
            and test.operator == "<"
            and isinstance(step, s.Assign)
            and step.value is OPAQUE
        ):
            counts = s.Call(s.Name("__range"), [start.value, test.right], tree.start_point)
            return s.Loop(start.target, counts, body, tree.descendant_count)
        return s.Block([start, test, step, s.If(None, body)])

    def on_for_in_statement(self, tree: Tree) -> s.Node:
        source = self.field(tree, "right")
        if text_of(tree.child_by_field_name("operator")) == "in":
            source = s.Call(s.Member(s.Name("Object"), "keys", tree.start_point), [source], tree.start_point)
        return s.Loop(self.field(tree, "left"), source, self.field(tree, "body"), tree.descendant_count)

    def declared(self, tree: Tree) -> s.Node:
        value = self.on_class(tree) if "class" in tree.type else self.routine(tree)
        return s.Assign(_named(tree), value)

    def routine(self, tree: Tree) -> s.Node:
        listed, single = tree.child_by_field_name("parameters"), tree.child_by_field_name("parameter")
        given = [single] if single else [c for c in listed.named_children if not c.is_extra] if listed else []
        parameters = [self._parameter(child) for child in given]
        written = tree.child_by_field_name("body")
        body, at = self.lower(written), tree.start_point
        name = text_of(tree.child_by_field_name("name"))
        if name == "constructor":
            kept = [p.target for p, c in zip(parameters, given, strict=True) if _declares_field(c)]
            fields = [
                s.Assign(s.Member(s.Name("this"), t.name, at), t) for t in kept if isinstance(t, s.Name)
            ]
            body = s.Block([*fields, body])
        receiver = "" if tree.type == "arrow_function" else "this"
        decorators = ["property"] if tree.children[0].type == "get" else []
        gives_last = written is not None and written.type != "statement_block"
        return s.Routine(name, parameters, body, at, tree.descendant_count, receiver, decorators, gives_last)

    def on_class(self, tree: Tree) -> s.Node:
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
        return s.ClassOf(text_of(tree.child_by_field_name("name")), bases, members)

    def on_enum_assignment(self, tree: Tree) -> s.Node:
        return self.field(tree, "value")

    def on_import_statement(self, tree: Tree) -> s.Node:
        at = tree.start_point
        clause = next((c for c in tree.named_children if c.type.startswith("import_")), tree)
        source = tree.child_by_field_name("source") or clause.child_by_field_name("source")
        if tree.child_count > 1 and tree.children[1].type == "type":
            return BLANK
        module = s.Import(unescape(text_of(source)[1:-1]), at)
        steps: list[s.Node] = []
        for child in clause.named_children:
            if child.type == "identifier":
                steps.append(s.Assign(self.name(child), s.Member(module, "default", at)))
            elif child.type == "namespace_import":
                steps.append(s.Assign(self.block(child), module))
            elif child.type == "named_imports":
                steps += [s.Assign(s.Name(new), s.Member(module, old, at)) for old, new in _renamings(child)]
        return s.Block(steps or [module])

    def on_export_statement(self, tree: Tree) -> s.Node:
        at, exports = tree.start_point, s.Name("exports")
        source = tree.child_by_field_name("source")
        module = s.Import(text_of(source)[1:-1], at) if source else None
        clause = next((child for child in tree.named_children if child.type == "export_clause"), None)
        if module and not clause:
            return s.Call(s.Member(s.Name("Object"), "assign", at), [exports, module], at)
        made = self.optional(tree, "declaration") or self.optional(tree, "value") or BLANK
        pairs = [
            (s.Member(module, old, at) if module else s.Name(old), new) for old, new in _renamings(clause)
        ]
        if any(child.type == "default" for child in tree.children):
            return s.Assign(s.Member(exports, "default", at), made)
        for step in made.steps if isinstance(made, s.Block) else [made]:
            if isinstance(step, s.Assign) and isinstance(step.target, s.Name):
                pairs.append((step.target, step.target.name))
        return s.Block([made, *(s.Assign(s.Member(exports, name, at), value) for value, name in pairs)])

    def _arguments(self, tree: Tree) -> list[s.Node]:
        given = tree.child_by_field_name("arguments")
        if given is None:
            return []
        return self.each(given.named_children) if given.type == "arguments" else [self.lower(given)]

    def _key(self, tree: Tree | None) -> s.Node:
        return string(text_of(tree)) if tree is None or tree.type.endswith("identifier") else self.lower(tree)

    def _parameter(self, tree: Tree) -> s.Parameter:
        target = self.lower(tree.child_by_field_name("pattern") or tree)
        if isinstance(target, s.Spread):
            return s.Parameter(target.value, gathers="*")
        if isinstance(target, s.Assign):
            return s.Parameter(target.target, target.value)
        return s.Parameter(target, self.optional(tree, "value"))


def _runs_in_turn(tree: Tree) -> bool:
    kind = tree.type
    if kind == "export_statement":
        kind = (tree.child_by_field_name("declaration") or tree).type
    return kind not in _HOISTED


def _named(tree: Tree) -> s.Name:
    return s.Name(text_of(tree.child_by_field_name("name")))


def _declares_field(parameter: Tree) -> bool:
    return any(child.type in ("accessibility_modifier", "readonly") for child in parameter.children)


def _renamings(clause: Tree | None) -> list[tuple[str, str]]:
    names = (
        [(c.child_by_field_name("name"), c.child_by_field_name("alias")) for c in clause.named_children]
        if clause
        else []
    )
    return [(text_of(name), text_of(alias or name)) for name, alias in names if name]
