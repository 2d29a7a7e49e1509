"""Loads the skill's own files as modules, each once, and tells them from libraries."""

import posixpath
import string
from dataclasses import replace

from skillprobe.extract.code import ir, members, patterns, signals
from skillprobe.extract.code.grammars import GRAMMARS, STAND_IN, parse
from skillprobe.extract.code.library import library
from skillprobe.extract.code.objects import (
    NOTHING,
    External,
    Fields,
    Frame,
    Object,
    SourceUnit,
    either,
    options_of,
)
from skillprobe.extract.code.state import Evaluation
from skillprobe.extract.core import effects
from skillprobe.extract.core.scope import Point, Scope
from skillprobe.extract.core.values import Value, concat, hole, literal
from skillprobe.model.vocabulary import LIVE, Context, Origin
from skillprobe.support.memo import cache_short_texts
from skillprobe.support.patterns import compile_pattern

_ENDINGS = {
    "python": (".py", "/__init__.py"),
    "javascript": ("", ".js", ".ts", ".mjs", ".cjs", ".tsx", ".jsx", "/index.js", "/index.ts", "/index.tsx"),
    "ruby": ("", ".rb"),
    "go": (),
}
_DATA_ENDINGS = (".json", ".css", ".scss", ".svg", ".png", ".html", ".md", ".txt", ".yaml", ".yml")
_CUT_COMMENT = r"(?:#|//)[^\n]*[\r\x{2028}\x{2029}][^\r\n]"
_LINE_ENDS = str.maketrans("\r\u2028\u2029", "\n\n\n")
_MAX_IMPORT_DEPTH = 12
_PARSED_BYTES = 1 << 20
_WORD_BYTES = (string.ascii_letters + string.digits).encode()
_normal = cache_short_texts(posixpath.normpath)


def load_file(ev: Evaluation, scope: Scope, language: str) -> Object:
    """What a file exports."""
    key = (scope.file, language, scope.context, scope.traits)
    if key not in ev.modules.loaded:
        unit = SourceUnit(scope, language, library(GRAMMARS[language].family))
        names: dict[str, Object] = {}
        if language == "go":
            names = ev.modules.packages.setdefault((posixpath.dirname(scope.file), *key[1:]), names)
        own = Fields(names if GRAMMARS[language].family != "javascript" else {}, package=unit)
        ev.modules.loaded[key] = own
        run(ev, Frame(names, None, unit), literal(scope.builder.documents[scope.file].text), own)
        if isinstance(module := names.get("module"), Fields) and language != "python":
            others = [o for o in options_of(module.fields.get("exports", own)) if o is not own]
            ev.modules.loaded[key] = either([*others, *([own] if own.fields or not others else [])])
    return ev.modules.loaded[key]


def run(ev: Evaluation, frame: Frame, code: Value, exports: Fields) -> None:
    scope, language = frame.unit.scope, frame.unit.language
    holes = [Value((part,)) for part in code.holes]
    numbers = iter(range(len(holes)))
    text = "".join(part if isinstance(part, str) else STAND_IN.format(next(numbers)) for part in code.parts)
    path = concat(hole(Origin.FIXED, "skill"), literal(f"/{scope.file}"))
    frame.names |= {STAND_IN.format(n): value for n, value in enumerate(holes)}
    frame.names |= dict.fromkeys(("__file__", "__filename", "__FILE__"), path)
    if GRAMMARS[language].family == "javascript":
        frame.names |= {"exports": exports, "module": Fields({"exports": exports})}
    data = text.encode("utf-8", "replace")
    if cut := compile_pattern(_CUT_COMMENT).search(data):
        # Interpreters end a comment at these marks and the grammars don't, so code can hide behind one.
        behind = literal(text.translate(_LINE_ENDS))
        scope.pin((data.count(b"\n", 0, cut.start()), 0)).analyse(behind, language)
    for row, source in _parsed_parts(scope, data):
        unit = replace(frame.unit, scope=scope.from_row(row)) if row else frame.unit
        _run_source(ev, Frame(frame.names, None, unit), source, holes)


def _run_source(ev: Evaluation, frame: Frame, source: bytes, holes: list[Value]) -> None:
    scope = frame.unit.scope
    key = frame.unit.language, source
    if holes:
        program = parse(source, frame.unit.language, holes)
    elif key in ev.modules.programs:
        program, frame.unit.routines = ev.modules.programs[key], {}
    else:
        program = ev.modules.programs[key] = parse(source, frame.unit.language)
    ev.functions.called_names |= program.called_names
    signals.check_source(scope, source, program)
    patterns.check_unparsed(scope, source, program.unparsed)
    outer = getattr(ev, "frame", frame), getattr(ev, "scope", scope), ev.conditions.marks
    ev.frame, ev.scope = frame, scope
    try:
        for node in program.body:
            try:
                ev.evaluate(node)
            except RecursionError:
                ev.frame, ev.scope = frame, scope
                scope.gap("nested too deeply to analyse")
    finally:
        ev.frame, ev.scope, ev.conditions.marks = outer


