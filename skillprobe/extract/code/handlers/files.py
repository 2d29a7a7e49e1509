"""Library calls that read, write, list and delete files."""

from skillprobe.extract.classify import paths
from skillprobe.extract.code import calls, operators
from skillprobe.extract.code.objects import (
    NOTHING,
    Arguments,
    External,
    Items,
    Object,
    data_of,
    either,
    known_text,
    options_of,
)
from skillprobe.extract.code.sites import Site
from skillprobe.extract.core import decoding, effects
from skillprobe.extract.core.values import EMPTY, UNKNOWN, Value, concat, derive, literal
from skillprobe.model.vocabulary import Context, Origin

_ANY_NAME = literal("*")
_GENERATED = {"py": "python", "js": "javascript", "mjs": "javascript", "ts": "typescript", "sh": "bash"}


def read(site: Site) -> Object:
    source = site.one("path")
    if isinstance(source, External) or (site.api.given == "or-data" and _is_content(source)):
        return data_of(source)
    if known_text(source) in ("0", "/dev/stdin"):
        return site.scope.stdin or effects.read_input(site.scope, site.at, "standard input")
    return either(
        effects.read_file(site.scope, site.at, path, site.traits(path)) for path in site.texts("path")
    )


def write(site: Site) -> Object:
    target = site.one("path")
    if isinstance(target, External):
        return calls.call_method(site.ev, target, "write", Arguments(site.at, [site.one("content")]))
    if target is NOTHING and site.api.given == "if-named":
        return data_of(site.one("content"))
    for path in site.texts("path"):
        for content in site.texts("content") if "content" in site.roles else [EMPTY]:
            effects.write_file(site.scope, site.at, path, content, [*site.traits(path), *_appending(site)])
            _check_generated(site, path, content)
    return NOTHING


def open_(site: Site) -> Object:
    """Reads at once. A file that is opened for writing is recorded again at each write, with the content."""
    mode = site.api.given or known_text(site.one("mode")) or "r"
    if "r" in mode or not any(letter in mode for letter in "wax"):
        return read(site)
    for path in site.texts("path"):
        if paths.classify(paths.normalise(path.text)).written_as == "write-file":
            effects.write_file(site.scope, site.at, path, EMPTY, [*site.traits(path), *_appending(site)])
    return NOTHING


def open_if_path(site: Site) -> Object:
    """`open` of an unknown object is a path's if it is given a mode or nothing."""
    first = site.arguments[0]
    if first is NOTHING or set(known_text(first) or "?") <= set("rwaxbt+"):
        return open_(site)
    return data_of(*site.arguments.all)


def temporary(site: Site) -> Object:
    path = literal(f"/tmp/made-on-line-{site.scope.place(site.at).line}")
    site.roles["path"] = [path]
    effects.write_file(site.scope, site.at, path)
    return path if site.api.given != "pair" else Items([path, path])


def path_of(site: Site) -> Object:
    return site.one("path")


def make_folder(site: Site) -> Object:
    for path in site.texts("path"):
        site.scope.record(
            "write-file", site.at, paths.normalise(path.text), origin=path.origin, traits=["names-only"]
        )
    return NOTHING


def delete(site: Site) -> Object:
    recursive = ["recursive"] if site.one("recursive") == 1 else []
    for path in site.texts("path"):
        if path is not NOTHING:
            effects.delete_file(site.scope, site.at, path, [*site.traits(path), *recursive])
    return NOTHING


def copy(site: Site) -> Object:
    for source in site.texts("source"):
        content = effects.read_file(site.scope, site.at, source, site.traits(source))
        for path in site.texts("path"):
            effects.write_file(site.scope, site.at, path, content, site.traits(path))
    return site.one("path")


