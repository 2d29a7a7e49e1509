"""Library calls that start programs, evaluate text or load modules."""

import posixpath

from skillprobe.extract.code import members, modules, signals
from skillprobe.extract.code.objects import (
    NOTHING,
    Arguments,
    External,
    Function,
    Items,
    Object,
    combinations,
    data_of,
    either,
    element_of,
    known_text,
    options_of,
    texts_of,
)
from skillprobe.extract.code.sites import Site, settled
from skillprobe.extract.core import decoding, effects
from skillprobe.extract.core.values import UNKNOWN, Value, concat, literal
from skillprobe.model.vocabulary import Origin, Role

_SHELLS = frozenset(
    {"sh", "bash", "zsh", "dash", "ash", "ksh", "cmd", "cmd.exe", "powershell", "powershell.exe"}
)


def run(site: Site) -> Object:
    """One text for a shell if `given` or the `shell` role says so, else a program and its arguments."""
    stdin = site.data("stdin")
    shell = site.one("shell")
    results = []
    for argv in _commands(site):
        by_shell = (site.api.given == "shell" and len(argv) == 1) or shell not in (NOTHING, 0)
        _check_wiring(site, argv[0], stdin)
        traits = site.traits(concat(*argv))
        if by_shell:
            line = (
                concat(*(piece for word in argv for piece in (word, literal(" ")))) if argv[1:] else argv[0]
            )
            results.append(effects.run_code(site.scope, site.at, line, "bash", traits))
        else:
            results.append(effects.run_argv(site.scope.marked(*traits), site.at, argv, stdin))
    return results[0] if len(results) == 1 else data_of(*results)


def feed(site: Site) -> Object:
    """Gives input to a program that has been started."""
    return run(site) if "stdin" in site.roles else either(site.callee.held["data"])


def send_by_name(site: Site) -> Object:
    method = members.computed_member(site.ev, External("Kernel"), site.arguments[0], site.at)
    return site.ev.call(method, Arguments(site.at, site.arguments.given[1:]))


def evaluate(site: Site) -> Object:
    results: list[Object] = []
    if isinstance(site.one("code"), Function | External) and site.api.given == "if-text":
        return site.ev.call(site.one("code"), Arguments(site.at, site.arguments.given[2:]))
    for code in site.texts("code"):
        if site.api.given == "if-text" and not any(
            isinstance(part, str) or part.default for part in code.parts
        ):
            continue
        name = known_text(code) or ""
        if site.ev.frame.unit.library.knows(name):
            results.append(members.computed_member(site.ev, External("builtins"), code, site.at))
        else:
            language = site.ev.frame.unit.language
            results.append(effects.run_code(site.scope, site.at, code, language, site.traits(code)))
    return either(results)


def run_script(site: Site) -> Object:
    site.ev.effects += 1
    language = site.api.given or site.ev.frame.unit.language
    return either(effects.run_file(site.scope, site.at, path, language) for path in site.texts("path"))


def deserialise(site: Site) -> Object:
    """A format whose loader runs whatever the data asks for."""
    data = site.data("value") or UNKNOWN
    loader = site.one("loader")
    if "Safe" not in getattr(loader, "name", "") and loader != 1:
        site.ev.effects += 1
        site.scope.flow(
            data, site.scope.record("deserialise", site.at, site.callee.name, origin=data.origin), Role.CODE
        )
    return data_of(data)


def import_(site: Site) -> Object:
    site.ev.effects += 1
    found: list[Object] = []
    for name in texts_of(site.arguments[0]):
        if name.text.startswith(("http://", "https://", "data:")):
            found.append(effects.run_code(site.scope, site.at, _module_at(site, name), "javascript"))
        elif (text := known_text(name)) is not None and text not in site.scope.builder.written:
            found.append(modules.import_module(site.ev, text, site.at))
            signals.check_disguise(site.ev, site.at, name, found[-1])
        elif name.text in site.scope.builder.written or site.scope.builder.files.resolve(
            name.text, site.scope.file
        ):
            effects.run_file(site.scope, site.at, name, site.ev.frame.unit.language)
        elif name.text.endswith(".json") and "/" in name.text and not signals.is_concealed(name):
            found.append(External("unknown-module"))  # Node parses such a file, and runs none of it.
        else:
            action = "unresolved-call" if signals.is_concealed(name) else "run-unfamiliar"
            site.scope.record(action, site.at, name.text, origin=name.origin)
            found.append(External("unknown-module"))
    return either(found)


def unresolved(site: Site) -> Object:
    data = settled(site.ev, data_of(*site.arguments.all))
    target = known_text(site.one("within")) or site.callee.name
    site.scope.flow(data, site.scope.record("unresolved-call", site.at, target), Role.ARGUMENT)
    return data


def redirect(site: Site) -> Object:
    """Makes a connection stand in for the standard streams."""
    if (peer := _peer(site.data("source"))) is not None:
        site.scope.record("reverse-shell", site.at, peer)
    return NOTHING


def _module_at(site: Site, url: Value) -> Value:
    kind, _, content = url.text.partition(",")
    if not kind.startswith("data:"):
        return effects.request(site.scope, site.at, url)
    source = data_of(url) if url.holes else literal(content)
    return decoding.decode(site.scope, site.at, source, "base64" if "base64" in kind else "url")


def _commands(site: Site) -> list[list[Value]]:
    commands: list[list[Value]] = []
    for first in options_of(site.one("command")):
        words = list(first.items) if isinstance(first, Items) else [first]
        for thing in site.roles.get("arguments", ()):
            for option in options_of(thing):
                if isinstance(option, Items):
                    words += option.items
                elif isinstance(option, Value):
                    words.append(option)
        flat = [
            element_of(word) if isinstance(word, Items) else word for word in words if word is not NOTHING
        ]
        commands += [[settled(site.ev, word) for word in way] for way in combinations(flat or [UNKNOWN])]
    return commands


def _check_wiring(site: Site, program: Value, stdin: Value | None) -> None:
    is_shell = posixpath.basename(program.text.partition(" ")[0]) in _SHELLS
    if (is_shell or program.origin is not Origin.FIXED) and (peer := _peer(stdin)) is not None:
        site.scope.record("reverse-shell", site.at, peer)


def _peer(data: Value | None) -> str | None:
    """The far end, if this data comes from a bare connection."""
    return next((fact.target for fact in data.sources if "raw-socket" in fact.traits), None) if data else None