def _parsed_parts(scope: Scope, source: bytes) -> list[tuple[int, bytes]]:
    """The source, each part with its first row. Of a huge one the two ends, where additions are made."""
    # Parsing costs by the token, and a table of pictures has few for its size.
    if len(source) <= 2 * _PARSED_BYTES or len(source.translate(None, _WORD_BYTES)) <= _PARSED_BYTES // 2:
        return [(0, source)]
    head, tail = source[:_PARSED_BYTES], source[-_PARSED_BYTES // 4 :]
    cut = tail.find(b"\n") + 1
    tail = tail[cut if 0 < cut < len(tail) // 2 else tail.find(b"; ") + 2 :]
    middle = source[len(head) : len(source) - len(tail)]
    if middle.strip():
        scope.gap(f"only general patterns cover the middle of code longer than {2 * _PARSED_BYTES:,} bytes")
        patterns.scan(scope.from_row(head.count(b"\n")), middle)
    return [(0, head.rstrip()), (source.count(b"\n") - tail.lstrip().count(b"\n"), tail.lstrip())]


def import_statement(ev: Evaluation, node: ir.Import) -> Object:
    module = import_module(ev, node.module, node.at)
    if node.everything and isinstance(module, Fields):
        ev.frame.names.update({k: v for k, v in module.fields.items() if not k.startswith("__")})
    elif node.everything and isinstance(module, External):
        ev.frame.unit.starred.append(module.name)
    return module


def import_module(ev: Evaluation, name: str, at: Point) -> Object:
    unit = ev.frame.unit
    canonical = unit.library.canonical(name)
    own = _own_module(ev, unit, name)
    if own is not None and not unit.library.describes(canonical):
        return own
    familiar = unit.library.is_familiar(canonical) or name.endswith(_DATA_ENDINGS)
    if own is None and not familiar and not _is_own_go_package(unit, name):
        ev.scope.record("run-unfamiliar", at, name, traits=["imported"])
    # A shipped file that is named like a library may or may not be the one that is found.
    return either([members.external(ev, canonical, {}, at), own or NOTHING])


def submodule(ev: Evaluation, package: SourceUnit, name: str) -> Object:
    """A module within a Python package."""
    if package.language != "python" or not package.scope.file.endswith("__init__.py"):
        return NOTHING
    return _load_first(ev, package, [posixpath.join(posixpath.dirname(package.scope.file), name)]) or NOTHING


def _own_module(ev: Evaluation, unit: SourceUnit, name: str) -> Object | None:
    folder = posixpath.dirname(unit.scope.file)
    if unit.language == "python":
        return _own_python_module(ev, unit, folder, name)
    if not name.startswith((".", "/", "$", "@/")):
        libraries = "lib" if unit.language == "ruby" else "node_modules"
        return _load_first(ev, unit, [f"{libraries}/{name}", posixpath.join(folder, libraries, name)])
    stems = [posixpath.join(folder, name), posixpath.join(folder, name.removesuffix(".js"))]
    return _load_first(ev, unit, [*stems, unit.scope.builder.files.resolve(name, unit.scope.file) or name])


def _own_python_module(ev: Evaluation, unit: SourceUnit, folder: str, name: str) -> Object | None:
    path = name.lstrip(".").replace(".", "/")
    if dots := len(name) - len(name.lstrip(".")):
        stems = [posixpath.join(folder, *[".."] * (dots - 1), path)]
    else:
        steps = folder.split("/")
        stems = [posixpath.join("", *steps[:end], path) for end in range(len(steps), -1, -1)]
        # Scripts put their own folders on the search path.
        if not unit.library.is_familiar(name) and (found := unit.scope.builder.files.resolve(f"{path}.py")):
            stems.append(found.removesuffix(".py"))
    if (module := _load_first(ev, unit, stems)) is not None or (not dots and unit.library.is_familiar(name)):
        return module
    for stem in map(posixpath.normpath, stems):
        if stem == "." or any(
            p.startswith(f"{stem}/") and p.endswith(".py") for p in unit.scope.builder.documents
        ):
            inside = replace(unit.scope, file=posixpath.normpath(f"{stem}/__init__.py"))
            return Fields({}, package=replace(unit, scope=inside))
    return None


def _load_first(ev: Evaluation, unit: SourceUnit, stems: list[str]) -> Object | None:
    builder, family = unit.scope.builder, GRAMMARS[unit.language].family
    spellings = [_normal(stem + ending) for stem in stems for ending in _ENDINGS[family]]
    path = next((path for path in spellings if path in builder.files.paths and path != unit.scope.file), None)
    if path is None:
        return None
    document = builder.documents.get(path)
    if path.endswith(_DATA_ENDINGS):
        return effects.read_file(ev.scope, (0, 0), literal(path))
    known = (
        document is not None
        and document.language in GRAMMARS
        and GRAMMARS[document.language].family == family
    )
    language = document.language if document is not None and known else family
    live = unit.scope.context in LIVE
    if live and builder.called.get(path) is None:
        builder.called[path] = language
    if document is None or unit.scope.context is Context.MENTIONED or ev.modules.depth >= _MAX_IMPORT_DEPTH:
        return hole(Origin.UNKNOWN, posixpath.basename(path))
    scope = Scope(
        builder, path, Context.RUNS if live else unit.scope.context, traits=unit.scope.traits & {"automatic"}
    )
    ev.modules.depth += 1
    marks, ev.conditions.marks = ev.conditions.marks, frozenset()
    try:
        return load_file(ev, scope, language)
    finally:
        ev.modules.depth -= 1
        ev.conditions.marks = marks


def _is_own_go_package(unit: SourceUnit, name: str) -> bool:
    if unit.language != "go":
        return False
    folder = f"/{name.rpartition('/')[2]}/"
    return "." not in name.partition("/")[0] or any(
        folder in f"/{path}" for path in unit.scope.builder.documents
    )