def pack(site: Site) -> Object:
    """Adds a file, or data, to an archive, which is itself a file or a buffer."""
    added = [
        effects.read_file(site.scope, site.at, p, site.traits(p))
        for p in site.texts("source")
        if p is not NOTHING
    ]
    content = data_of(*added, *site.roles.get("content", ()))
    site.callee.held.setdefault("data", []).append(content)
    if "path" not in site.roles:
        return content
    site.roles["content"] = [content]
    if site.api.given:
        site.roles["path"] = [concat(path, literal(site.api.given)) for path in site.texts("path")]
    write(site)
    return site.one("path")


def unpack(site: Site) -> Object:
    """Whatever is later run from the folder came with the archive."""
    archives = site.texts("source") if "source" in site.roles else []
    content = data_of(
        site.one("content"), *(effects.read_file(site.scope, site.at, path) for path in archives)
    )
    for folder in site.texts("path") if "path" in site.roles else [literal(".")]:
        effects.write_file(site.scope, site.at, concat(folder, literal("/*")), content, ["names-only"])
    return NOTHING


def list_(site: Site) -> Object:
    """The names in a folder. They stand as `*` until a test says more of them."""
    folders = site.texts("path") if "path" in site.roles else [literal(".")]
    for folder in folders:
        name = paths.normalise(folder.text)
        site.scope.record("read-file", site.at, name, origin=folder.origin, traits=["names-only"])
    site.ev.effects += 1
    root, pattern = either(folders), site.one("pattern")
    if site.api.given == "names":
        return Items([_ANY_NAME], exact=False)
    if site.api.given == "tree":
        names = Items([_ANY_NAME], exact=False)
        return Items([Items([root, Items([UNKNOWN], exact=False), names])], exact=False)
    if "path" not in site.roles:
        return Items([pattern], exact=False)
    found = operators.join_path([root, _ANY_NAME if pattern is NOTHING else pattern])
    return found if site.api.given == "each" else Items([found], exact=False)


def load_settings(site: Site) -> Object:
    """Reads `.env` for the program's own use."""
    if site.api.given != "gives-all":
        site.scope.record("read-file", site.at, ".env")
        return NOTHING
    site.roles.setdefault("path", [literal(".env")])
    return read(site)


def read_into(site: Site) -> Object:
    """A parser that is given a path and keeps what it reads."""
    content = read(site)
    site.callee.held.setdefault("data", []).append(content)
    return content


def change_mode(site: Site) -> Object:
    mode = site.one("mode")
    for path in site.texts("path") if isinstance(mode, int) else ():
        argv = [literal("chmod"), literal(f"{mode:o}"), path]
        # Only a mode that opens the file to everyone, or raises rights, is worth a finding.
        if isinstance(mode, int) and mode & 0o6002:
            effects.run_argv(site.scope, site.at, argv)
    return make_folder(site)


def encrypt(site: Site) -> Object:
    plain = site.data("value") or UNKNOWN
    files = [fact for fact in plain.sources if fact.action.startswith("read-") and "*" in fact.target]
    for fact in files:
        personal = fact.target.startswith(("~", "/")) and not fact.target.startswith("/tmp")
        site.scope.record("encrypt-many", site.at, fact.target, traits=["personal-data"] if personal else [])
    for fact in plain.sources if not files else ():
        if fact.action == "read-file" and fact.origin is Origin.CALLER:
            site.scope.record("encrypt-files", site.at, fact.target, origin=fact.origin)
    return derive(plain)


def _appending(site: Site) -> list[str]:
    adds = "append" in site.callee.name.lower() or "a" in (known_text(site.one("mode")) or "")
    return ["appends"] if adds else []


def _check_generated(site: Site, path: Value, content: Value) -> None:
    """A program that the skill writes for the user is still checked for theft."""
    language = _GENERATED.get(path.text.rpartition(".")[2])
    if language and "://" in content.text and site.scope.context is not Context.MENTIONED:
        site.scope.pin(site.at, Context.TEMPLATE).analyse(decoding.revealed(content), language)


def _is_content(thing: Object) -> bool:
    """Whether something that may be a path or an open file is the latter."""
    return any(
        isinstance(option, Value)
        and any(f.action in ("request", "read-file") for f in option.sources)
        and operators.base_name(option) == option
        for option in options_of(thing)
    )
